package dev.slurmloom.diagram.scene;

import static org.assertj.core.api.Assertions.assertThat;

import dev.slurmloom.analysis.outage.Outage;
import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.cluster.nodes.NodeTable;
import dev.slurmloom.cluster.topology.Topology;
import dev.slurmloom.design.Design;
import dev.slurmloom.design.Designs;
import dev.slurmloom.diagram.Diagrams;
import dev.slurmloom.diagram.Labels;
import dev.slurmloom.diagram.layout.Box;
import dev.slurmloom.diagram.pick.ArrowDirection;
import dev.slurmloom.diagram.pick.DiagramHit;
import dev.slurmloom.diagram.pick.DiagramLocator;
import dev.slurmloom.diagram.pick.DiagramOverlay;
import dev.slurmloom.diagram.pick.HitTester;
import dev.slurmloom.workspace.Snapshot;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class DiagramTest {
  private final Diagram campus = Diagrams.of(Designs.sample("campus"));
  private final VisibleArea view = Diagrams.whole(campus);

  @Test
  void headsEachIslandAndShowsEverySwitchWithItsLargestJob() {
    assertThat(Labels.of(campus, view, DiagramOverlay.NONE).texts())
        .contains(
            "InfiniBand · ib-core",
            "-N 176",
            "ib-pod1",
            "-N 96",
            "ib-leaf1",
            "cn[001-032]",
            "-N 32",
            "gbe1",
            "-N 40");
  }

  @Test
  void namesNodesOnlyOnceTheyAreLarge() {
    Box leaf = campus.shapeOf("ib-leaf1").orElseThrow();
    assertThat(Labels.of(campus, view, DiagramOverlay.NONE).texts()).doesNotContain("cn001");
    assertThat(
            Labels.of(campus, VisibleArea.fitting(leaf, Diagrams.SCREEN, 9), DiagramOverlay.NONE)
                .texts())
        .contains("cn001");
  }

  @Test
  void stacksEquivalentSpinesOverOneBand() {
    Diagram fatTree = Diagrams.of(Designs.sample("fat-tree"));
    assertThat(Labels.of(fatTree, Diagrams.whole(fatTree), DiagramOverlay.NONE).texts())
        .contains("ib-spine[1-4]", " ×4", "full mesh · 32 links");
  }

  @Test
  void showsCyclesAndMissingChildrenWhereTheyAre() {
    Diagram broken =
        Diagrams.of(
            Designs.tree(
                "n[1-2]",
                """
                SwitchName=leaf Nodes=n[1-2]
                SwitchName=a Switches=b,leaf,gone
                SwitchName=b Switches=a
                """));
    assertThat(Labels.of(broken, Diagrams.whole(broken), DiagramOverlay.NONE).texts())
        .contains("cycle", "gone", "not defined");
  }

  @Test
  void showsTheFiguresThatAnOutageLeaves() {
    DiagramContent content = campus.content();
    DiagramOverlay marks =
        DiagramOverlay.NONE.with(
            new Outage(content.analysis(), content.fabric(), Set.of("ib-leaf1")));
    assertThat(Labels.of(campus, view, marks).texts())
        .contains("down", "-N 64", "-N 144")
        .doesNotContain("-N 176");
  }

  @Test
  void findsWhatIsDrawnAtAPoint() {
    Box pod = view.toScreen(campus.shapeOf("ib-pod1").orElseThrow());
    int node = campus.content().nodes().indexOf("cn040");
    Box cell = view.toScreen(new DiagramLocator(campus).cellsOf(NodeSet.of(node)).orElseThrow());
    assertThat(HitTester.at(campus, view, pod.centreX(), pod.centreY()))
        .contains(new DiagramHit.Units(List.of("ib-pod1")));
    assertThat(HitTester.at(campus, view, pod.centreX(), pod.bottom()))
        .contains(new DiagramHit.Handle(List.of("ib-pod1"), false));
    assertThat(HitTester.at(campus, view, cell.centreX(), cell.centreY()))
        .contains(new DiagramHit.Node(node, "ib-leaf2"));
    assertThat(HitTester.at(campus, view, -5, -5)).isEmpty();
  }

  @Test
  void stepsAlongRowsAndBetweenLayers() {
    assertThat(new DiagramLocator(campus).unitNextTo("ib-leaf3", ArrowDirection.RIGHT))
        .contains("ib-leaf4");
    assertThat(new DiagramLocator(campus).unitNextTo("ib-leaf1", ArrowDirection.UP))
        .contains("ib-pod1");
    assertThat(new DiagramLocator(campus).unitNextTo("ib-pod1", ArrowDirection.RIGHT))
        .contains("ib-pod2");
    assertThat(new DiagramLocator(campus).unitNextTo("ib-pod1", ArrowDirection.DOWN))
        .contains("ib-leaf2");
    assertThat(new DiagramLocator(campus).unitNextTo("ib-core", ArrowDirection.UP)).isEmpty();
  }

  @Test
  void coloursANodeByItsSmallestPartition() {
    Diagram diagram = Diagrams.of(Designs.sample("campus"), "", ColourMode.PARTITION);
    NodeTable nodes = diagram.content().nodes();
    assertThat(diagram.colouring().entries())
        .map(entry -> entry.label() + " " + nodes.fold(entry.nodes()))
        .contains("gpu gpu[01-16]");
  }

  @ParameterizedTest
  @MethodSource("designs")
  void neverOverlapsTextAtAnyZoom(Path folder) {
    Design design = Designs.inFolder(folder);
    for (Topology topology : Snapshot.of(design).cluster().topologies().all()) {
      Diagram diagram = Diagrams.of(design, topology.name(), ColourMode.ISLAND);
      for (double zoom = 0.1; zoom < 8; zoom *= 1.13) {
        VisibleArea seen = Diagrams.whole(diagram).zoomed(zoom, 450, 250);
        List<Labels.Label> labels = Labels.of(diagram, seen, DiagramOverlay.NONE).all;
        for (Labels.Label label : labels) {
          List<Labels.Label> touching =
              labels.stream()
                  .filter(other -> other.box().overlaps(label.box().grown(-0.6)))
                  .toList();
          assertThat(touching).as("at zoom %s", zoom).containsExactly(label);
        }
      }
    }
  }

  static Stream<Path> designs() {
    return Stream.concat(
        Stream.of("campus", "fat-tree", "multi-topology", "nvlink-blocks")
            .map(name -> Path.of("samples", name)),
        Stream.of("cycle", "undefined-child", "islands", "padding-mismatch", "no-switches")
            .map(name -> Path.of("src/test/resources/cases", name)));
  }

  @Test
  void aDistantPodIsATileWhoseLeavesCanBePointedAt() {
    StringBuilder topology = new StringBuilder("SwitchName=top Switches=pod[0-11]\n");
    for (int leaf = 0; leaf < 192; leaf++) {
      topology.append(
          "SwitchName=leaf%d Nodes=n[%d-%d]%n".formatted(leaf, 32 * leaf, 32 * leaf + 31));
    }
    for (int pod = 0; pod < 12; pod++) {
      topology.append(
          "SwitchName=pod%d Switches=leaf[%d-%d]%n".formatted(pod, 16 * pod, 16 * pod + 15));
    }
    Diagram diagram = Diagrams.of(Designs.tree("n[0-6143]", topology.toString()));
    VisibleArea view = Diagrams.whole(diagram);
    Labels labels = Labels.of(diagram, view, DiagramOverlay.NONE);
    assertThat(labels.texts())
        .contains("pod0", "pod11", "-N 512", "1", "191")
        .doesNotContain("leaf1");
    Map.of("pod3", "pod3", "77", "leaf77")
        .forEach(
            (text, unit) -> {
              Box label = labels.all.get(labels.texts().indexOf(text)).box();
              assertThat(HitTester.at(diagram, view, label.centreX(), label.centreY()))
                  .contains(new DiagramHit.Units(List.of(unit)));
            });
  }

  @ParameterizedTest
  @CsvSource({"sw-0002c9020041af, 4", "infiniband-rack7-, 2"})
  void aNameIsNotShortenedToDigitsThatSayLittle(String stem, int count) {
    String leaves =
        IntStream.rangeClosed(1, count)
            .mapToObj(leaf -> "SwitchName=%s%d0 Nodes=n%d\n".formatted(stem, leaf + 1, leaf))
            .collect(Collectors.joining());
    Diagram dumped = Diagrams.of(Designs.tree("n[1-" + count + "]", leaves));
    for (double zoom = 0.2; zoom < 1; zoom += 0.05) {
      assertThat(
              Labels.of(
                      dumped,
                      VisibleArea.fitting(dumped.bounds(), Diagrams.SCREEN, zoom),
                      DiagramOverlay.NONE)
                  .texts())
          .doesNotContain("20", "30");
    }
  }
}
