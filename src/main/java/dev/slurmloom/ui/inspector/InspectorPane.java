package dev.slurmloom.ui.inspector;

import dev.slurmloom.network.CableDifference;
import dev.slurmloom.network.LastDump;
import dev.slurmloom.ui.parts.EditField;
import dev.slurmloom.ui.parts.Theme;
import dev.slurmloom.ui.parts.WhileShown;
import dev.slurmloom.ui.state.Actions;
import dev.slurmloom.ui.state.LatestTask;
import dev.slurmloom.ui.state.Session;
import dev.slurmloom.workspace.Snapshot;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/**
 * Describes the selection, and edits it. The commands of {@code InsertActions} must be registered.
 */
public final class InspectorPane extends ScrollPane {
  private final Session session;
  private final SheetRowViews views;
  private final LatestTask latest;
  private final VBox body = new VBox();
  private Map<Object, Node> shown = Map.of();
  private SheetSubject subject = SheetSubject.NONE;
  private @Nullable Predicate<String> sought;

  public InspectorPane(Session session, Actions actions) {
    this.session = session;
    this.views = new SheetRowViews(session, actions);
    this.latest = new LatestTask(session.tasks(), "Describing the selection");
    setId("inspector");
    setAccessibleText("Inspector");
    getStylesheets().add(Theme.sheet(InspectorPane.class, "inspector.css"));
    body.getStyleClass().add("sheet");
    setContent(body);
    setFitToWidth(true);
    setHbarPolicy(ScrollBarPolicy.NEVER);
    setPrefWidth(280);
    session
        .events()
        .openings()
        .listen(
            _ -> {
              // What was typed for one design must not be sent to the next.
              fields().forEach(EditField::reset);
            });
    WhileShown.follow(
        this,
        this::refresh,
        session.snapshotProperty(),
        session.view().selectionProperty(),
        session.view().topologyProperty(),
        session.view().shownProperty(),
        session.view().networkProperty(),
        session.view().measuredFromProperty(),
        session.view().lastDumpProperty());
    BandwidthRows.register(session, actions);
    session
        .view()
        .inspectorRequests()
        .listen(
            test -> {
              sought = test;
              refresh();
            });
  }

  private void refresh() {
    Snapshot snapshot = session.snapshot();
    SheetSubject wanted = SheetSubject.of(session.view());
    List<CableDifference> differences =
        session.view().lastDumpProperty().get().map(LastDump::differences).orElse(List.of());
    latest.run(() -> InspectorSheet.of(snapshot, wanted, differences), rows -> show(wanted, rows));
  }

  /** Rows that are as they were keep their controls, and so the focus. */
  private void show(SheetSubject next, List<SheetRow> rows) {
    boolean same = next.equals(subject);
    subject = next;
    Map<Object, Node> wanted = new LinkedHashMap<>();
    for (SheetRow row : rows) {
      Object key =
          row instanceof SheetRow.Field field
              ? field.key()
              : row instanceof SheetRow.Commands || wanted.containsKey(row) ? new Object() : row;
      Node view = shown.containsKey(key) ? shown.get(key) : views.of(row);
      if (view instanceof EditField input && row instanceof SheetRow.Field field) {
        input.show(field, same);
      }
      wanted.put(key, view);
    }
    fields().filter(field -> !wanted.containsValue(field)).forEach(EditField::finish);
    shown = wanted;
    arrange(List.copyOf(wanted.values()));
    if (!same) {
      setVvalue(0);
    }
    if (sought != null) {
      focus(sought);
      sought = null;
    }
  }

  /** A sheet without such a field takes the keyboard itself, and Tab goes on to its links. */
  private void focus(Predicate<String> test) {
    fields()
        .filter(field -> test.test(field.text()))
        .<Node>map(field -> field)
        .findFirst()
        .orElse(this)
        .requestFocus();
  }

  private void arrange(List<Node> wanted) {
    List<Node> children = body.getChildren();
    children.retainAll(wanted);
    for (int i = 0; i < wanted.size(); i++) {
      if (children.indexOf(wanted.get(i)) != i) {
        children.remove(wanted.get(i));
        children.add(i, wanted.get(i));
      }
    }
  }

  private Stream<EditField> fields() {
    return shown.values().stream().filter(EditField.class::isInstance).map(EditField.class::cast);
  }
}
