package dev.slurmloom.ui.parts;

import atlantafx.base.theme.Styles;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.ui.state.LatestTask;
import dev.slurmloom.ui.state.Session;
import dev.slurmloom.workspace.Failures;
import dev.slurmloom.workspace.fix.EditEffect;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.event.ActionEvent;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.DialogPane;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.stage.Modality;
import javafx.stage.Window;
import javafx.util.Subscription;
import org.jspecify.annotations.Nullable;

/**
 * Fields at the side, and what they come to in the middle, worked out in the background as they
 * change. What the user confirms is always what was shown.
 */
public final class PreviewDialog<T> {
  /** About the room that the preview has. */
  public static final double WIDTH = 700;

  public static final double HEIGHT = 420;

  private static final double HIGH = 540;
  private static final double LOW = 250;

  private record Outcome<T>(@Nullable T result, @Nullable RuntimeException refusal) {}

  private final Dialog<ButtonType> dialog;
  private final ButtonType confirm;
  private final LatestTask latest;
  private final Node preview;
  private final Region side;
  private final HBox body;
  private final Label headline = Labels.paragraph("", "text-bold");
  private final VBox details = new VBox(3);
  private @Nullable T shown;

  /**
   * @param verb the label of the button that confirms
   */
  public PreviewDialog(Session session, String title, String verb, Region side, Node preview) {
    this.preview = preview;
    this.side = side;
    dialog = Dialogs.create(title);
    confirm = new ButtonType(verb, ButtonBar.ButtonData.OK_DONE);
    latest = new LatestTask(session.tasks(), "Working out the preview");
    headline.setId("preview-headline");
    details.setId("preview-details");
    side.setMinWidth(330);
    side.setPrefWidth(330);
    StackPane frame = new StackPane(preview);
    frame.setMinSize(0, 0);
    frame.getStyleClass().add("preview-frame");
    VBox.setVgrow(frame, Priority.ALWAYS);
    VBox main = new VBox(8, headline, frame, details);
    main.setMinWidth(0);
    main.setPrefWidth(WIDTH);
    HBox.setHgrow(main, Priority.ALWAYS);
    body = new HBox(18, side, main);

    body.setPrefHeight(HIGH);
    DialogPane pane = dialog.getDialogPane();
    pane.getStylesheets().add(Theme.sheet(PreviewDialog.class, "preview.css"));
    pane.getStyleClass().add("preview");
    Dialogs.setGrowing(dialog, body);
    pane.getButtonTypes().addAll(ButtonType.CANCEL, confirm);
    pane.lookupButton(confirm).setId("confirm");
    Dialogs.confirmOnEnter(side, (Button) pane.lookupButton(confirm));
    ButtonBar.setButtonUniformSize(pane.lookupButton(confirm), false);
  }

  /**
   * Makes it small, with the fields folded away, and lets the user go on working in the window.
   * Call it before {@link #show}.
   */
  public void besideWindow(Subscription endsWithDialog) {
    dialog.initModality(Modality.NONE);
    dialog.getDialogPane().getButtonTypes().set(0, ButtonType.CLOSE);
    ((Button) dialog.getDialogPane().lookupButton(confirm)).setDefaultButton(false);
    dialog.setOnHiding(_ -> endsWithDialog.unsubscribe());
    ButtonType fields = new ButtonType("Files and options", ButtonBar.ButtonData.LEFT);
    dialog.getDialogPane().getButtonTypes().add(fields);
    Node toggle = dialog.getDialogPane().lookupButton(fields);
    ButtonBar.setButtonUniformSize(toggle, false);
    toggle.addEventFilter(
        ActionEvent.ACTION,
        event -> {
          event.consume();
          toggleSide();
        });
    showSide(false);
    dialog.setOnShown(_ -> Platform.runLater(this::moveToCorner));
  }

  private void toggleSide() {
    showSide(!side.isVisible());
    dialog.getDialogPane().getScene().getWindow().sizeToScene();
    moveToCorner();
  }

  private void showSide(boolean visible) {
    side.setVisible(visible);
    side.setManaged(visible);
    body.setPrefHeight(visible ? HIGH : LOW);
  }

