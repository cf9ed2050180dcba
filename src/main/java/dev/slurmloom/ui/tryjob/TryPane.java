package dev.slurmloom.ui.tryjob;

import dev.slurmloom.analysis.job.request.JobOption;
import dev.slurmloom.analysis.job.request.JobRequest;
import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.cluster.partitions.Partition;
import dev.slurmloom.ui.parts.Theme;
import dev.slurmloom.ui.parts.WhileShown;
import dev.slurmloom.ui.state.Actions;
import dev.slurmloom.ui.state.LatestTask;
import dev.slurmloom.ui.state.MenuSection;
import dev.slurmloom.ui.state.Session;
import dev.slurmloom.workspace.Snapshot;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javafx.scene.TraversalDirection;
import javafx.scene.control.TextArea;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;

/**
 * Options or a script on the left, and on the right what Slurm would do with them, as they are
 * typed.
 */
public final class TryPane extends HBox {
  public static final String TITLE = "Try a job";

  private final Session session;
  private final LatestTask trials;
  private final TextArea input = new TextArea();
  private final TryResultView answer;

  public TryPane(Session session, Actions actions) {
    this.session = session;
    trials = new LatestTask(session.tasks(), "Trying the job");
    answer =
        new TryResultView(
            session, request -> input.replaceText(0, input.getLength(), request.toString()));
    getStyleClass().add("try-job");
    getStylesheets().add(Theme.sheet(TryPane.class, "try.css"));
    input.setId("job-text");
    input.setAccessibleText("Options of sbatch or srun, or a job script");
    input.setPromptText(
        "Type sbatch or srun options, such as -N 4 --exclusive --mem=0, or paste a script with"
            + " #SBATCH lines.");
    input.setWrapText(true);
    input.getStyleClass().add("mono");
    input.setMinHeight(0);
    input.minWidthProperty().bind(widthProperty().multiply(0.36));
    input.prefWidthProperty().bind(input.minWidthProperty());
    // Tab would otherwise be typed, and keep the keyboard from the answer's links.
    input.addEventFilter(
        KeyEvent.KEY_PRESSED,
        event -> {
          if (event.getCode() == KeyCode.TAB) {
            event.consume();
            input.requestFocusTraversal(
                event.isShiftDown() ? TraversalDirection.PREVIOUS : TraversalDirection.NEXT);
          }
        });
    HBox.setHgrow(answer, Priority.ALWAYS);
    getChildren().addAll(input, answer);

    actions
        .add(
            "try-on-selection",
            MenuSection.TOOLS_WHAT_IF,
            "Try a job on the selection",
            this::trySelection)
        .hint(
            "Asks whether one job could have the selected nodes, or run in the selected partition.")
        .enabledWhen(session.view().selectionProperty().map(selection -> !selection.isEmpty()));
    focusedProperty()
        .subscribe(
            (_, focused) -> {
              if (focused) {
                input.requestFocus();
              }
            });
    sceneProperty().subscribe((_, _) -> session.view().highlightProperty().set(Set.of()));
    WhileShown.follow(this, this::refresh, session.snapshotProperty(), input.textProperty());
  }

  private void trySelection() {
    Cluster cluster = session.snapshot().cluster();
    NodeSet nodes = session.selectedReach();
    Optional<String> selected = session.view().selection().partitions().stream().findFirst();
    Optional<String> partition =
        selected.or(
            () ->
                Stream.concat(cluster.defaultPartition().stream(), cluster.partitions().stream())
                    .filter(each -> each.nodes().containsAll(nodes))
                    .map(Partition::name)
                    .findFirst());
    JobRequest request =
        partition
            .map(name -> JobRequest.EMPTY.with(JobOption.PARTITION, name))
            .orElse(JobRequest.EMPTY);
    if (selected.isEmpty() && !nodes.isEmpty()) {
      request = request.with(JobOption.NODELIST, cluster.nodes().fold(nodes));
    }
    input.replaceText(0, input.getLength(), request.toString());
    session.view().paneRequests().send(TITLE);
  }

  private void refresh() {
    Snapshot snapshot = session.snapshot();
    String text = input.getText();
    trials.run(
        () -> TryResult.of(snapshot, text),
        fresh -> {
          answer.show(fresh);
          if (getScene() != null) {
            session
                .view()
                .highlightProperty()
                .set(fresh instanceof TryResult.Tried tried ? tried.nodes() : Set.of());
          }
        });
  }
}
