package dev.slurmloom.ui.parts;

import dev.slurmloom.edit.Edit;
import dev.slurmloom.edit.EditRefused;
import dev.slurmloom.ui.state.Session;
import dev.slurmloom.workspace.Snapshot;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.event.ActionEvent;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;

/** A form that stays open, with the reason shown in it, until what it asks for has worked. */
public final class FormDialog {
  private final Session session;
  private final Dialog<ButtonType> dialog;
  private final ButtonType confirm;
  private final Form form = new Form();
  private final Label refusal = Labels.refusal();

  /**
   * @param verb the label of the button that confirms, such as "Add"
   */
  public FormDialog(Session session, String title, String verb) {
    this.session = session;
    dialog = Dialogs.create(title);
    confirm = new ButtonType(verb, ButtonBar.ButtonData.OK_DONE);

    VBox body = new DialogBody(480, 14, Labels.styled(title, "title-4"), form, refusal);
    dialog.getDialogPane().setContent(body);
    dialog.getDialogPane().getButtonTypes().addAll(ButtonType.CANCEL, confirm);
  }

  public Form form() {
    return form;
  }

  public <T extends Node> T field(String name, T field) {
    return form.field(name, field);
  }

  public TextField text(String id, String name, String text) {
    return form.text(id, name, text, "");
  }

  /** Adds a line of explanation across the form. */
  public void note(String text) {
    form.wide(Labels.paragraph(text, "text-muted"));
  }

  /** Shows the form; confirming applies an edit. The supplier may throw {@link EditRefused} too. */
  public void showFor(Supplier<Edit> edit, Consumer<Snapshot> then) {
    show(() -> session.edits().attempt(edit.get(), null), then);
  }

  /** Shows the form; confirming starts any work. */
  public <T> void show(Supplier<CompletableFuture<T>> work, Consumer<T> then) {
    Node button = dialog.getDialogPane().lookupButton(confirm);
    Runnable cancel = session.tasks().cancellerOfLaterWork();
    dialog.setOnHidden(
        _ -> {
          if (button.isDisable()) {
            cancel.run();
          }
        });
    button.addEventFilter(
        ActionEvent.ACTION,
        event -> {
          event.consume();
          button.setDisable(true);
          CompletableFuture<T> running =
              CompletableFuture.completedFuture(true)
                  .thenCompose(_ -> work.get())
                  .whenComplete((_, _) -> button.setDisable(false));
          session
              .tasks()
              .watch(
                  running,
                  result -> {
                    dialog.close();
                    then.accept(result);
                  },
                  this::refuse);
        });
    Dialogs.confirmOnEnter(form, (Button) button);
    dialog.show();
    form.getChildren().stream()
        .filter(field -> field.isFocusTraversable() || field instanceof FolderField)
        .findFirst()
        .ifPresent(Node::requestFocus);
  }

  /** Call after showing or hiding rows. */
  public void fitToContent() {
    dialog.getDialogPane().getScene().getWindow().sizeToScene();
  }

  private void refuse(Throwable failure) {
    refusal.setText(failure.getMessage());
    fitToContent();
  }
}
