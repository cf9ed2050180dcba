package dev.slurmloom.importing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.slurmloom.cluster.topology.Topology;
import dev.slurmloom.design.Design;
import dev.slurmloom.design.DesignFile;
import dev.slurmloom.design.Designs;
import dev.slurmloom.design.FileRole;
import dev.slurmloom.release.Release;
import dev.slurmloom.workspace.Snapshot;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** An import changes only the fabric that it shows. */
class OtherFabricsTest {
  private static final String NODES = "n[1-12],e[1-4]";
  private static final String IB =
      """
      SwitchName=ib1 Nodes=n[1-5] # row A
      SwitchName=ib2 Nodes=n[6-8]
      SwitchName=ibtop Switches=ib[1-2]
      """;
  private static final String ETHERNET =
      """

      # Ethernet, kept by hand
      SwitchName=eth1 Nodes=e[1-2] LinkSpeed=10
      SwitchName=eth2 Nodes=e[3-4]
      SwitchName=ethtop Switches=eth[1-2]
      """;
  private static final String DUMP = Rack.small().print();

  /** Imports twice, as the second time must change nothing. */
  private static Design imported(Design design, String input) {
    Design once = Imports.into(design, input).design();
    assertThat(Imports.into(once, input).design()).isEqualTo(once);
    return once;
  }

  private static String imported(String topology, String input) {
    return Designs.text(imported(Designs.tree(NODES, topology), input), "topology.conf");
  }

  @Test
  void dumpsTablesAndListingsLeaveAnotherFabricAsItIsWritten() {
    for (String input :
        List.of(
            DUMP,
            "node,switch,parent\nn[1-4],leaf1,spine1\nn[5-8],leaf2,spine1\n",
            """
            SwitchName=leaf1 Level=0 LinkSpeed=1 Nodes=n[1-4]
            SwitchName=leaf2 Level=0 LinkSpeed=1 Nodes=n[5-8]
            SwitchName=spine1 Level=1 LinkSpeed=1 Nodes=n[1-8] Switches=leaf[1-2]
            """)) {
      assertThat(imported(IB + ETHERNET, input))
          .endsWith(ETHERNET)
          .contains("leaf1 Nodes=n[1-4]\n", "leaf2 Nodes=n[5-8]\n", "spine1 Switches=leaf[1-2]\n")
          .doesNotContain("ib");
    }
  }

  @Test
  void nodesAndRacksThatAreSwitchedOffStayJoined() {
    String held =
        """
        SwitchName=ib1 Nodes=n[1-4,9]
        SwitchName=ib2 Nodes=n[5-8]
        SwitchName=ib3 Nodes=n[10-12]
        SwitchName=ibtop Switches=ib[1-3]
        """;

    assertThat(imported(held, DUMP))
        .contains("leaf1 Nodes=n[1-4,9]\n", "ib3 Nodes=n[10-12]\n", "ibtop Switches=ib3,spine1\n");
  }

  @Test
  void aSharedTopSwitchStillJoinsBothFabrics() {
    assertThat(imported(IB + ETHERNET + "SwitchName=root Switches=ibtop,ethtop\n", DUMP))
        .contains(ETHERNET, "root Switches=ethtop,spine1\n");
  }

  @Test
  void theOtherFabricKeepsItsNames() {
    String clashing = ETHERNET.replace("ethtop", "spine1").replace("eth", "leaf");

    for (String input :
        List.of(DUMP, "node,switch,parent\nn[1-4],leaf1,spine1\nn[5-8],leaf2,spine1\n")) {
      assertThat(imported(IB + clashing, input))
          .endsWith(clashing)
          .contains("leaf1-2 Nodes=n[1-4]\n", "spine1-2 Switches=");
    }
  }

  @Test
  void aSecondFabricOverTheSameNodesStays() {
    String everyNode = "SwitchName=lan Nodes=n[1-8],e[1-4]\n";

    assertThat(imported(everyNode + IB, DUMP)).startsWith(everyNode).doesNotContain("ibtop");
  }

