package dev.slurmloom.benchmark;

import static dev.slurmloom.benchmark.BenchmarkWindow.onUi;

import dev.slurmloom.analysis.query.NodeQuery;
import dev.slurmloom.cluster.nodes.NodeTable;
import dev.slurmloom.text.SourceText;
import dev.slurmloom.ui.nodes.NodesPane;
import dev.slurmloom.ui.state.Session;
import dev.slurmloom.workspace.Snapshot;
import dev.slurmloom.workspace.open.DesignOpener;
import dev.slurmloom.workspace.open.StateFiles;
import dev.slurmloom.workspace.save.OpenedDesign;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import javafx.animation.AnimationTimer;
import javafx.scene.Scene;
import javafx.scene.control.skin.VirtualFlow;

/**
 * Measures queries and the node table in the real window, on each design folder that is given. It
 * needs a display, and prints as {@link WindowBenchmark} does.
 */
public final class NodeTableBenchmark {
  private static final int ROUNDS = 20;
  private static final int FRAMES = 600;

  private NodeTableBenchmark() {}

  public static void main(String[] args) throws IOException {
    BenchmarkWindow.run(
        window -> {
          for (String folder : args) {
            measure(Path.of(folder), window.session(), window.scene());
          }
        });
  }

  private static void measure(Path folder, Session session, Scene scene) {
    OpenedDesign document = DesignOpener.open(List.of(folder));
    Snapshot opened = withState(Snapshot.of(document.design()));
    BiConsumer<String, Samples> print = BenchmarkWindow.printer(folder, opened);
    queries(opened);
    print.accept("query of eight terms", queries(opened));
    onUi(
        () -> {
          session.show(document, opened);
          session.view().paneRequests().send(NodesPane.TITLE);
          return CompletableFuture.completedFuture(true);
        });
    int rows = opened.cluster().nodes().size();
    onUi(() -> scroll(scene, rows));
    print.accept("frame, scrolling the node table", onUi(() -> scroll(scene, rows)));
  }

  /** Every hundredth node is drained, each for a reason of its own. */
  private static Snapshot withState(Snapshot snapshot) {
    NodeTable nodes = snapshot.cluster().nodes();
    String rows =
        nodes.all().stream()
            .mapToObj(
                node ->
                    nodes.name(node)
                        + (node % 100 == 0 ? " drain ticket " + node : " idle none")
                        + "\n")
            .collect(Collectors.joining("", "NODELIST STATE REASON\n", ""));
    return new StateFiles(List.of(SourceText.ofText("sinfo", rows)), Instant.now())
        .applyTo(snapshot);
  }

  private static Samples queries(Snapshot snapshot) {
    NodeTable nodes = snapshot.cluster().nodes();
    String query =
        "*1* !%s partition=* under=* !feature=a100 cpus>=2 memory<9T state=in-service"
            .formatted(nodes.fold(nodes.all().filter(node -> node < nodes.size() / 10)));
    Samples samples = new Samples();
    for (int round = 0; round < ROUNDS; round++) {
      long start = System.nanoTime();
      if (NodeQuery.answer(query, snapshot.analysis()).nodes().isEmpty()) {
        throw new IllegalStateException("The query found nothing.");
      }
      samples.add(System.nanoTime() - start);
    }
    return samples;
  }

  /** Drags the scroll bar from top to bottom, so that every row is new in every frame. */
  private static CompletableFuture<Samples> scroll(Scene scene, int rows) {
    CompletableFuture<Samples> done = new CompletableFuture<>();
    Samples samples = new Samples();
    new AnimationTimer() {
      private int frame;
      private long last;

      @Override
      public void handle(long pulse) {
        if (scene.lookup("#node-table .virtual-flow") instanceof VirtualFlow<?> flow
            && flow.getCellCount() == rows) {
          long time = System.nanoTime();
          if (frame > 0) {
            samples.add(time - last);
          }
          last = time;
          flow.setPosition((double) frame / FRAMES);
          if (frame++ == FRAMES) {
            stop();
            done.complete(samples);
          }
        }
      }
    }.start();
    return done;
  }
}
