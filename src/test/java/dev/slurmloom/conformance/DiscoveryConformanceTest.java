package dev.slurmloom.conformance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.topology.Blocks;
import dev.slurmloom.cluster.topology.Topology;
import dev.slurmloom.design.Design;
import dev.slurmloom.generate.FabricGenerator;
import dev.slurmloom.generate.GeneratedKind;
import dev.slurmloom.generate.GeneratorParameter;
import dev.slurmloom.importing.ForeignFile;
import dev.slurmloom.importing.Import;
import dev.slurmloom.importing.tree.ImportOptions;
import dev.slurmloom.release.Behaviour;
import dev.slurmloom.release.Release;
import dev.slurmloom.rules.Findings;
import dev.slurmloom.text.SourceText;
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
  private static final Map<GeneratorParameter, String> THREE_TIERS =
      Map.of(
          GeneratorParameter.NODES,
          "100",
          GeneratorParameter.PORTS,
          "8",
          GeneratorParameter.SPINES,
          "each");

  @TestFactory
  List<DynamicTest> generatedDesignsAgree() {
    List<DynamicTest> tests = new ArrayList<>();
    for (Release release : RealSlurm.RELEASES) {
      for (GeneratedKind kind : GeneratedKind.values()) {
        if (kind != GeneratedKind.NVLINK || release.has(Behaviour.BLOCKS)) {
          tests.add(
              dynamicTest(
                  kind.id() + " on " + release,
                  () -> agrees(generated(kind, Map.of(), release), release)));
        }
      }
      tests.add(
          dynamicTest(
              "three tiers on " + release,
              () -> agrees(generated(GeneratedKind.FAT_TREE, THREE_TIERS, release), release)));
    }
    Release newest = Release.newest();
    tests.add(
        dynamicTest(
            "five racks",
            () ->
                agrees(
                    generated(GeneratedKind.NVLINK, Map.of(GeneratorParameter.RACKS, "5"), newest),
                    newest)));
    return tests;
  }

  @TestFactory
  List<DynamicTest> listingsReadBack() {
    List<DynamicTest> tests = new ArrayList<>();
    for (Release release : RealSlurm.RELEASES) {
      for (GeneratedKind kind : List.of(GeneratedKind.RAIL_OPTIMISED, GeneratedKind.NVLINK)) {
        if (kind != GeneratedKind.NVLINK || release.has(Behaviour.BLOCKS)) {
          tests.add(
              dynamicTest(
                  kind.id() + " on " + release,
                  () -> readsBack(generated(kind, Map.of(), release), release, "topology")));
        }
      }
    }
    Release newest = Release.newest();
    Design both =
        Snapshot.of(generated(GeneratedKind.FAT_TREE, Map.of(), newest))
            .apply(new FabricGenerator(GeneratedKind.NVLINK, Map.of()).edit())
            .design();
    tests.add(dynamicTest("topoconf", () -> readsBack(both, newest, "topoconf")));
    return tests;
  }

  private static Design generated(
      GeneratedKind kind, Map<GeneratorParameter, String> given, Release release) {
    return new FabricGenerator(kind, given).newDesign("demo", "head", release);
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
        .byHardware()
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
