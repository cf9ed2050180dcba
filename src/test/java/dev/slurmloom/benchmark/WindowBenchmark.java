package dev.slurmloom.benchmark;

import dev.slurmloom.cluster.topology.Topology;
import dev.slurmloom.cluster.topology.TopologyUnit;
import dev.slurmloom.diagram.layout.Layout;
import dev.slurmloom.diagram.layout.Size;
import dev.slurmloom.diagram.scene.ColourMode;
import dev.slurmloom.diagram.scene.Diagram;
import dev.slurmloom.diagram.scene.DiagramContent;
import dev.slurmloom.edit.Edit;
import dev.slurmloom.edit.topology.TopologyEdits;
import dev.slurmloom.ui.FakePickers;
import dev.slurmloom.ui.gesture.GestureSurface;
import dev.slurmloom.ui.parts.Theme;
import dev.slurmloom.ui.shell.MainWindow;
import dev.slurmloom.ui.state.Actions;
import dev.slurmloom.ui.state.Session;
import dev.slurmloom.workspace.Snapshot;
import dev.slurmloom.workspace.open.DesignOpener;
import dev.slurmloom.workspace.save.OpenedDesign;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.stage.Stage;

/**
 * Measures the real window, at 1600x1000 with software rendering, on each design folder that is
 * given. It needs a display and changes no file. Each measure is taken after a round that warms the
 * JVM up, and is printed as a tab-separated line of milliseconds.
 */
public final class WindowBenchmark {
  private static final int ROUNDS = 40;

  private final Session session = new Session(new FakePickers(), Platform::runLater);
  private final GestureSurface surface;

  private WindowBenchmark(Path state) {
    Stage stage = new Stage();
    Scene scene =
        new Scene(new MainWindow(session, new Actions(session), stage, state), 1600, 1000);
    Theme.style(scene);
    stage.setScene(scene);
    stage.show();
    surface = (GestureSurface) scene.lookup("#canvas");
  }

  public static void main(String[] folders) throws IOException {
    System.setProperty("prism.order", "sw");
    Platform.startup(() -> {});
    Path state = Files.createTempDirectory("slurmloom-benchmark");
    try {
      WindowBenchmark benchmark =
          onUi(() -> CompletableFuture.completedFuture(new WindowBenchmark(state)));
      System.out.println("design\tnodes\tmeasure\tsamples\tmedian\tp95");
      for (String folder : folders) {
        benchmark.measure(Path.of(folder));
      }
    } finally {
      Platform.exit();
      try (Stream<Path> files = Files.walk(state)) {
        files.sorted(Comparator.reverseOrder()).forEach(file -> file.toFile().delete());
      }
    }
  }

  private void measure(Path folder) {
    OpenedDesign document = DesignOpener.open(List.of(folder));
    Snapshot opened = Snapshot.of(document.design());
    onUi(
        () -> {
          session.show(document, opened);
          return drawn();
        });
    BiConsumer<String, Samples> print =
        (measure, samples) ->
            System.out.printf(
                Locale.ROOT,
                "%s\t%d\t%s\t%d\t%.1f\t%.1f%n",
                folder.getFileName(),
                opened.analysis().nodeCount(),
                measure,
                samples.size(),
                samples.percentile(50),
                samples.percentile(95));
    onUi(() -> Tour.of(surface));
    Tour.Frames frames = onUi(() -> Tour.of(surface));
    print.accept("frame", frames.intervals());
    print.accept("frame, processor time", frames.processor());
    edits(opened, (_, _) -> {});
    edits(opened, print);
    layouts(opened, (_, _) -> {});
    layouts(opened, print);
  }

  /** Moves one node from leaf to leaf. */
  private void edits(Snapshot opened, BiConsumer<String, Samples> print) {
    Topology topology = opened.analysis().standardFabric().topology();
    List<TopologyUnit> leaves =
        topology.units().stream().filter(unit -> unit.nodes().size() > 1).toList();
    List<String> node = List.of(opened.cluster().nodes().name(leaves.getFirst().nodes().first()));
    Samples current = new Samples();
    Samples redrawn = new Samples();
    Samples processor = new Samples();
    for (int round = 0; round < ROUNDS; round++) {
      Edit edit =
          TopologyEdits.moveNodes(
              topology.name(),
              node,
              (round % 2 == 0 ? leaves.getLast() : leaves.getFirst()).name());
      Snapshot before = onUi(() -> CompletableFuture.completedFuture(session.snapshot()));
      long used = processorTime();
      before.apply(edit);
      processor.add(processorTime() - used);
      onUi(
          () -> {
            long start = System.nanoTime();
            return session
                .edits()
                .attempt(edit, null)
                .thenCompose(
                    _ -> {
                      current.add(System.nanoTime() - start);
                      return drawn();
                    })
                .thenRun(() -> redrawn.add(System.nanoTime() - start));
          });
      // Lets the window paint, as it would between two edits by a person.
      LockSupport.parkNanos(150_000_000);
    }
    print.accept("edit until figures and findings are current", current);
    print.accept("edit until the picture is laid out", redrawn);
    print.accept("edit and analysis, processor time", processor);
  }

  private void layouts(Snapshot opened, BiConsumer<String, Samples> print) {
    Size window = onUi(() -> CompletableFuture.completedFuture(surface.viewport().view().size()));
    Samples elapsed = new Samples();
    Samples processor = new Samples();
    for (int round = 0; round < ROUNDS / 2; round++) {
      long start = System.nanoTime();
      long used = processorTime();
      DiagramContent content = new DiagramContent(opened.analysis(), opened.report(), "");
      var _ =
          new Diagram(
              content,
              Layout.arrange(content.layoutInput(opened.design().notes()), window),
              ColourMode.ISLAND);
      processor.add(processorTime() - used);
      elapsed.add(System.nanoTime() - start);
    }
    print.accept("automatic layout", elapsed);
    print.accept("automatic layout, processor time", processor);
  }

  private CompletableFuture<Boolean> drawn() {
    CompletableFuture<Boolean> drawn = new CompletableFuture<>();
    surface.whenDrawn(() -> drawn.complete(true));
    return drawn;
  }

  private static long processorTime() {
    return ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
  }

  /** Starts something on the UI thread, and waits for its end. */
  private static <T> T onUi(Supplier<CompletableFuture<T>> work) {
    return CompletableFuture.completedFuture(work)
        .thenComposeAsync(Supplier::get, Platform::runLater)
        .join();
  }
}