  @Test
  void aTableOfSomeNodesMovesJustThose() {
    assertThat(imported(IB + ETHERNET, "node,switch\nn6,ib1\nn9,ib1\n"))
        .isEqualTo(IB.replace("n[1-5]", "n[1-6,9]").replace("n[6-8]", "n[7-8]") + ETHERNET);
  }

  @Test
  void inTopologyYamlTheTreeOfTheSameNodesChanges() {
    String lan =
        """
        - topology: lan
          cluster_default: true
          tree:
            switches:
              - switch: eth # by hand
                nodes: n[1-8],e[1-4]
        - topology: fast
          cluster_default: false
          tree:
            switches:
              # storage
              - switch: other
                nodes: e[1-2]
        """;
    Design held =
        Imports.withNodes(NODES)
            .with(
                DesignFile.of(
                    FileRole.TOPOLOGY_YAML, lan + "      - switch: old\n        nodes: n[1-8]\n"));
    String listing =
        """
        %YAML 1.1
        ---
        - topology: fast
          cluster_default: false
          block: {}
          tree:
            switches:
            - switch: leaf1
              nodes: n[1-8]
        """;

    for (String input : List.of(DUMP, listing)) {
      assertThat(Designs.text(imported(held, input), "topology.yaml"))
          .startsWith(lan)
          .contains("leaf1")
          .doesNotContain("old");
    }
  }

  @Test
  void noRandomImportLosesANodeOrBreaksTheTree() {
    Random random = new Random(11);
    for (int round = 0; round < 150; round++) {
      String held =
          IB
              + "SwitchName=ib3 Nodes=n[9-12]\nSwitchName=pod Switches=ib[2-3]\n"
              + ETHERNET
              + "SwitchName=root Switches=pod,ibtop,ethtop\n";
      List<String> names =
          new ArrayList<>(List.of("ib1", "ib2", "ib3", "ibtop", "pod", "root", "eth1", "a", "b"));
      Collections.shuffle(names, random);
      Rack rack = new Rack();
      StringBuilder table = new StringBuilder("node,switch,parent\n");
      for (int node = 1; node <= 12; node += 1 + random.nextInt(3)) {
        String leaf = names.get(random.nextInt(3));
        rack.hosts(leaf, "n" + node);
        table.append("n" + node + "," + leaf + "," + names.get(3) + "\n");
      }
      rack.mesh(names.get(3), String.join(",", names.subList(0, 3)));
      String input = round % 2 == 0 ? rack.print() : table.toString();

      Snapshot after = Snapshot.of(Imports.into(Designs.tree(NODES, held), input).design());

      String text = Designs.text(after.design(), "topology.conf");
      Topology tree = after.cluster().topologies().standard();
      assertThat(after.report().loads()).as(table + text).isTrue();
      assertThat(tree.covered().size()).as(table + text).isEqualTo(16);
      assertThat(tree.units().stream().mapToInt(unit -> unit.nodes().size()).sum())
          .as(table + text)
          .isEqualTo(16);
      assertThat(text).as(table + text).contains("SwitchName=eth1 Nodes=e[1-2] LinkSpeed=10\n");
      assertThat(after.analysis().largestJob()).as(round + " " + table + text).isEqualTo(16);
    }
  }

  @Test
  void aTreeGoesBesideBlocksOrIsRefused() {
    Design tree = Designs.tree(NODES, "BlockName=rack1 Nodes=n[1-8]\n");
    Design blocks =
        tree.with(
            DesignFile.of(
                FileRole.SLURM_CONF,
                Designs.text(tree, "slurm.conf").replace("topology/tree", "topology/block")));

    assertThat(Designs.text(imported(blocks, DUMP), "topology.yaml")).contains("rack1", "leaf1");
    assertThatThrownBy(
            () -> Imports.into(blocks.withNotes(notes -> notes.withRelease(Release.V24_11)), DUMP))
        .hasMessageContaining("Keeping both needs topology.yaml");
  }
}
