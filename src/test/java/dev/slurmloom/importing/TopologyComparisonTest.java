package dev.slurmloom.importing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.design.Designs;
import dev.slurmloom.importing.compare.TopologyComparison;
import dev.slurmloom.importing.compare.TopologyMismatch;
import dev.slurmloom.importing.tree.ImportOptions;
import dev.slurmloom.workspace.Snapshot;
import org.junit.jupiter.api.Test;

class TopologyComparisonTest {
  private static final String LEAVES = "SwitchName=x Nodes=n[1-4]\nSwitchName=y Nodes=n[5-8]\n";
  private static final String TOP = "SwitchName=top Switches=x,y\n";

  private static TopologyComparison compare(String nodes, String topology, Rack rack) {
    Cluster cluster = Snapshot.of(Designs.tree(nodes, topology)).cluster();
    return TopologyComparison.of(
        cluster, Imports.of(ImportOptions.NONE, rack.print()).cabled(cluster));
  }

  @Test
  void switchesAreMatchedByTheirHosts() {
    TopologyComparison comparison =
        compare("n[1-8]", LEAVES + TOP, Rack.small().hosts("leaf2", "oss[1-2]"));

    assertThat(comparison.agrees()).isTrue();
    assertThat(comparison.blocking())
        .extracting(leaf -> leaf.leaf() + " " + leaf.ratio())
        .containsExactly("x 2:1", "y 3:1");
  }

  @Test
  void aNodeOnAnotherLeaf() {
    assertThat(
            compare(
                    "n[1-8]",
                    "SwitchName=x Nodes=n[1-5]\nSwitchName=y Nodes=n[6-8]\n" + TOP,
                    Rack.small())
                .mismatches())
        .extracting(TopologyMismatch::message)
        .containsExactly("n5 is under x but cabled to y (leaf2 in the dump)");
  }

  @Test
  void aStorageRailHidesNoStrayNode() {
    assertThat(
            compare(
                    "n[1-8]",
                    "SwitchName=x Nodes=n[1-5]\nSwitchName=y Nodes=n[6-8]\n" + TOP,
                    Rack.small().hosts("store", "n[1-8]", "mlx5_9"))
                .mismatches())
        .extracting(TopologyMismatch::message)
        .containsExactly("n5 is under x but cabled to y (leaf2 in the dump)");
  }

  @Test
  void aRootOverFabricsWithNoCableBetweenThem() {
    assertThat(
            compare("n[1-8]", LEAVES + TOP, new Rack().hosts("a", "n[1-4]").hosts("b", "n[5-8]"))
                .mismatches())
        .extracting(TopologyMismatch::message)
        .containsExactly("top joins 2 fabrics with no cable between them: x | y");
  }

  @Test
  void cabledLeavesWithNoRoot() {
    assertThat(compare("n[1-8]", LEAVES, Rack.small()).mismatches())
        .extracting(TopologyMismatch::kind)
        .containsExactly(TopologyMismatch.Kind.MISSING_JOIN);
  }

  @Test
  void hostsAbsentOnEitherSide() {
    assertThat(
            compare(
                    "n[1-9]",
                    "SwitchName=x Nodes=n[1-4,9]\nSwitchName=y Nodes=n[5-7]\n" + TOP,
                    Rack.small().hosts("leaf1", "oss1"))
                .mismatches())
        .extracting(mismatch -> mismatch.kind() + " " + mismatch.nodes())
        .containsExactly("NOT_IN_TOPOLOGY [n8]", "NOT_IN_DUMP [n9]", "UNKNOWN_HOST [oss1]");
  }
}
