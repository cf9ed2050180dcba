package dev.slurmloom.ui.shell;

import atlantafx.base.theme.Styles;
import dev.slurmloom.analysis.query.NodeQuery;
import dev.slurmloom.cluster.topology.Topology;
import dev.slurmloom.text.Words;
import dev.slurmloom.ui.nodes.LiveQuery;
import dev.slurmloom.ui.state.Action;
import dev.slurmloom.ui.state.Actions;
import dev.slurmloom.ui.state.MenuSection;
import dev.slurmloom.ui.state.Session;
import dev.slurmloom.workspace.Snapshot;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import org.controlsfx.control.textfield.TextFields;

/**
 * Takes a name, a host list or a query, whose nodes light up; Enter selects it, shows it and hands
 * the focus back.
 */
final class FindBox {
  private final TextField field = TextFields.createClearableTextField();

  FindBox(Session session, Actions actions, DesignPanes workbench) {
    Runnable leave = workbench::focusCanvas;
    field.setId("find-box");
    Action find =
        actions
            .add(
                "find",
                MenuSection.EDIT_FIND,
                "Find…",
                () -> {
                  if (workbench.isInSource()) {
                    actions.get("find-in-source").run();
                  } else {
                    field.requestFocus();
                    field.selectAll();
                  }
                })
            .key("Shortcut+F")
            .hint(
                "Selects and shows a node, switch, partition or host list, or the nodes of a query"
                    + " such as gres=gpu memory>1T.");
    String key = " (" + find.keys().getFirst().getDisplayText() + ")";
    field
        .promptTextProperty()
        .bind(
            field
                .widthProperty()
                .map(
                    width ->
                        width.intValue() >= 250
                            ? "Find a name or query" + key
                            : width.intValue() >= 130 ? "Find" + key : "Find"));
    field.setAccessibleText("Find a name, host list or query");
    field.textProperty().subscribe(() -> field.pseudoClassStateChanged(Styles.STATE_DANGER, false));
    field.setOnAction(_ -> search(session, leave));
    field.setOnKeyPressed(
        event -> {
          if (event.getCode() == KeyCode.ESCAPE) {
            field.clear();
            leave.run();
          }
        });
    LiveQuery.lightUntilSelectionMoves(session, field);
  }

  TextField field() {
    return field;
  }

  private void search(Session session, Runnable leave) {
    String text = field.getText();
    Snapshot snapshot = session.snapshot();
    Topology topology = session.fabric().topology();
    session
        .tasks()
        .run(
            "Finding",
            () -> NameSearch.find(text, snapshot, topology),
            found -> {
              if (found.isEmpty() && !text.isBlank()) {
                field.pseudoClassStateChanged(Styles.STATE_DANGER, true);
                session.say(
                    (NodeQuery.isMeant(text) ? "No node matches " : "Nothing is called ")
                        + Words.brief(text.strip())
                        + ".");
              } else {
                session.view().reveal(session.asShown(found));
                leave.run();
              }
            });
  }
}
