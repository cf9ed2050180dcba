package dev.slurmloom.benchmark;

import static dev.slurmloom.benchmark.BenchmarkWindow.onUi;
import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.topology.Topology;
import dev.slurmloom.cluster.topology.TopologyUnit;
import dev.slurmloom.diagram.layout.Layout;
import dev.slurmloom.diagram.layout.Size;
import dev.slurmloom.diagram.scene.ColourMode;
import dev.slurmloom.diagram.scene.DesignView;
import dev.slurmloom.diagram.scene.Diagram;
import dev.slurmloom.diagram.scene.DiagramContent;
import dev.slurmloom.edit.Edit;
import dev.slurmloom.edit.cables.CableEdits;
import dev.slurmloom.edit.nodes.NodeEdits;
import dev.slurmloom.edit.topology.TopologyEdits;
import dev.slurmloom.network.Cable;
import dev.slurmloom.network.Network;
import dev.slurmloom.text.SourceText;
import dev.slurmloom.ui.canvas.DeviceCanvas;
import dev.slurmloom.ui.gesture.GestureSurface;
import dev.slurmloom.ui.state.Selection;
import dev.slurmloom.ui.state.Session;
import dev.slurmloom.workspace.Snapshot;
import dev.slurmloom.workspace.open.DesignOpener;
import dev.slurmloom.workspace.save.OpenedDesign;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BiConsumer;
import java.util.function.IntConsumer;
import javafx.scene.Scene;
import org.fxmisc.richtext.CodeArea;

/**
 * Measures the real window, at 1600x1000 with software rendering, on each design folder that
 * follows the first argument. That names the parts to run: {@code frames}, {@code edits} or {@code
 * cabling}, with commas. It needs a display and changes no file. Each measure is taken after a
 * round that warms the JVM up, and is printed as a tab-separated line of milliseconds.
 */
public final class WindowBenchmark {
  private static final int ROUNDS = 20;
  private static final int WARM_UP = 20;
  private static final long PAUSE_NANOS = 100_000_000;

  private final Session session;
  private final Scene scene;
  private final GestureSurface surface;

  private WindowBenchmark(BenchmarkWindow window) {
    session = window.session();
    scene = window.scene();
    surface = (GestureSurface) scene.lookup("#canvas");
  }

  public static void main(String[] args) throws IOException {
    BenchmarkWindow.run(
        window -> {
          WindowBenchmark benchmark = onUi(() -> completedFuture(new WindowBenchmark(window)));
          for (String folder : List.of(args).subList(1, args.length)) {
            benchmark.measure(Path.of(folder), List.of(args[0].split(",")));
          }
        });
  }

  private void measure(Path folder, List<String> parts) {
    OpenedDesign document = DesignOpener.open(List.of(folder));
    Snapshot opened = Snapshot.of(document.design());
    onUi(
        () -> {
          session.show(document, opened);
          return drawn();
        });
    BiConsumer<String, Samples> print = BenchmarkWindow.printer(folder, opened);
    if (parts.contains("frames")) {
      onUi(() -> Tour.of(surface.viewport()));
      print.accept("frame", onUi(() -> Tour.of(surface.viewport())));
      layouts(opened, (_, _) -> {});
      layouts(opened, print);
    }
    if (parts.contains("edits")) {
      edits(opened, print);
    }
    if (parts.contains("cabling")) {
      cabling(opened.cluster(), print);
    }
  }

  private void cabling(Cluster cluster, BiConsumer<String, Samples> print) {
    Network network = cluster.cabling().networks().getFirst();
    String spine = network.tiers().switches(2).getFirst();
    onUi(
        () -> {
          session.view().shownProperty().set(DesignView.CABLING);
          return drawn();
        });
    onUi(() -> Tour.of(cablingCanvas().viewport()));
    for (List<String> selected : List.of(List.<String>of(), List.of(spine))) {
      onUi(
          () -> {
            session.view().select(Selection.ofDevices(selected, cluster));
            return drawn();
          });
      print.accept(
          selected.isEmpty() ? "cabling frame" : "cabling frame, a spine selected",
          onUi(() -> Tour.of(cablingCanvas().viewport())));
    }
    Cable uplink = network.tiers().uplinks(spine).getFirst();
    print.accept(
        "remove or lay a cable",
        edit(
            CableEdits.change(
                "Remove",
                (change, now) ->
                    now.cabling().cablesOf(spine).stream()
                        .filter(cable -> cable.a().equals(uplink.a()))
                        .forEach(change::remove)),
            CableEdits.change("Lay", (change, _) -> change.add(uplink.onLine(0)))));
  }

