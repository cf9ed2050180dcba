package dev.slurmloom.ui.shell;

import dev.slurmloom.ui.state.Action;
import dev.slurmloom.ui.state.Actions;
import dev.slurmloom.ui.state.MenuSection;
import dev.slurmloom.ui.state.Session;
import dev.slurmloom.workspace.UndoHistory;
import java.util.Optional;
import javafx.beans.value.ObservableValue;
import org.kordamp.ikonli.feather.Feather;

/** Undo and Redo, each named after its step. */
final class HistoryActions {
  private HistoryActions() {}

  static void register(Session session, Actions actions) {
    follow(
        actions
            .add("undo", MenuSection.EDIT_HISTORY, "Undo", session.edits()::undo)
            .key("Shortcut+Z")
            .icon(Feather.CORNER_UP_LEFT),
        session.design().historyProperty().map(UndoHistory::undoName));
    follow(
        actions
            .add("redo", MenuSection.EDIT_HISTORY, "Redo", session.edits()::redo)
            .key("Shortcut+Shift+Z")
            .key("Shortcut+Y")
            .icon(Feather.CORNER_UP_RIGHT),
        session.design().historyProperty().map(UndoHistory::redoName));
  }

  private static void follow(Action action, ObservableValue<Optional<String>> step) {
    String verb = action.labelProperty().get();
    action.enabledWhen(step.map(Optional::isPresent));
    action
        .labelProperty()
        .bind(step.map(name -> name.map(named -> verb + " " + named).orElse(verb)));
  }
}
