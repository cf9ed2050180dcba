package dev.slurmloom.cluster.topology;

import static org.assertj.core.api.Assertions.assertThat;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.topology.TopologyVertex.LeftOut;
import dev.slurmloom.cluster.topology.TopologyVertex.NodesOn;
import dev.slurmloom.cluster.topology.TopologyVertex.Unit;
import dev.slurmloom.design.Designs;
import dev.slurmloom.release.Release;
import java.util.Set;
import org.jgrapht.Graphs;
import org.junit.jupiter.api.Test;

class TopologyGraphTest {
  private static final String TREE =
      """
      SwitchName=a Nodes=n[1-2]
      SwitchName=b Nodes=n[2-3]
      SwitchName=x Switches=a,ghost
      SwitchName=y Switches=b,ghost
      """;

  private final Cluster cluster = Cluster.resolve(Designs.tree("n[1-5]", TREE), Release.newest());
  private final Topology tree = cluster.topologies().standard();

  private Topology after(String topologyConf) {
    return cluster.after(Designs.tree("n[1-5]", topologyConf)).topologies().standard();
  }

  @Test
  void groupsOfNodesAreVerticesAndLeftOutOnesHangOnNothing() {
    assertThat(Graphs.successorListOf(tree.graph().asGraph(), new Unit("a")))
        .containsExactly(new NodesOn("a"));
    assertThat(tree.graph().asGraph().degreeOf(LeftOut.NODES)).isZero();
    assertThat(cluster.nodes().fold(tree.nodesIn(LeftOut.NODES))).isEqualTo("n[4-5]");
  }

  @Test
  void neitherASharedNodeNorAnUndefinedChildJoinsIslands() {
    assertThat(tree.islands()).containsExactly(Set.of("a", "x"), Set.of("b", "y"));
    assertThat(tree.graph().parents("ghost")).containsExactly("x", "y");
    assertThat(after("SwitchName=x Switches=ghost\nSwitchName=y Switches=ghost\n").islands())
        .hasSize(2);
  }

  @Test
  void aSwitchThatIsDownBreaksACycle() {
    Topology looped = after(TREE.replace("a,ghost", "a,y").replace("b,ghost", "b,x"));
    assertThat(looped.graph().cycles()).containsExactly(Set.of("x", "y"));
    assertThat(looped.under("x").size()).isEqualTo(3);
    assertThat(looped.reachWithout(Set.of("y"), cluster.nodes().all()))
        .containsEntry("x", looped.under("a"))
        .doesNotContainKey("y");
  }

  @Test
  void theGraphIsReusedWhileOnlyNodesMove() {
    Topology moved = after(TREE.replace("n[2-3]", "n[3-5]"));
    assertThat(moved.graph()).isSameAs(tree.graph());
    assertThat(cluster.nodes().fold(moved.under("y"))).isEqualTo("n[3-5]");
    assertThat(after(TREE.replace("a,ghost", "a,b")).graph().parents("b"))
        .containsExactly("x", "y");
  }
}
