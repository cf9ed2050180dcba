package dev.slurmloom.edit.clipboard;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.design.Design;
import dev.slurmloom.design.Designs;
import dev.slurmloom.edit.topology.SideEffects;
import dev.slurmloom.workspace.Snapshot;
import java.util.List;
import org.junit.jupiter.api.Test;

class PasteTest {
  private static final Design GPUS =
      Designs.of(
          "slurm.conf",
          """
          ClusterName=a
          SlurmctldHost=head
          TopologyPlugin=topology/tree
          GresTypes=gpu
          NodeName=DEFAULT CPUs=8
          NodeName=g[1-4] NodeAddr=10.0.0.[1-4] Gres=gpu:2 Features=a,b
          PartitionName=DEFAULT MaxTime=60
          PartitionName=gpu Nodes=g[1-4] Default=YES
          """,
          "gres.conf",
          "Name=gpu File=/dev/nvidia[0-1]\n",
          "topology.conf",
          """
          SwitchName=leaf1 Nodes=g[1-2]
          SwitchName=leaf2 Nodes=g[3-4] LinkSpeed=100
          SwitchName=top Switches=leaf[1-2]
          """);

  private static String copy(Design design, String unit, String... partitions) {
    Cluster cluster = Snapshot.of(design).cluster();
    return CopiedLines.of(
        cluster,
        cluster.topologies().standard(),
        List.of(unit),
        NodeSet.EMPTY,
        List.of(partitions));
  }

  private static Paste plan(Design design, String text) {
    return new Paste(Snapshot.of(design).cluster(), "default", text, List.of());
  }

  private static Design paste(Design design, String text) {
    return Snapshot.of(design).apply(plan(design, text).edit()).design();
  }

  @Test
  void copiedLinesStandAlone() {
    assertThat(copy(GPUS, "leaf2", "gpu"))
        .isEqualTo(
            """
            # slurm.conf
            NodeName=g[3-4] NodeAddr=10.0.0.[3-4] Gres=gpu:2 Features=a,b CPUs=8
            PartitionName=gpu Nodes=g[1-4] Default=YES MaxTime=60
            # gres.conf
            NodeName=g[3-4] Name=gpu File=/dev/nvidia[0-1]
            # topology.conf
            SwitchName=leaf2 Nodes=g[3-4] LinkSpeed=100
            """);
  }

  @Test
  void aCopyInItsOwnDesignGetsItsParentsAndPartitionsButNotItsAddresses() {
    Design after = paste(GPUS, copy(GPUS, "leaf2"));
    assertThat(Designs.text(after, "slurm.conf"))
        .contains("NodeName=g[5-6] Gres=gpu:2", "PartitionName=gpu Nodes=g[1-6]");
    assertThat(Designs.text(after, "topology.conf"))
        .contains("SwitchName=leaf3 Nodes=g[5-6] LinkSpeed=100", "Switches=leaf[1-3]");
    assertThat(after.file("gres.conf")).isEqualTo(GPUS.file("gres.conf"));
  }

  @Test
  void inAnotherDesignTakenNamesAreNumberedOnInEveryLine() {
    Design other = Designs.tree("g[1-2]", "SwitchName=leaf1 Nodes=g[1-2]\n");
    Design after = paste(other, copy(GPUS, "top", "gpu"));
    assertThat(Designs.text(after, "topology.conf"))
        .contains(
            "SwitchName=leaf1 Nodes=g[1-2]",
            "SwitchName=leaf3 Nodes=g[5-6]",
            "SwitchName=leaf2 Nodes=g[3-4]",
            "SwitchName=top Switches=leaf[2-3]");
    assertThat(Designs.text(after, "slurm.conf"))
        .contains("GresTypes=gpu", "PartitionName=gpu Nodes=g[3-6] MaxTime=60")
        .doesNotContain("NodeAddr");
    assertThat(Designs.text(after, "gres.conf"))
        .isEqualTo("NodeName=g[3-6] Name=gpu File=/dev/nvidia[0-1]\n");
  }

  @Test
  void whatTheLinesDoNotShowIsSaidFirst() {
    assertThat(
            plan(GPUS, "ClusterName=b\r\nnodename=x1 RealMemory=9\r\nSwitchName=s Nodes=g1\r\n")
                .cautions())
        .containsExactly(
            "NodeName=DEFAULT adds CPUs=8 to the pasted lines.",
            "The lines move g1. They leave leaf1.",
            "Not pasted: ClusterName=b.");
  }

  @Test
  void textThatCannotBeTakenIsRefusedWithTheCause() {
    assertThatThrownBy(() -> plan(GPUS, "hello")).hasMessageContaining("no NodeName=");
    assertThatThrownBy(() -> plan(GPUS, "\nBlockName=b Nodes=g1"))
        .hasMessageContaining("Line 2")
        .hasMessageContaining("tree");
    assertThatThrownBy(() -> plan(GPUS, "NodeName=x1\nNodeName=x1")).hasMessageContaining("twice");
    assertThatThrownBy(() -> paste(GPUS, "SwitchName=a Switches=b\nSwitchName=b Switches=a"))
        .hasMessageContaining("cycle");
  }

  @Test
  void nodesPastedOnALeafAreCabledLikeItsOthers() {
    Snapshot before = Snapshot.of(Designs.sample("gpu-pod"));
    Paste paste = new Paste(before.cluster(), "default", "NodeName=new[1-2]", List.of("eth5"));
    Snapshot after = before.apply(paste.edit());
    assertThat(paste.summary()).isEqualTo("Pasted new[1-2]. The nodes are under eth5.");
    assertThat(SideEffects.between(before.cluster(), after.cluster(), "default"))
        .containsExactly("Recabled to match: 2 cables added.");
  }

  @Test
  void aPastedIslandIsSaidToHaveNoCables() {
    Design pod = Designs.sample("gpu-pod");
    Snapshot before = Snapshot.of(pod);
    Snapshot after = before.apply(plan(pod, copy(pod, "eth5")).edit());
    assertThat(SideEffects.between(before.cluster(), after.cluster(), "default"))
        .containsExactly("No cables were laid for cpu[021-040]: wire them in the Cabling view.");
  }
}
