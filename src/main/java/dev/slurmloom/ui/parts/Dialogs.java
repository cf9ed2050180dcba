package dev.slurmloom.ui.parts;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Dialog;
import javafx.scene.control.DialogPane;
import javafx.scene.control.RadioButton;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.stage.Modality;
import javafx.stage.Stage;
import javafx.stage.Window;

/** Dialogs over the window that is in front. None of them blocks its caller. */
public final class Dialogs {
  private Dialogs() {}

  /** A themed dialog with no content or buttons yet. */
  public static Dialog<ButtonType> create(String title) {
    Dialog<ButtonType> dialog = new Dialog<>();
    dialog.setTitle(title);
    front().ifPresent(dialog::initOwner);
    dialog.initModality(Modality.WINDOW_MODAL);
    Theme.style(dialog.getDialogPane().getScene());
    return dialog;
  }

  /**
   * Fills a dialog that the user may enlarge. Under GTK such a dialog sometimes opens at its least
   * height, so that is the height that the body prefers.
   */
  public static void setGrowing(Dialog<?> dialog, Region body) {
    body.setMinHeight(Region.USE_PREF_SIZE);
    dialog.getDialogPane().setContent(body);
    dialog.setResizable(true);
  }

  /** A check box or radio button would otherwise take Enter for a click. */
  static void confirmOnEnter(Region fields, Button confirm) {
    fields.addEventFilter(
        KeyEvent.KEY_PRESSED,
        event -> {
          if (event.getCode() == KeyCode.ENTER
              && confirm.isDefaultButton()
              && (event.getTarget() instanceof CheckBox
                  || event.getTarget() instanceof RadioButton)) {
            event.consume();
            confirm.fire();
          }
        });
  }

  /** The window, or the dialog over it, that the user is working in. */
  public static Optional<Window> front() {
    return Window.getWindows().reversed().stream().filter(Stage.class::isInstance).findFirst();
  }

  /** A button and what it does. */
  public record Choice(String label, Runnable work) {}

  /** Asks a question with Cancel beside the choices, of which the first is the default. */
  public static void ask(String question, String explanation, Choice... choices) {
    ask(question, Labels.paragraph(explanation), choices);
  }

  public static void ask(String question, Node content, Choice... choices) {
    asking(question, content, choices).show();
  }

  /** Asks before something harmful, so Cancel is the default and has the focus. */
  public static void warn(String question, String explanation, Choice harmful) {
    Dialog<ButtonType> dialog = asking(question, Labels.paragraph(explanation), harmful);
    DialogPane pane = dialog.getDialogPane();
    for (ButtonType type : pane.getButtonTypes()) {
      ((Button) pane.lookupButton(type)).setDefaultButton(type.equals(ButtonType.CANCEL));
    }
    dialog.show();
    // After the button bar has given the focus to its own choice.
    Platform.runLater(pane.lookupButton(ButtonType.CANCEL)::requestFocus);
  }

  private static Dialog<ButtonType> asking(String question, Node content, Choice... choices) {
    Dialog<ButtonType> dialog = headed(question, content);
    Map<ButtonType, Choice> buttons = new LinkedHashMap<>();
    for (Choice choice : choices) {
      buttons.put(
          new ButtonType(
              choice.label,
              buttons.isEmpty() ? ButtonBar.ButtonData.OK_DONE : ButtonBar.ButtonData.LEFT),
          choice);
    }
    dialog.getDialogPane().getButtonTypes().addAll(buttons.keySet());
    dialog.getDialogPane().getButtonTypes().add(ButtonType.CANCEL);
    buttons
        .keySet()
        .forEach(
            type ->
                ButtonBar.setButtonUniformSize(dialog.getDialogPane().lookupButton(type), false));
    dialog.setOnHidden(
        _ ->
            Optional.ofNullable(buttons.get(dialog.getResult()))
                .ifPresent(choice -> Platform.runLater(choice.work)));
    return dialog;
  }

  public static void tell(String heading, String text) {
    tell(heading, Labels.paragraph(text));
  }

  public static Dialog<ButtonType> tell(String heading, Node content) {
    Dialog<ButtonType> dialog = headed(heading, content);
    dialog.getDialogPane().getButtonTypes().add(ButtonType.CLOSE);
    dialog.show();
    return dialog;
  }

  private static Dialog<ButtonType> headed(String heading, Node content) {
    Dialog<ButtonType> dialog = create("slurmloom");
    double width = Math.max(460, content instanceof Region region ? region.getPrefWidth() : 0);
    VBox body = new DialogBody(width, 10, Labels.paragraph(heading, "title-4"), content);
    dialog.getDialogPane().setContent(body);
    return dialog;
  }
}
