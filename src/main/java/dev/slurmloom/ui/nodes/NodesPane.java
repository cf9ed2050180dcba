package dev.slurmloom.ui.nodes;

import atlantafx.base.theme.Styles;
import dev.slurmloom.analysis.query.NodeRows;
import dev.slurmloom.text.Words;
import dev.slurmloom.ui.parts.Labels;
import dev.slurmloom.ui.parts.Theme;
import dev.slurmloom.ui.state.Actions;
import dev.slurmloom.ui.state.LatestTask;
import dev.slurmloom.ui.state.Selection;
import dev.slurmloom.ui.state.Session;
import dev.slurmloom.workspace.Snapshot;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.controlsfx.control.textfield.TextFields;
import org.jspecify.annotations.Nullable;

/** The node table, with a query to filter it and the state of the running cluster. */
public final class NodesPane extends BorderPane {
  public static final String TITLE = "Nodes";

  private static final String EXAMPLES =
      """
      Terms that must all hold. ! negates one, and commas give choices.
      gpu0*   cn[001-064]   partition=gpu   feature=a100   gres=gpu:a100
      under=pod1   rack=B03   cpus>=64   memory<256G   weight=10
      state=drained   state=out-of-service   reason=fan
      Enter selects the matches.\
      """;

  private final Session session;
  private final StateFeed feed;
  private final TextField filter = TextFields.createClearableTextField();
  private final NodeTableView table;
  private final LatestTask overviews;
  private final Label count = Labels.muted("");
  private final Label jobs = line("largest-jobs");
  private final Label trouble = line("state-trouble");
  private final Label placeholder = Labels.paragraph("", "text-muted");
  private final BooleanProperty hasRows = new SimpleBooleanProperty();
  private LiveQuery.@Nullable Matches matches;
  private List<String> caveats = List.of();

  public NodesPane(Session session, Actions actions, StateFeed feed) {
    this.session = session;
    this.feed = feed;
    overviews = new LatestTask(session.tasks(), "Listing the nodes");
    table = new NodeTableView(session);
    getStyleClass().add("nodes");
    getStylesheets().add(Theme.sheet(NodesPane.class, "nodes.css"));
    NodeTableActions commands = new NodeTableActions(session, actions, table, hasRows);
    HBox bar = new HBox(filter, count, Labels.spacer());
    bar.getChildren().addAll(commands.buttons());
    bar.getChildren().add(new StateActions(session, actions, feed).menu());
    bar.getStyleClass().add("pane-bar");
    setTop(new VBox(bar, trouble, jobs));
    setCenter(table);
    count.setId("node-count");
    count.setMinWidth(USE_PREF_SIZE);
    table.setPlaceholder(placeholder);
    table.setOnResort(this::refresh);
    table.chosen().subscribe((_, _) -> tally());
    makeFilter();
    LiveQuery query =
        new LiveQuery(
            session,
            filter,
            found -> {
              matches = found;
              refresh();
            });
    sceneProperty().subscribe((_, scene) -> query.setActive(scene != null));
    session.view().topologyProperty().subscribe(this::refresh);
    focusedProperty()
        .subscribe(
            (_, focused) -> {
              if (focused) {
                filter.requestFocus();
              }
            });
    feed.failureProperty().subscribe(this::showTrouble);
    feed.setOnArrival(filter::requestFocus);
  }

  private static Label line(String id) {
    Label label = Labels.withTooltip(Labels.styled("", "state-line"));
    label.setId(id);
    label.setMaxWidth(Double.MAX_VALUE);
    label.visibleProperty().bind(label.textProperty().isNotEmpty());
    label.managedProperty().bind(label.visibleProperty());
    return label;
  }

  private void makeFilter() {
    filter.setId("node-filter");
    filter.setAccessibleText("Filter the nodes");
    filter.setPromptText("Filter: gres=gpu state=drained");
    filter.setTooltip(new Tooltip(EXAMPLES));
    HBox.setHgrow(filter, Priority.ALWAYS);
    filter.setOnAction(
        _ -> {
          Snapshot snapshot = session.snapshot();
          String text = filter.getText();
          session
              .tasks()
              .run(
                  "Finding",
                  () -> LiveQuery.Matches.of(text, snapshot),
                  found -> {
                    if (!found.names().isEmpty()) {
                      session.view().reveal(Selection.ofNodes(found.names()));
                      table.requestFocus();
                    }
                  });
        });
    filter.addEventFilter(
        KeyEvent.KEY_PRESSED,
        key -> {
          if (key.getCode() == KeyCode.ESCAPE) {
            filter.clear();
          } else if (key.getCode() == KeyCode.DOWN) {
            table.requestFocus();
            key.consume();
          }
        });
  }

  private void refresh() {
    LiveQuery.Matches found = matches;
    if (found != null && getScene() != null) {
      String topology = session.view().topology();
      List<NodeRows.SortKey> keys = table.sortKeys();
      overviews.run(
          () -> NodeOverview.of(found, topology, keys), overview -> show(found, overview));
    }
  }

  private void show(LiveQuery.Matches found, NodeOverview overview) {
    table.show(overview.rows(), overview.order(), overview.longest());
    hasRows.set(overview.order().length > 0);
    filter.pseudoClassStateChanged(Styles.STATE_DANGER, !found.refusal().isEmpty());
    placeholder.setText(
        !found.refusal().isEmpty()
            ? found.refusal()
            : overview.rows().nodes().size() == 0
                ? "The design has no nodes yet."
                : "No node matches. " + String.join(" ", found.remarks()));
    jobs.setText(
        overview.largestJobs().isEmpty()
            ? ""
            : "Largest -N in service / now:  " + overview.largestJobs());
    caveats =
        Stream.concat(
                overview.caveats().stream(), found.remarks().stream().filter(_ -> hasRows.get()))
            .toList();
    showTrouble();
    tally();
  }

  private void showTrouble() {
    String failure = feed.failureProperty().get();
    String kept = session.snapshot().state() == null ? "" : ", so the last state stays";
    trouble.setText(
        ((failure.isEmpty() ? "" : "The command failed" + kept + ": " + failure + "  ")
                + String.join(" ", caveats))
            .strip());
    trouble.pseudoClassStateChanged(Styles.STATE_DANGER, !failure.isEmpty());
  }

  private void tally() {
    int[] shown = table.shown();
    int all = table.rows().nodes().size();
    long selected = Arrays.stream(shown).filter(table.chosen().getValue()::contains).count();
    count.setText(
        (shown.length == all
                ? Words.count(all, "node")
                : Words.number(shown.length) + " of " + Words.number(all))
            + (selected > 0 ? ", " + Words.number(selected) + " selected" : ""));
  }
}
