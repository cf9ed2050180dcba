package dev.slurmloom.ui.nodes;

import dev.slurmloom.analysis.query.NodeQuery;
import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.hostlist.Hostlist;
import dev.slurmloom.syntax.InputException;
import dev.slurmloom.ui.state.LatestTask;
import dev.slurmloom.ui.state.Session;
import dev.slurmloom.workspace.Snapshot;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.scene.control.TextField;

/**
 * Answers the query in a field as it is typed and as the design changes, and lights up its nodes.
 */
public final class LiveQuery {
  /**
   * The nodes that a text finds in one snapshot.
   *
   * @param refusal why the text is no query; then it finds nothing
   */
  public record Matches(
      Snapshot snapshot, NodeSet nodes, Set<String> names, String refusal, List<String> remarks) {
    /** A bare word that is no node's name stands for the names that hold it. */
    public static Matches of(String text, Snapshot snapshot) {
      try {
        NodeQuery found = NodeQuery.answer(text, snapshot.analysis());
        if (found.nodes().isEmpty() && Hostlist.isOneName(text.strip())) {
          found = NodeQuery.answer("*" + text.strip() + "*", snapshot.analysis());
        }
        Set<String> names =
            text.isBlank()
                ? Set.of()
                : new LinkedHashSet<>(snapshot.cluster().nodes().names(found.nodes()));
        return new Matches(snapshot, found.nodes(), names, "", found.remarks());
      } catch (InputException wrong) {
        return new Matches(snapshot, NodeSet.EMPTY, Set.of(), wrong.getMessage(), List.of());
      }
    }
  }

  private final Session session;
  private final TextField field;
  private final Consumer<Matches> then;
  private final LatestTask answers;
  private Set<String> lit = Set.of();
  private boolean active;

  LiveQuery(Session session, TextField field, Consumer<Matches> then) {
    this.session = session;
    this.field = field;
    this.then = then;
    answers = new LatestTask(session.tasks(), "Finding");
    field.textProperty().subscribe((_, _) -> ask());
    session.snapshotProperty().subscribe((_, _) -> ask());
    session.events().openings().listen(_ -> field.clear());
  }

  /** While it is not active it answers nothing, and lights nothing up. */
  void setActive(boolean wanted) {
    boolean woken = wanted && !active;
    active = wanted;
    if (woken) {
      ask();
    } else if (!wanted) {
      light(Set.of());
    }
  }

  /**
   * For a search box: its matches are lit from the time that it is typed in until something else is
   * selected.
   */
  public static void lightUntilSelectionMoves(Session session, TextField field) {
    LiveQuery query = new LiveQuery(session, field, _ -> {});
    Stream.of(field.focusedProperty(), field.textProperty())
        .forEach(
            source ->
                source.subscribe(
                    (_, _) ->
                        query.setActive(
                            !field.getText().isBlank() && (query.active || field.isFocused()))));
    session
        .view()
        .selectionProperty()
        .subscribe(
            (_, selection) -> {
              if (!selection.nodes().equals(query.lit)) {
                query.setActive(false);
              }
            });
  }

  private void ask() {
    if (active) {
      String text = field.getText();
      Snapshot snapshot = session.snapshot();
      answers.run(
          () -> Matches.of(text, snapshot),
          matches -> {
            if (active) {
              light(matches.names);
              then.accept(matches);
            }
          });
    }
  }

  /** No names clear the highlight only if this query set it, and not if another pane did. */
  private void light(Set<String> names) {
    ObjectProperty<Set<String>> highlight = session.view().highlightProperty();
    if (!names.isEmpty() || highlight.get().equals(lit)) {
      highlight.set(names);
    }
    lit = names;
  }
}
