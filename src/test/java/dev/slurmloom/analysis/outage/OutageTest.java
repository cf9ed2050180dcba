package dev.slurmloom.analysis.outage;

import static org.assertj.core.api.Assertions.assertThat;

import dev.slurmloom.analysis.Analysis;
import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.cluster.topology.TopologyUnit;
import dev.slurmloom.design.Designs;
import dev.slurmloom.workspace.Snapshot;
import java.util.Set;
import org.junit.jupiter.api.Test;

class OutageTest {
  private static final String TWO_PODS =
      """
      SwitchName=l1 Nodes=n[1-4]
      SwitchName=l2 Nodes=n[5-7]
      SwitchName=l3 Nodes=n[8-12]
      SwitchName=pod1 Switches=l[1-2]
      SwitchName=pod2 Switches=l3
      SwitchName=core Switches=pod[1-2]
      """;

  private Analysis analysis = Snapshot.of(Designs.tree("n[1-12]", TWO_PODS)).analysis();

  @Test
  void changesNothingWhileAllIsUp() {
    Outage outage = without("no-such-switch");
    assertThat(outage.down()).isEmpty();
    assertThat(fold(outage.cutOff())).isEmpty();
    assertThat(outage.largestJob()).isEqualTo(12);
    assertThat(outage.largestJob("pod1")).isEqualTo(7);
  }

  @Test
  void losesTheNodesOfAFailedLeaf() {
    Outage outage = without("l1");
    assertThat(fold(outage.lost())).isEqualTo("n[1-4]");
    assertThat(fold(outage.cutOff())).isEqualTo("n[1-4]");
    assertThat(outage.largestJob()).isEqualTo(8);
    assertThat(outage.largestJob("pod1")).isEqualTo(3);
  }

  @Test
  void cutsOffThePodOfAFailedSwitchButKeepsItsLeaves() {
    Outage outage = without("pod1");
    assertThat(fold(outage.lost())).isEmpty();
    assertThat(fold(outage.cutOff())).isEqualTo("n[1-7]");
    assertThat(outage.largestJob()).isEqualTo(5);
    assertThat(outage.largestJob("l1")).isEqualTo(4);
  }

  @Test
  void keepsTheLargestPieceWhenTheTopFails() {
    Outage outage = without("core");
    assertThat(fold(outage.cutOff())).isEqualTo("n[8-12]");
    assertThat(outage.largestJob(analysis.standardFabric().islands().getFirst())).isEqualTo(7);
  }

  @Test
  void losesNothingWhileAnotherSpineStands() {
    analysis =
        Snapshot.of(Designs.tree("n[1-12]", TWO_PODS + "SwitchName=spare Switches=pod[1-2]\n"))
            .analysis();
    assertThat(fold(without("core").cutOff())).isEmpty();
    assertThat(without("core").largestJob()).isEqualTo(12);
  }

  @Test
  void holdsEachPartitionToItsOwnNodesAndLimits() {
    String lines =
        """
        NodeName=n[1-12] CPUs=1
        PartitionName=low Nodes=n[1-8]
        PartitionName=wide Nodes=ALL MinNodes=6
        PartitionName=capped Nodes=ALL MaxNodes=2
        """;
    analysis =
        Snapshot.of(
                Designs.of("slurm.conf", Designs.TREE_SETTINGS + lines, "topology.conf", TWO_PODS))
            .analysis();
    Outage outage = without("pod1");
    assertThat(analysis.cluster().partitions()).map(outage::largestJob).containsExactly(4, 0, 2);
  }

  @Test
  void endsOnACycle() {
    String cycle =
        """
        SwitchName=l1 Nodes=n[1-4]
        SwitchName=l2 Nodes=n[5-6]
        SwitchName=a Switches=b
        SwitchName=b Switches=a,l[1-2]
        """;
    analysis = Snapshot.of(Designs.tree("n[1-6]", cycle)).analysis();
    assertThat(without("l2").largestJob("a")).isEqualTo(4);
    assertThat(fold(without("l2").cutOff())).isEqualTo("n[5-6]");
  }

  @Test
  void losesTheNodesOfAFailedBlock() {
    analysis = Snapshot.of(Designs.sample("nvlink-blocks")).analysis();
    TopologyUnit block = analysis.standardFabric().topology().units().getFirst();
    Outage outage = without(block.name());
    assertThat(outage.cutOff()).isEqualTo(block.nodes());
    assertThat(outage.largestJob()).isPositive().isLessThan(analysis.largestJob());
  }

  private Outage without(String... down) {
    return new Outage(analysis, analysis.standardFabric(), Set.of(down));
  }

  private String fold(NodeSet nodes) {
    return analysis.cluster().nodes().fold(nodes);
  }
}
