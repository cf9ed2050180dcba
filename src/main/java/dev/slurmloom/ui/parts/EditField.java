package dev.slurmloom.ui.parts;

import atlantafx.base.theme.Styles;
import dev.slurmloom.edit.Edit;
import dev.slurmloom.text.Span;
import dev.slurmloom.text.Words;
import dev.slurmloom.ui.state.BackgroundTasks;
import dev.slurmloom.ui.state.Session;
import dev.slurmloom.workspace.Snapshot;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Function;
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
import org.jspecify.annotations.Nullable;

/**
 * A field that makes an edit. It is reused when the design changes, so that the focus and
 * half-typed text are kept. Enter or leaving it makes the edit, and Esc takes back what was typed.
 */
public final class EditField extends VBox {
  /** About as many characters as the field shows. */
  private static final int FITTING = 18;

  /** What a field shows, and what typing into it does. */
  public interface Value {
    String label();

    String value();

    /** Takes what was typed, in the background. */
    Function<String, Edit> edit();

    String prompt();

    List<String> suggestions();

    /** Where the value is written, if it is inherited. */
    @Nullable Span inherited();

    /** The text of the link to {@link #inherited}. */
    String origin();

    /** What the window does once the edit is made, given what was typed. */
    default BiConsumer<Session, String> then() {
      return (_, _) -> {};
    }
  }

  private final Session session;
  private final TextField input;
  private final Label label = Labels.styled("", "text-muted", "caption");
  private final Tooltip whole = new Tooltip();
  private final Label refusal = Labels.refusal();
  private final Hyperlink source = new Hyperlink();
  private Value row;

  /** The text that was last shown or sent; anything else is the user's, and not yet sent. */
  private String settled = "";

  /** With its label to its left. */
  public static EditField inLine(Session session, String id, Value first) {
    EditField field = new EditField(session, id, first);
    HBox line = new HBox(field.label, field.input);
    line.getStyleClass().add("line");
    HBox.setHgrow(field.input, Priority.ALWAYS);
    field.setAlignment(Pos.TOP_RIGHT);
    field.getChildren().addAll(line, field.source, field.refusal);
    return field;
  }

  /** With its label above it. */
  public static EditField stacked(Session session, String id, Value first) {
    EditField field = new EditField(session, id, first);
    field.label.setMinWidth(USE_PREF_SIZE);
    HBox heading = new HBox(6, field.label, Labels.spacer(), field.source);
    heading.getStyleClass().add("key");
    field.getChildren().addAll(heading, field.input, field.refusal);
    return field;
  }

  private EditField(Session session, String id, Value first) {
    this.session = session;
    this.row = first;
    input = first.suggestions().isEmpty() ? new TextField() : suggesting();
    input.setId(id);
    input.setPrefWidth(0);
    input.textProperty().subscribe((_, _) -> refuse(""));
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
    source.setId("origin-" + first.label());
    source.getStyleClass().add("inherited");
    source.setOnAction(
        _ -> Optional.ofNullable(row.inherited()).ifPresent(session.view().sourceRequests()::send));
    source.visibleProperty().bind(source.textProperty().isNotEmpty());
    source.managedProperty().bind(source.visibleProperty());
    refusal.setMaxWidth(Double.MAX_VALUE);
  }

  /**
   * @param sameThing whether the row is about what the last one was about
   */
  public void show(Value next, boolean sameThing) {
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
    Span from = row.inherited();
    source.setText(from == null ? "" : row.origin());
    source.setTooltip(
        from == null ? null : new Tooltip(from + "\n" + Words.brief(from.lineText())));
    source.setAccessibleText(from == null ? "" : row.label() + " is inherited from " + from);
    if (!typing && !refused) {
      reset();
    }
  }

  public String text() {
    return input.getText();
  }

  @Override
  public void requestFocus() {
    input.requestFocus();
  }

  /** Sends what was typed and not yet sent. */
  public void finish() {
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
  public void reset() {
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
    Value sent = row;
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
            sent.then().accept(session, typed);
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
