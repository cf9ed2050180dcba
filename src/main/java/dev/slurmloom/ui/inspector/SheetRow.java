package dev.slurmloom.ui.inspector;

import dev.slurmloom.analysis.cabling.DevicePorts;
import dev.slurmloom.edit.Edit;
import dev.slurmloom.edit.splice.NewNames;
import dev.slurmloom.network.Cable;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.text.Span;
import dev.slurmloom.ui.parts.EditField;
import dev.slurmloom.ui.state.Selection;
import dev.slurmloom.ui.state.Session;
import dev.slurmloom.ui.state.ViewState;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One line or control of the inspector, as a value. */
sealed interface SheetRow {
  /**
   * @param defined where the thing is written, if it is
   */
  record Title(String name, String kind, @Nullable Span defined) implements SheetRow {}

  record Heading(String text) implements SheetRow {}

  record Note(String text) implements SheetRow {}

  record Rule() implements SheetRow {}

  record Text(String text) implements SheetRow {}

  /**
   * A device's ports, as a list.
   *
   * @param verdicts by cable, what the last dump has against it
   * @param plate whether they are also shown as a face plate
   */
  record Ports(DevicePorts ports, Map<Cable, String> verdicts, boolean plate) implements SheetRow {}

  record Fact(String label, String value) implements SheetRow {}

  /** A host list or other text that is worth copying. */
  record Copyable(String label, String text) implements SheetRow {}

  /** Such as "96 of 166". Its label selects something. */
  record Bar(Jump label, int part, int whole) implements SheetRow {}

  /** A link, and some words about what it selects. */
  record Linked(Jump label, String text) implements SheetRow {}

  record Jumps(String label, List<Jump> jumps) implements SheetRow {}

  /** Buttons for those of the window's actions that can be used now. */
  record Commands(List<String> ids) implements SheetRow {}

  /** Buttons labelled with the edits' names. */
  record Edits(List<Edit> edits) implements SheetRow {}

  /** A button that brings a bottom pane forward. */
  record Pane(String title) implements SheetRow {}

  record Problem(Finding finding) implements SheetRow {}

  /**
   * A value that can be changed.
   *
   * @param edit takes what was typed, in the background
   * @param inherited the DEFAULT line's pair, if the value comes from one
   * @param then what the view does once the edit is made, given what was typed
   */
  record Field(
      String id,
      String label,
      String value,
      Function<String, Edit> edit,
      String prompt,
      List<String> suggestions,
      @Nullable Span inherited,
      BiConsumer<Session, String> then)
      implements SheetRow, EditField.Value {
    Field(String id, String label, String value, Function<String, Edit> edit) {
      this(id, label, value, edit, "", List.of(), null, (_, _) -> {});
    }

    @Override
    public String origin() {
      return inherited == null ? "" : "from DEFAULT, " + SheetRowViews.place(inherited);
    }

    /** Fields with equal keys can share a view. */
    String key() {
      return id + (suggestions.isEmpty() ? "" : " with a menu");
    }

    Field prompting(String text) {
      return new Field(id, label, value, edit, text, suggestions, inherited, then);
    }

    Field suggesting(List<String> values) {
      return new Field(id, label, value, edit, prompt, values, inherited, then);
    }

    Field inheritedFrom(@Nullable Span pair) {
      return new Field(id, label, value, edit, prompt, suggestions, pair, then);
    }

    Field andThen(BiConsumer<ViewState, String> next) {
      return inWindow((session, typed) -> next.accept(session.view(), typed));
    }

    Field inWindow(BiConsumer<Session, String> next) {
      return new Field(id, label, value, edit, prompt, suggestions, inherited, next);
    }

    /** Keeps a renamed thing selected, unless the user has gone on to something else. */
    Field renaming(Function<List<String>, Selection> selection) {
      return andThen(
          (view, typed) -> {
            if (view.selection().isEmpty()) {
              view.select(selection.apply(NewNames.expand(typed)));
            }
          });
    }
  }

  /** A link that selects something. */
  record Jump(String text, Selection selection) {}
}
