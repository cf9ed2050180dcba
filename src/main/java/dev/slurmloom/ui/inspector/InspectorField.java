package dev.slurmloom.ui.inspector;

import atlantafx.base.theme.Styles;
import dev.slurmloom.text.Words;
import dev.slurmloom.ui.parts.Labels;
import dev.slurmloom.ui.parts.SuggestField;
import dev.slurmloom.ui.state.BackgroundTasks;
import dev.slurmloom.ui.state.Session;
import dev.slurmloom.workspace.Snapshot;
import java.util.Optional;
import javafx.geometry.Pos;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/**
 * A field of the inspector. It is reused when the rows are refreshed, so that the focus and
 * half-typed text are kept. Enter or leaving it makes the edit, and Esc takes back what was typed.
 */
final class InspectorField extends VBox {
  /** About as many characters as the field shows. */
  private static final int FITTING = 18;

  private final Session session;
  private final TextField input;
  private final Label label = SheetRowViews.caption("");
  private final Tooltip whole = new Tooltip();
  private final Label refusal = Labels.refusal();
  private final Hyperlink source = new Hyperlink();
  private SheetRow.Field row;

  /** The text that was last shown or sent; anything else is the user's, and not yet sent. */
  private String settled = "";

  InspectorField(Session session, SheetRow.Field first) {
    this.session = session;
    this.row = first;
    input = first.suggestions().isEmpty() ? new TextField() : suggesting();
    input.setId("inspect-" + first.id());
    input.setPrefWidth(0);
    input.setOnAction(_ -> send());
    input
        .focusedProperty()
        .subscribe(
            _ -> {
              boolean left = getScene() == null || !input.equals(getScene().getFocusOwner());
              if (left) {
                finish();
              }
            });
    input.addEventHandler(
        KeyEvent.KEY_PRESSED,
        event -> {
          if (event.getCode() == KeyCode.ESCAPE && !input.getText().equals(row.value())) {
            reset();
            event.consume();
          }
        });
    label.setLabelFor(input);
    HBox.setHgrow(input, Priority.ALWAYS);
    source.getStyleClass().add("inherited");
    source.setOnAction(
        _ -> Optional.ofNullable(row.inherited()).ifPresent(session.view().sourceRequests()::send));
    source.visibleProperty().bind(source.textProperty().isNotEmpty());
    source.managedProperty().bind(source.visibleProperty());
    setAlignment(Pos.TOP_RIGHT);
    refusal.setMaxWidth(Double.MAX_VALUE);
    getChildren().addAll(SheetRowViews.line(label, input), source, refusal);
  }

  /** Fields with equal keys can share a view. */
  static String key(SheetRow.Field row) {
    return row.id() + (row.suggestions().isEmpty() ? "" : " with a menu");
  }

  /**
   * @param sameThing whether the row is about what the last one was about
   */
  void show(SheetRow.Field next, boolean sameThing) {
    if (!sameThing) {
      finish();
    }
    boolean typing = !input.getText().equals(settled);
    boolean refused = sameThing && !refusal.getText().isEmpty() && next.value().equals(row.value());
    row = next;
    label.setText(row.label());
    input.setAccessibleText(row.label());
    input.setPromptText(
        row.prompt().length() > FITTING
            ? row.prompt().substring(0, FITTING - 1).strip() + "…"
            : row.prompt());
    whole.setText(Words.brief(row.value().isEmpty() ? row.prompt() : row.value()));
    input.setTooltip(whole.getText().length() > FITTING ? whole : null);
    source.setText(
        row.inherited() == null ? "" : "from DEFAULT, " + SheetRowViews.place(row.inherited()));
    if (!typing && !refused) {
      reset();
    }
  }

  /** Sends what was typed and not yet sent. */
  void finish() {
    if (!input.getText().equals(settled)) {
      send();
    }
  }

  private TextField suggesting() {
    SuggestField field = new SuggestField("", () -> row.suggestions());
    field.setOnPicked(this::send);
    return field;
  }

  /** Takes back what was typed. */
  void reset() {
    settled = row.value();
    refuse("");
    if (!input.getText().equals(settled)) {
      input.setText(settled);
    }
  }

  private void send() {
    if (input.getText().equals(row.value())) {
      reset();
      return;
    }
    settled = input.getText();
    SheetRow.Field sent = row;
    String typed = settled.strip();
    Snapshot before = session.snapshot();
    BackgroundTasks tasks = session.tasks();
    tasks.watch(
        tasks
            .start("Reading " + sent.label(), () -> sent.edit().apply(typed))
            .thenCompose(edit -> session.edits().attempt(edit, null)),
        after -> {
          if (after.equals(before)) {
            reset();
          } else {
            refuse("");
            sent.then().accept(session.view(), typed);
          }
        },
        failure -> failed(failure, typed));
  }

  /**
   * The refusal is shown under the field, or by the window if the field holds other text by now.
   */
  private void failed(Throwable failure, String typed) {
    if (getScene() != null && input.getText().strip().equals(typed)) {
      refuse(String.valueOf(failure.getMessage()));
    } else {
      session.events().failures().send(failure);
    }
  }

  private void refuse(String reason) {
    refusal.setText(reason);
    input.pseudoClassStateChanged(Styles.STATE_DANGER, !reason.isEmpty());
  }
}
