package dev.slurmloom.analysis.islands;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.slurmloom.analysis.Analysis;
import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.design.Design;
import dev.slurmloom.design.Designs;
import dev.slurmloom.release.Release;
import org.junit.jupiter.api.Test;

class FabricTest {
  @Test
  void overlappingRootsAreOneIslandWithTheFullestRootsFigure() {
    assertThat(fabric(Designs.recorded("overlapping-roots")).islands())
        .extracting(Island::name, island -> island.nodes().size(), Island::largestJob)
        .containsExactly(tuple("x", 12, 8));
  }

  @Test
  void islandsComeLargestFirstAndAreNamedAfterTheirRoot() {
    Fabric fabric =
        fabric(
            Designs.tree(
                "n[1-8]",
                """
                SwitchName=small Nodes=n[1-2]
                SwitchName=leaf Nodes=n[3-7]
                SwitchName=root Switches=leaf
                SwitchName=retired Nodes=old[1-9]
                """));

    assertThat(fabric.islands())
        .extracting(Island::name, Island::largestJob)
        .containsExactly(tuple("root", 5), tuple("small", 2));
    assertThat(fabric.islandOf("leaf").map(Island::name)).contains("root");
    assertThat(fabric.islandOf("retired")).isEmpty();
    assertThat(fabric.unplaced().size()).isOne();
  }

  @Test
  void islandsOfOneKindAreToldApartByName() {
    Fabric fabric =
        fabric(
            Designs.tree(
                "n[1-6]",
                """
                SwitchName=ib1 Nodes=n[1-3]
                SwitchName=ib2 Nodes=n[4-5]
                SwitchName=eth Nodes=n6
                """));

    assertThat(fabric.islandLabels()).containsExactly("ib1", "ib2", "Ethernet");
  }

  @Test
  void aSharedNodeJoinsNoIslands() {
    Fabric fabric =
        fabric(Designs.tree("n[1-7]", "SwitchName=a Nodes=n[1-4]\nSwitchName=b Nodes=n[4-7]\n"));

    assertThat(fabric.islands()).extracting(Island::name).containsExactly("a", "b");
    assertThat(fabric.onSeveralUnits().size()).isOne();
  }

  @Test
  void futureNodesCountInNoFigureButCanBeLeftOut() {
    Fabric fabric =
        fabric(
            Designs.of(
                "slurm.conf",
                Designs.TREE_SETTINGS + "NodeName=n[1-4]\nNodeName=n[5-8] State=FUTURE\n",
                "topology.conf",
                "SwitchName=a Nodes=n[1-5]\nSwitchName=later Nodes=n6\n"));

    assertThat(fabric.islands())
        .extracting(Island::name, Island::largestJob)
        .containsExactly(tuple("a", 4));
    assertThat(fabric.largestJob("later")).isZero();
    assertThat(fabric.unplaced().size()).isEqualTo(2);
  }

  @Test
  void aTreeThatIsSwitchedOffHasIslandsButLimitsNoJob() {
    Analysis analysis =
        analysis(
            Designs.of(
                "slurm.conf",
                "NodeName=n[1-8]\n",
                "topology.conf",
                "SwitchName=a Nodes=n[1-3]\nSwitchName=b Nodes=n[4-7]\n"));

    assertThat(analysis.standardFabric().islands())
        .extracting(Island::largestJob)
        .containsExactly(4, 3);
    assertThat(analysis.largestJob()).isEqualTo(8);
  }

  @Test
  void aTopologyAloneHasTheNodesThatItNames() {
    Analysis analysis =
        analysis(
            Designs.of("topology.conf", "SwitchName=a Nodes=n[1-3]\nSwitchName=b Nodes=m[1-5]\n"));

    assertThat(analysis.nodeCount()).isEqualTo(8);
    assertThat(analysis.largestJob()).isEqualTo(5);
  }

  @Test
  void blocksAreOneIslandAndEachRingIsOne() {
    assertThat(
            fabric(
                    Designs.of(
                        "topology.conf", "BlockName=a Nodes=n[1-4]\nBlockName=b Nodes=n[5-8]\n"))
                .islands())
        .extracting(Island::largestJob)
        .containsExactly(8);
    assertThat(
            fabric(
                    Designs.of(
                        "topology.conf", "RingName=a Nodes=n[1-3]\nRingName=b Nodes=n[4-8]\n"))
                .islands())
        .extracting(Island::name, Island::largestJob)
        .containsExactly(tuple("b", 5), tuple("a", 3));
  }

  private static Fabric fabric(Design design) {
    return analysis(design).standardFabric();
  }

  private static Analysis analysis(Design design) {
    return new Analysis(Cluster.resolve(design, Release.V26_05), design.notes());
  }
}