  /** Where it hides least of the picture. The margins leave room for its frame. */
  private void moveToCorner() {
    Window owner = dialog.getOwner();
    DialogPane pane = dialog.getDialogPane();
    if (owner != null) {
      dialog.setX(owner.getX() + Math.max(0, owner.getWidth() - pane.prefWidth(-1) - 16));
      dialog.setY(owner.getY() + Math.max(0, owner.getHeight() - pane.prefHeight(-1) - 48));
    }
  }

  public void show(Consumer<T> confirmed) {
    dialog.setOnHidden(
        _ -> {
          T result = shown;
          if (confirm.equals(dialog.getResult()) && result != null) {
            Platform.runLater(() -> confirmed.accept(result));
          }
        });
    dialog.show();
    // Until there is a preview to confirm, Cancel would take the focus, and with it Enter.
    body.requestFocus();
  }

  /** Adds a button that closes the dialog, and does something else with what was shown. */
  public Node addAlternative(String label, Consumer<T> chosen) {
    ButtonType type = new ButtonType(label, ButtonBar.ButtonData.LEFT);
    dialog.getDialogPane().getButtonTypes().add(type);
    Node button = dialog.getDialogPane().lookupButton(type);
    ButtonBar.setButtonUniformSize(button, false);
    button.disableProperty().bind(dialog.getDialogPane().lookupButton(confirm).disableProperty());
    button.addEventHandler(
        ActionEvent.ACTION,
        _ -> {
          T result = Objects.requireNonNull(shown);
          Platform.runLater(() -> chosen.accept(result));
        });
    return button;
  }

  public void close() {
    dialog.close();
  }

  /** Works the preview out anew. A refusal takes the headline's place. */
  public void refresh(Supplier<T> work, Consumer<T> display, Consumer<RuntimeException> refused) {
    settle(null);
    latest.run(
        () -> attempt(work),
        outcome -> {
          RuntimeException refusal = outcome.refusal();
          headline.pseudoClassStateChanged(Styles.STATE_DANGER, refusal != null);
          if (refusal != null) {
            say(String.valueOf(refusal.getMessage()), List.of());
            refused.accept(refusal);
            if (!side.isVisible()) {
              // The remedy is among the fields.
              toggleSide();
            }
          } else {
            display.accept(Objects.requireNonNull(outcome.result()));
          }
          settle(outcome.result());
        });
  }

  /** The line above the preview, and those under it. */
  public void say(String above, List<Node> below) {
    headline.setText(above);
    details.getChildren().setAll(below);
  }

  /** In the place of a refusal that only needs the user's answer. */
  public void ask(String question) {
    headline.pseudoClassStateChanged(Styles.STATE_DANGER, false);
    say(question, List.of());
  }

  /** What a change does to the largest jobs, and the worst of what it adds to the findings. */
  public static List<Node> lines(EditEffect effect) {
    List<Node> lines = new ArrayList<>();
    effect.jobs().stream()
        .sorted(Comparator.comparingInt(job -> job.after() - job.before()))
        .limit(2)
        .forEach(
            job ->
                lines.add(
                    line(
                        job.toString(),
                        job.after() < job.before() ? Severity.WARNING : Severity.INFO)));
    effect.added().stream()
        .filter(finding -> finding.severity().atLeast(Severity.WARNING))
        .sorted(Comparator.comparing(Finding::severity))
        .limit(3)
        .forEach(finding -> lines.add(line(finding.message(), finding.severity())));
    return lines;
  }

  public static Node line(String text, Severity severity) {
    Label line = new Label(text, SeverityIcon.of(severity));
    line.setMinHeight(Region.USE_PREF_SIZE);
    line.setTooltip(new Tooltip(text));
    return line;
  }

  private void settle(@Nullable T result) {
    shown = result;
    dialog.getDialogPane().lookupButton(confirm).setDisable(result == null);
    preview.setOpacity(result == null ? 0.75 : 1);
  }

  private static <T> Outcome<T> attempt(Supplier<T> work) {
    try {
      return new Outcome<>(work.get(), null);
    } catch (RuntimeException e) {
      if (!Failures.isExpected(e)) {
        throw e;
      }
      return new Outcome<>(null, e);
    }
  }
}
