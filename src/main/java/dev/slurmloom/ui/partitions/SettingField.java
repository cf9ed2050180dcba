package dev.slurmloom.ui.partitions;

import atlantafx.base.theme.Styles;
import dev.slurmloom.edit.Edit;
import dev.slurmloom.release.KeyScope;
import dev.slurmloom.text.Words;
import dev.slurmloom.ui.parts.Labels;
import dev.slurmloom.ui.parts.SuggestField;
import dev.slurmloom.ui.state.Session;
import dev.slurmloom.workspace.PartitionSetting;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/**
 * One key: its value or, greyed, the inherited one with its origin. Enter or leaving the field
 * writes it, and Esc gives up.
 */
final class SettingField extends VBox {
  private final Session session;
  private final String partition;
  private final TextField field;
  private final Hyperlink origin = new Hyperlink();
  private final Label refusal = Labels.refusal();
  private PartitionSetting setting;

  SettingField(Session session, String partition, PartitionSetting first) {
    this.session = session;
    this.partition = partition;
    this.setting = first;
    if (first.choices().isEmpty()) {
      field = new TextField();
    } else {
      SuggestField suggesting = new SuggestField("", () -> setting.choices());
      suggesting.setOnPicked(this::commit);
      field = suggesting;
    }
    field.setId((first.scope() == KeyScope.GLOBAL ? "cluster-" : "key-") + first.key());
    field.setAccessibleText(first.key());
    field.setText(first.own());
    Label name = Labels.muted(first.key());
    name.setLabelFor(field);
    name.setMinWidth(USE_PREF_SIZE);
    origin.setId("origin-" + first.key());
    origin.setOnAction(
        _ -> setting.origin().ifPresent(from -> session.view().sourceRequests().send(from.span())));

    HBox heading = new HBox(6, name, Labels.spacer(), origin);
    heading.getStyleClass().add("key");
    getChildren().addAll(heading, field, refusal);
    getStyleClass().add("setting");

    // Half a value is usually wrong, so a fault is shown once the value is given, and goes as soon
    // as it is mended.
    field
        .textProperty()
        .subscribe(
            (_, typed) -> {
              if (PartitionSetting.fault(
                      setting.scope(),
                      setting.key(),
                      typed.strip(),
                      session.snapshot().cluster().release())
                  .isEmpty()) {
                refuse("");
              }
            });
    field.setOnAction(_ -> commit());
    field
        .focusedProperty()
        .subscribe(
            (_, focused) -> {
              if (!focused) {
                commit();
              }
            });
    field.addEventHandler(
        KeyEvent.KEY_PRESSED,
        event -> {
          if (event.getCode() == KeyCode.ESCAPE) {
            giveUp();
          }
        });
    show(first);
  }

  /** Keeps what the user is typing, unless the value has changed meanwhile. */
  void show(PartitionSetting fresh) {
    if (!fresh.own().equals(setting.own())) {
      field.setText(fresh.own());
    }
    setting = fresh;
    field.setPromptText(fresh.fallback());
    Optional<PartitionSetting.Origin> from = fresh.origin().filter(_ -> fresh.own().isEmpty());
    origin.setVisible(from.isPresent());
    origin.setText(from.map(at -> "from " + at.kind()).orElse(""));
    origin.setTooltip(
        from.map(at -> new Tooltip(at.span() + "\n" + Words.brief(at.span().lineText())))
            .orElse(null));
    origin.setAccessibleText(
        from.map(at -> fresh.key() + " is inherited from " + at.span()).orElse(""));
  }

  /** Drops what was typed. */
  void giveUp() {
    field.setText(setting.own());
    refuse("");
  }

  private void commit() {
    String typed = field.getText().strip();
    if (!typed.equals(setting.own())) {
      attempt(
          session,
          PartitionSetting.change(setting.scope(), partition, setting.key(), typed),
          this::refuse);
    }
  }

  /** Applies an edit, and hands on why it was refused; the empty text if it was not. */
  static void attempt(Session session, Edit edit, Consumer<String> outcome) {
    session
        .tasks()
        .watch(
            session.edits().attempt(edit, null),
            _ -> outcome.accept(""),
            failure -> outcome.accept(String.valueOf(failure.getMessage())));
  }

  private void refuse(String reason) {
    refusal.setText(reason);
    field.pseudoClassStateChanged(Styles.STATE_DANGER, !reason.isEmpty());
  }
}
