package dev.slurmloom.ui;

import dev.slurmloom.hostlist.Hostlist;
import dev.slurmloom.ui.parts.Dialogs;
import dev.slurmloom.ui.state.Selection;
import java.util.List;
import javafx.scene.control.Labeled;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;

/** Fills in fields by id, and reads back what the design then says. */
public abstract class EditingFixture extends PaneFixture {
  protected void select(Selection selection) {
    interact(() -> session.view().select(selection));
    settle();
  }

  protected void selectUnits(String hostlist) {
    select(Selection.ofUnits(Hostlist.expand(hostlist)));
  }

  protected void selectNodes(String hostlist) {
    select(Selection.ofNodes(Hostlist.expand(hostlist)));
  }

  protected TextField field(String id) {
    return lookup("#" + id).queryAs(TextField.class);
  }

  protected void fill(String id, String text) {
    TextField field = field(id);
    interact(
        () -> {
          field.requestFocus();
          field.setText(text);
        });
  }

  /** Types into whatever has the focus in the dialog in front. */
  protected void typeInFront(String text) {
    targetWindow(onUi(() -> Dialogs.front().orElseThrow())).write(text);
    targetWindow(stage);
  }

  protected void key(KeyCode... keys) {
    push(keys);
    settle();
  }

  /** The texts of the labels that match a selector. */
  protected List<String> labels(String selector) {
    settle();
    return onUi(
        () ->
            lookup(selector).queryAllAs(Labeled.class).stream()
                .map(Labeled::getText)
                .filter(text -> text != null && !text.isEmpty())
                .toList());
  }
}
