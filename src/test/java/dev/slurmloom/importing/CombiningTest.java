package dev.slurmloom.importing;

import static dev.slurmloom.importing.Imports.into;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.slurmloom.cluster.topology.TopologyUnit;
import dev.slurmloom.design.Design;
import dev.slurmloom.design.DesignFile;
import dev.slurmloom.design.Designs;
import dev.slurmloom.design.FileRole;
import dev.slurmloom.importing.tree.ImportOptions;
import dev.slurmloom.rules.Findings;
import dev.slurmloom.workspace.Snapshot;
import dev.slurmloom.workspace.fix.ImportPreview;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;

/**
 * An import replaces the fabric that it shows, switches the topology on, and keeps everything else.
 */
class CombiningTest {
  private static final String DUMP = Rack.small().print();

  @Test
  void slurmConfGainsOnlyThePlugin() {
    Design before = Imports.withNodes("n[1-9]");

    ImportPreview preview =
        ImportPreview.of(Imports.of(ImportOptions.NONE, DUMP), Snapshot.of(before));

    assertThat(
            Designs.text(preview.after().design(), "slurm.conf")
                .replace("TopologyPlugin=topology/tree\n", ""))
        .isEqualTo(Designs.text(before, "slurm.conf"));
    assertThat(preview.partitions())
        .containsExactly(new ImportPreview.PartitionRow("all", 9, OptionalInt.of(9), 8));
  }

  @Test
  void theFileKeepsItsHeadingAndLineEndsAndASecondImportChangesNothing() {
    Design before =
        Designs.tree(
            "n[1-8]", "# Ansible managed\r\n\r\n# old rack\r\nSwitchName=old Nodes=n[1-8]\r\n");

    Design after = into(before, DUMP).design();

    assertThat(Designs.text(after, "topology.conf"))
        .startsWith("# Ansible managed\r\n\r\n# 0x")
        .endsWith("leaf[1-2]\r\n")
        .doesNotContain("old");
    assertThat(into(after, DUMP).design()).isEqualTo(after);
  }

  @Test
  void aPartitionThatNamedAnOldSwitchKeepsItsNodes() {
    String conf =
        Designs.text(Designs.tree("n[1-8]", ""), "slurm.conf")
            + "PartitionName=few Nodes=switch{leaf1}\n";
    Design before =
        Designs.of("slurm.conf", conf, "topology.conf", "SwitchName=leaf1 Nodes=n[1-2]\n");

    assertThat(Designs.text(into(before, DUMP).design(), "slurm.conf"))
        .contains("PartitionName=few Nodes=n[1-2]\n");
  }

  @Test
  void inTopologyYamlOnlyTheTreeChanges() {
    String other = "# for the racks\n- topology: racks\n  cluster_default: false\n  flat: true\n";
    Design before =
        Imports.withNodes("n[1-8]")
            .with(
                DesignFile.of(
                    FileRole.TOPOLOGY_YAML,
                    """
                    - topology: ib
                      tree:
                        switches:
                          - switch: old
                            nodes: n[1-8]
                      cluster_default: true
                    """
                        + other));

    Snapshot after = Snapshot.of(into(before, DUMP).design());

    assertThat(Designs.text(after.design(), "topology.yaml"))
        .endsWith("\n  cluster_default: true\n" + other);
    assertThat(after.cluster().topologies().standard().units())
        .extracting(TopologyUnit::name)
        .containsExactly("leaf1", "leaf2", "spine1");
    assertThat(after.design().has(FileRole.TOPOLOGY_CONF)).isFalse();
    assertThat(Findings.problems(after)).isEmpty();
  }

  @Test
  void filesThatDoNotGoTogetherAreRefused() {
    assertThatThrownBy(() -> Imports.alone(DUMP, "node,switch\nn1,a\n"))
        .hasMessageStartingWith("input2: is a second topology");
    assertThatThrownBy(() -> Imports.alone("0x00aa000000000010 \"n1\"\n"))
        .hasMessageStartingWith("input1: is a node-name map");
  }
}