  private DeviceCanvas cablingCanvas() {
    return (DeviceCanvas) scene.lookup("#cabling-canvas");
  }

  /** Each kind of edit is made and then taken back by a second edit, again and again. */
  private void edits(Snapshot opened, BiConsumer<String, Samples> print) {
    Topology topology = opened.analysis().standardFabric().topology();
    List<TopologyUnit> leaves =
        topology.units().stream().filter(unit -> unit.nodes().size() > 1).toList();
    TopologyUnit leaf = leaves.get(leaves.size() / 2);
    List<String> node = List.of(opened.cluster().nodes().name(leaf.nodes().first()));
    print.accept(
        "move a node to another switch",
        edit(
            TopologyEdits.moveNodes(topology.name(), node, leaves.getLast().name()),
            TopologyEdits.moveNodes(topology.name(), node, leaf.name())));
    print.accept(
        "change a node's memory",
        edit(
            NodeEdits.set(node, Map.of("RealMemory", "512000")),
            NodeEdits.set(node, Map.of("RealMemory", "384000"))));
    print.accept(
        "add or delete a node",
        edit(NodeEdits.addLike("extra1", node.getFirst()), NodeEdits.delete(List.of("extra1"))));
    print.accept("type in slurm.conf", typeIn("slurm.conf"));
    print.accept("type in topology.conf", typeIn("topology.conf"));
    onUi(
        () -> {
          session.view().paneRequests().send("Problems");
          return drawn();
        });
  }

  private Samples edit(Edit there, Edit back) {
    return untilCurrent(round -> session.apply(round % 2 == 0 ? there : back));
  }

  /** Changes the last digit of a line in the first half of a file. */
  private Samples typeIn(String path) {
    SourceText file =
        onUi(() -> completedFuture(session.snapshot())).design().file(path).orElseThrow().source();
    int end = file.raw().indexOf('\n', file.raw().length() / 3);
    int at = Character.isDigit(file.raw().charAt(end - 1)) ? end - 1 : end - 2;
    onUi(
        () -> {
          session.view().sourceRequests().send(file.span(at, at));
          return drawn();
        });
    CodeArea area = null;
    while (area == null) {
      LockSupport.parkNanos(PAUSE_NANOS);
      area =
          onUi(
              () ->
                  completedFuture(
                      scene.lookup(".source .code-area") instanceof CodeArea shown
                              && shown.getCaretPosition() == at
                          ? shown
                          : null));
    }
    CodeArea editor = area;
    char digit = file.raw().charAt(at);
    return untilCurrent(
        round ->
            editor.replaceText(
                at, at + 1, String.valueOf(round % 2 == 0 ? (char) (digit ^ 1) : digit)));
  }

  /** From an action until the findings are shown and the picture is laid out. */
  private Samples untilCurrent(IntConsumer action) {
    Samples samples = new Samples();
    for (int round = -WARM_UP; round < ROUNDS; round++) {
      int number = round + WARM_UP;
      long nanos =
          onUi(
              () -> {
                Snapshot before = session.snapshot();
                CompletableFuture<Boolean> settled = new CompletableFuture<>();
                long start = System.nanoTime();
                action.accept(number);
                session.edits().whenSettled(() -> settled.complete(true));
                return settled
                    .thenCompose(_ -> drawn())
                    .thenApply(
                        _ -> {
                          if (session.snapshot().design().equals(before.design())) {
                            throw new IllegalStateException("The edit changed nothing.");
                          }
                          return System.nanoTime() - start;
                        });
              });
      if (round >= 0) {
        samples.add(nanos);
      }
      // Lets the window paint, as it would between two edits by a person.
      LockSupport.parkNanos(PAUSE_NANOS);
    }
    return samples;
  }

  private void layouts(Snapshot opened, BiConsumer<String, Samples> print) {
    Size window = onUi(() -> completedFuture(surface.viewport().view().size()));
    Samples elapsed = new Samples();
    for (int round = 0; round < ROUNDS; round++) {
      long start = System.nanoTime();
      DiagramContent content = new DiagramContent(opened.analysis(), opened.report(), "");
      var _ =
          new Diagram(
              content,
              Layout.arrange(content.layoutInput(opened.design().notes()), window),
              ColourMode.ISLAND);
      elapsed.add(System.nanoTime() - start);
    }
    print.accept("automatic layout", elapsed);
  }

  private CompletableFuture<Boolean> drawn() {
    CompletableFuture<Boolean> drawn = new CompletableFuture<>();
    if (session.view().shown() == DesignView.CABLING) {
      cablingCanvas().whenDrawn(() -> drawn.complete(true));
    } else {
      surface.whenDrawn(() -> drawn.complete(true));
    }
    return drawn;
  }
}
