package dev.slurmloom.conformance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.topology.Blocks;
import dev.slurmloom.cluster.topology.Topology;
import dev.slurmloom.design.Design;
import dev.slurmloom.discovery.ForeignFile;
import dev.slurmloom.discovery.Import;
import dev.slurmloom.discovery.generate.FabricKind;
import dev.slurmloom.discovery.generate.Generator;
import dev.slurmloom.discovery.generate.Parameter;
import dev.slurmloom.discovery.tree.ImportOptions;
import dev.slurmloom.release.Behaviour;
import dev.slurmloom.release.Release;
import dev.slurmloom.rules.Findings;
import dev.slurmloom.syntax.SourceText;
import dev.slurmloom.workspace.Snapshot;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.TestFactory;

/** What the generators write loads and runs, and what a controller prints reads back as it was. */
@Tag("conformance")
class DiscoveryConformanceTest {
  private static final Map<Parameter, String> THREE_TIERS =
      Map.of(Parameter.NODES, "100", Parameter.PORTS, "8", Parameter.SPINES, "each");

  @TestFactory
  List<DynamicTest> generatedDesignsAgree() {
    List<DynamicTest> tests = new ArrayList<>();
    for (Release release : RealSlurm.RELEASES) {
      for (FabricKind kind : FabricKind.values()) {
        if (kind != FabricKind.NVLINK || release.has(Behaviour.BLOCKS)) {
          tests.add(
              dynamicTest(
                  kind.id() + " on " + release,
                  () -> agrees(generated(kind, Map.of(), release), release)));
        }
      }
      tests.add(
          dynamicTest(
              "three tiers on " + release,
              () -> agrees(generated(FabricKind.FAT_TREE, THREE_TIERS, release), release)));
    }
    Release newest = Release.newest();
    tests.add(
        dynamicTest(
            "five racks",
            () ->
                agrees(
                    generated(FabricKind.NVLINK, Map.of(Parameter.RACKS, "5"), newest), newest)));
    return tests;
  }

  @TestFactory
  List<DynamicTest> listingsReadBack() {
    List<DynamicTest> tests = new ArrayList<>();
    for (Release release : RealSlurm.RELEASES) {
      for (FabricKind kind : List.of(FabricKind.RAIL_OPTIMISED, FabricKind.NVLINK)) {
        if (kind != FabricKind.NVLINK || release.has(Behaviour.BLOCKS)) {
          tests.add(
              dynamicTest(
                  kind.id() + " on " + release,
                  () -> readsBack(generated(kind, Map.of(), release), release, "topology")));
        }
      }
    }
    Release newest = Release.newest();
    Design both =
        Snapshot.of(generated(FabricKind.FAT_TREE, Map.of(), newest))
            .apply(new Generator(FabricKind.NVLINK, Map.of()).edit())
            .design();
    tests.add(dynamicTest("topoconf", () -> readsBack(both, newest, "topoconf")));
    return tests;
  }

  private static Design generated(FabricKind kind, Map<Parameter, String> given, Release release) {
    return new Generator(kind, given).newDesign("demo", "head", release);
  }

  private static void agrees(Design design, Release release) {
    Comparison comparison = Comparison.of(design, release);
    assertThat(comparison.controllerDied()).as("the controller died").isFalse();
    assertThat(comparison.jobsAsked()).isPositive();
    assertThat(comparison.disagreements()).isEmpty();
  }

  private static void readsBack(Design design, Release release, String listing) {
    String printed =
        RealSlurm.of(release)
            .run(design, "scontrol show nodes; echo CUT; scontrol show " + listing)
            .output();
    List<ForeignFile> files =
        Stream.of(printed.split("CUT\n"))
            .map(
                text ->
                    ForeignFile.of(SourceText.ofText("printed", text))
                        .orElseThrow(() -> new AssertionError(text)))
            .toList();

    Design read =
        new Import(files, ImportOptions.NONE)
            .into(Design.EMPTY, Cluster.resolve(Design.EMPTY, release))
            .design();

    assertThat(meaning(read, release))
        .as(printed.substring(printed.indexOf("CUT")))
        .isEqualTo(meaning(design, release));
  }

  private static List<String> meaning(Design design, Release release) {
    Snapshot snapshot = Findings.check(design, release);
    Cluster cluster = snapshot.cluster();
    List<String> facts = new ArrayList<>(List.of("loads " + snapshot.report().loads()));
    cluster
        .nodes()
        .types()
        .forEach(
            (type, nodes) ->
                facts.add(
                    type.cpus() + " " + type.realMemory() + " " + cluster.nodes().fold(nodes)));
    cluster
        .partitions()
        .forEach(
            partition ->
                facts.add(partition.name() + " " + cluster.nodes().fold(partition.nodes())));
    for (Topology topology : cluster.topologies().all()) {
      topology
          .units()
          .forEach(
              unit ->
                  facts.add(unit.name() + " " + cluster.nodes().fold(topology.under(unit.name()))));
      facts.add(
          topology instanceof Blocks blocks
              ? blocks.baseSize() + " " + blocks.levels()
              : topology.kind().plugin());
    }
    return facts.stream().sorted().toList();
  }
}
