package dev.slurmloom.generate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.nodes.Hardware;
import dev.slurmloom.cluster.topology.Topology;
import dev.slurmloom.design.Design;
import dev.slurmloom.design.Designs;
import dev.slurmloom.edit.EditRefused;
import dev.slurmloom.release.Behaviour;
import dev.slurmloom.release.Release;
import dev.slurmloom.rules.Findings;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.workspace.Snapshot;
import java.util.EnumMap;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class FabricGeneratorTest {
  private static final Cluster NONE = Snapshot.of(Design.EMPTY).cluster();

  /** Takes words such as {@code nodes=8}. */
  static FabricGenerator generator(GeneratedKind kind, String values) {
    Map<GeneratorParameter, String> given = new EnumMap<>(GeneratorParameter.class);
    for (GeneratorParameter parameter : GeneratorParameter.values()) {
      Stream.of(values.split(" "))
          .filter(word -> word.startsWith(parameter.id() + "="))
          .forEach(word -> given.put(parameter, word.substring(word.indexOf('=') + 1)));
    }
    return new FabricGenerator(kind, given);
  }

  static Snapshot made(GeneratedKind kind, String values) {
    return Snapshot.of(generator(kind, values).newDesign("demo", "head", Release.newest()));
  }

  @ParameterizedTest
  @CsvSource({
    "1,1,1,1",
    "8,1,8,1",
    "15,1,15,1",
    "64,2,32,1",
    "112,2,56,1",
    "512,2,128,2",
    "1536,4,192,2"
  })
  void nodesHaveLikelySocketsAndCores(int cpus, int sockets, int cores, int threads) {
    for (GeneratedKind kind : GeneratedKind.values()) {
      assertThat(made(kind, "cpus=" + cpus).cluster().nodes().hardware(0))
          .extracting(
              Hardware::cpus, Hardware::sockets, Hardware::coresPerSocket, Hardware::threadsPerCore)
          .containsExactly(cpus, sockets, cores, threads);
    }
  }

  private static String topology(Snapshot snapshot) {
    return Designs.text(snapshot.design(), "topology.conf");
  }

  @ParameterizedTest
  @EnumSource(GeneratedKind.class)
  void everyKindIsSoundAndRunsAJobOnAllItsNodes(GeneratedKind kind) {
    for (Release release : Release.checked()) {
      if (kind != GeneratedKind.NVLINK || release.has(Behaviour.BLOCKS)) {
        Snapshot made = Snapshot.of(generator(kind, "").newDesign("demo", "head", release));
        assertThat(Findings.problems(made)).as(release.label()).isEmpty();
        assertThat(made.cluster().topologies().inForce()).isTrue();
        assertThat(made.analysis().largestJob()).isEqualTo(made.analysis().nodeCount());
      }
    }
  }

  @Test
  void aFatTreeIsSizedByPortsAndBlocking() {
    assertThat(
            generator(GeneratedKind.FAT_TREE, "nodes=648 ports=36 cables=false").description(NONE))
        .isEqualTo(
            "648 nodes on 36 leaf switches (18 down, 18 up, 1:1), 18 spines; equal switches are"
                + " written as one");
    assertThat(
            generator(GeneratedKind.FAT_TREE, "nodes=100 ports=36 blocking=2:1 cables=false")
                .description(NONE))
        .isEqualTo(
            "100 nodes on 5 leaf switches (24 down, 12 up, 2:1), 2 spines; equal switches are"
                + " written as one");
    assertThat(
            generator(GeneratedKind.FAT_TREE, "nodes=11664 ports=36 cables=false")
                .description(NONE))
        .isEqualTo(
            "11,664 nodes on 648 leaf switches (18 down, 18 up, 1:1), 648 spines, 324 cores; equal"
                + " switches are written as one");
  }

  @Test
  void eachCoreReachesOneSpineOfEveryPod() {
    assertThat(
            topology(
                made(
                    GeneratedKind.FAT_TREE, "nodes=7 ports=4 tiers=3 spines=each node-names=r#n#")))
        .isEqualTo(
            """
            SwitchName=leaf01 Nodes=r1n[1-2]
            SwitchName=leaf02 Nodes=r2n[1-2]
            SwitchName=leaf03 Nodes=r3n[1-2]
            SwitchName=leaf04 Nodes=r4n1
            SwitchName=spine1 Switches=leaf[01-02]
            SwitchName=spine2 Switches=leaf[01-02]
            SwitchName=spine3 Switches=leaf[03-04]
            SwitchName=spine4 Switches=leaf[03-04]
            SwitchName=core1 Switches=spine[1,3]
            SwitchName=core2 Switches=spine[2,4]
            """);
  }

  @Test
  void theLargestBlockSpansAllRacks() {
    assertThat(topology(made(GeneratedKind.NVLINK, "racks=3 node-names=gb[101-200]")))
        .endsWith("BlockName=rack03 Nodes=gb[137-154]\nBlockSizes=18,36,72\n");
  }

  @Test
  void addingGoesOnWithTheNumberingAndLeavesTheRestAlone() {
    Snapshot before = made(GeneratedKind.FAT_TREE, "nodes=40");

    Snapshot after =
        before.apply(generator(GeneratedKind.FAT_TREE, "nodes=30 partition=more").edit());

    assertThat(topology(after).lines())
        .containsAll(topology(before).lines().toList())
        .contains("SwitchName=spine2 Switches=leaf[03-04]");
    assertThat(Designs.text(after.design(), "slurm.conf"))
        .contains("PartitionName=more Nodes=node[041-070]\n");
    assertThat(Findings.problems(after)).isEmpty();
  }

  @Test
  void aNewPartitionOfLeanerNodesGetsItsOwnMemoryDefault() {
    Snapshot after =
        Snapshot.of(Designs.sample("gpu-pod")).apply(generator(GeneratedKind.FLAT, "").edit());

    assertThat(after.design().file("slurm.conf").orElseThrow().source().text())
        .contains("\nDefMemPerCPU=8928\n")
        .containsPattern("PartitionName=batch .*DefMemPerCPU=4000");
    assertThat(Findings.problems(after)).isEmpty();
  }

  @Test
  void racksBesideATreeBecomeASecondTopology() {
    Snapshot after = made(GeneratedKind.FLAT, "").apply(generator(GeneratedKind.NVLINK, "").edit());

    assertThat(after.cluster().topologies().all())
        .extracting(Topology::name)
        .containsExactly("default", "nvlink");
    assertThat(after.cluster().partitions())
        .extracting(after.analysis()::largestJob)
        .containsExactly(32, 72);
    assertThat(Findings.problems(after)).isEmpty();
  }

  @ParameterizedTest
  @EnumSource(GeneratedKind.class)
  void nodesWithNoTopologyKeepRunningJobs(GeneratedKind kind) {
    Design flat =
        Designs.of(
            "slurm.conf",
            Designs.TREE_SETTINGS.replace("TopologyPlugin=topology/tree\n", "")
                + "NodeName=old[1-4] CPUs=4 RealMemory=8000\n"
                + "PartitionName=old Nodes=old[1-4] Default=YES\n");

    Snapshot after = Snapshot.of(flat).apply(generator(kind, "").edit());

    assertThat(after.analysis().largestJob(after.cluster().partition("old").orElseThrow()))
        .isEqualTo(4);
    assertThat(after.report().has(Severity.ERROR))
        .as(Findings.problems(after).toString())
        .isFalse();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          FLAT           | nodes=0                  | Nodes: give a whole number from 1 to 65,536.
          FAT_TREE       | blocking=1:0             | Blocking: give a ratio
          FAT_TREE       | nodes=801 tiers=2        | hold at most 800 nodes; use three tiers.
          FAT_TREE       | nodes=17 ports=4         | Three tiers of 4-port switches hold at most 16 nodes.
          FAT_TREE       | node-names=n[1-9]        | the list has 9 names, for 160
          FLAT           | node-names=a=#           | cannot be a name
          RAIL_OPTIMISED | rails=33                 | can join at most 32
          DRAGONFLY      | groups=65536 switches-per-group=65536 | Slurm takes at most 65,536
          """)
  void wrongNumbersAreRefusedByName(GeneratedKind kind, String values, String reason) {
    assertThatThrownBy(() -> made(kind, values))
        .isInstanceOf(EditRefused.class)
        .hasMessageContaining(reason);
  }
}
