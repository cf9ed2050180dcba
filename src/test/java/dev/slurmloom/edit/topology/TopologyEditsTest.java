package dev.slurmloom.edit.topology;

import static dev.slurmloom.edit.Edited.names;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.slurmloom.cluster.topology.Blocks;
import dev.slurmloom.cluster.topology.TopologyKind;
import dev.slurmloom.cluster.topology.TorusPoint;
import dev.slurmloom.design.FileRole;
import dev.slurmloom.edit.EditRefused;
import dev.slurmloom.edit.Edited;
import dev.slurmloom.edit.create.Additions;
import dev.slurmloom.edit.partitions.PartitionEdits;
import dev.slurmloom.release.Release;
import java.util.List;
import org.junit.jupiter.api.Test;

class TopologyEditsTest {
  private static final String SETTINGS = "TopologyPlugin=topology/tree\nNodeName=n[1-9]\n";
  private static final String CONF =
      """
      # leaves
      SwitchName=s1   Nodes=n[1-2] # row A
      SwitchName=s2   Nodes=n3,n4
      SwitchName=top  Switches=s[1-2] LinkSpeed=100
      """;
  private static final String YAML =
      """
      # fabric
      - topology: default # the only one
        tree:
          switches:
            # leaves
            - switch: s1 # row A
              nodes: "n[1-2]"
            - {switch: s2, nodes: n3}
            - switch: top
              children: s[1-2] # both
      """;

  private final Edited conf = Edited.of("slurm.conf", SETTINGS, "topology.conf", CONF);
  private final Edited yaml = Edited.of("slurm.conf", "NodeName=n[1-9]\n", "topology.yaml", YAML);

  @Test
  void aDraftEntersTheFileWithItsFirstNodeInTheStyleOfItsNeighbours() {
    Edited drafted = conf.after(Additions.link("default", names("top"), names("s3"), false));
    assertThat(drafted.text("topology.conf")).isEqualTo(CONF);
    assertThat(
            drafted
                .after(TopologyEdits.moveNodes("default", names("n[4-5]"), "s3"))
                .text("topology.conf"))
        .isEqualTo(
            CONF.replace("n3,n4\n", "n3\nSwitchName=s3   Nodes=n[4-5]\n")
                .replace("s[1-2]", "s[1-3]"));
  }

  @Test
  void anEmptiedLeafLeavesTheFileButKeepsItsLinkAndComment() {
    Edited emptied = conf.after(TopologyEdits.unplaceNodes("default", names("n[1-2]")));
    assertThat(emptied.text("topology.conf"))
        .isEqualTo(
            """
            # leaves
            # row A
            SwitchName=s2   Nodes=n3,n4
            SwitchName=top  Switches=s2 LinkSpeed=100
            """);
    assertThat(
            emptied
                .after(TopologyEdits.moveNodes("default", names("n1"), "s1"))
                .text("topology.conf"))
        .contains("Switches=s[1-2] ");
  }

  @Test
  void nodesAreDealtInEvenRuns() {
    assertThat(
            conf.after(Additions.place("default", names("n[1-8]"), names("s[1-3]")))
                .text("topology.conf"))
        .contains("s1   Nodes=n[1-3] ", "s2   Nodes=n[4-6]\n", "s3   Nodes=n[7-8]\n");
  }

  @Test
  void aCopyHasTheLinksAndTheSpeed() {
    assertThat(conf.after(TopologyEdits.duplicate("default", names("top"))).text("topology.conf"))
        .isEqualTo(CONF + "SwitchName=top2 Switches=s[1-2] LinkSpeed=100\n");
  }

  @Test
  void refusalsSayWhatKindTheyAre() {
    assertThatThrownBy(() -> conf.after(TopologyEdits.link("default", names("s1"), names("top"))))
        .hasFieldOrPropertyWithValue("kind", EditRefused.Kind.CYCLE);
    assertThatThrownBy(() -> conf.after(TopologyEdits.link("default", names("s1"), names("s2"))))
        .hasFieldOrPropertyWithValue("kind", EditRefused.Kind.CHILD_UNDER_LEAF);
    assertThat(conf.refusal(TopologyEdits.moveNodes("default", names("n9"), "top")))
        .contains("either nodes or switches");
    assertThat(conf.refusal(TopologyEdits.rename("default", "s1", "s2"))).contains("already");
  }

  @Test
  void switchesCanSwapOrShiftTheirNames() {
    assertThat(
            conf.after(TopologyEdits.rename("default", names("s1,s2"), names("s2,s1")))
                .text("topology.conf"))
        .contains("s2   Nodes=n[1-2] ", "s1   Nodes=n3,n4\n");
    assertThat(conf.refusal(TopologyEdits.rename("default", names("s1,s2"), names("x,top"))))
        .contains("already a switch top");
  }

  @Test
  void hostListFunctionsFollowARenameAndOutliveADelete() {
    Edited site =
        Edited.of(
            "slurm.conf", SETTINGS + "PartitionName=p Nodes=switch{s1}\n", "topology.conf", CONF);
    assertThat(site.after(TopologyEdits.rename("default", "s1", "x")).slurmConf())
        .endsWith("Nodes=switch{x}\n");
    assertThat(site.after(TopologyEdits.delete("default", names("s1"))).slurmConf())
        .endsWith("Nodes=n[1-2]\n");
  }

  @Test
  void aSwitchThatANodeLineMakesCanBeUnlinked() {
    Edited site =
        Edited.of(
                "slurm.conf",
                SETTINGS + "NodeName=x Topology=default:top:made\n",
                "topology.conf",
                CONF)
            .after(TopologyEdits.setParents("default", names("made"), List.of()));
    assertThat(site.cluster().topologies().standard().graph().parents("made")).isEmpty();
  }

  @Test
  void aNodeTakenOutOfItsBlockLosesTheKeyThatPutItThere() {
    Edited site =
        Edited.of(
            "slurm.conf",
            "TopologyPlugin=topology/block\nNodeName=n1\nNodeName=x Topology=default:b\n",
            "topology.conf",
            "BlockName=b Nodes=n1\n");
    assertThat(site.after(TopologyEdits.unplaceNodes("default", names("x"))).slurmConf())
        .endsWith("NodeName=x\n");
    assertThat(site.after(TopologyEdits.delete("default", names("b"))).slurmConf())
        .endsWith("NodeName=x\n");
  }

  @Test
  void yamlKeepsItsCommentsQuotesAndBraces() {
    assertThat(
            yaml.after(
                    TopologyEdits.moveNodes("default", names("n[2,4]"), "s2"),
                    TopologyEdits.rename("default", "s1", "a"))
                .text("topology.yaml"))
        .isEqualTo(
            YAML.replace("n[1-2]", "n1")
                .replace("nodes: n3}", "nodes: \"n[2-4]\"}")
                .replace("switch: s1", "switch: a")
                .replace("s[1-2]", "a,s2"));
    assertThat(yaml.after(TopologyEdits.delete("default", names("s2"))).text("topology.yaml"))
        .isEqualTo(YAML.replace("      - {switch: s2, nodes: n3}\n", "").replace("s[1-2]", "s1"));
  }

  @Test
  void aNameThatYamlWouldTakeForSomethingElseIsQuoted() {
    for (String name : List.of("true", "null", "1e3", "007")) {
      assertThat(
              yaml.after(TopologyEdits.rename("default", "top", name))
                  .cluster()
                  .topologies()
                  .standard()
                  .unit(name))
          .isPresent();
    }
  }

  @Test
  void brokenYamlIsNotEdited() {
    assertThat(
            Edited.of("topology.yaml", "- topology: [\n")
                .refusal(TopologyEdits.addUnits("default", names("s"))))
        .startsWith("Mend topology.yaml");
  }

  @Test
  void conversionCarriesTheComments() {
    Edited converted = conf.after(FormatEdits.convert(FileRole.TOPOLOGY_YAML));
    assertThat(converted.design().has(FileRole.TOPOLOGY_CONF)).isFalse();
    assertThat(converted.text("topology.yaml"))
        .startsWith("# leaves\n")
        .contains("- switch: s1 # row A\n", "- switch: top # LinkSpeed=100\n");
    Edited back = yaml.after(FormatEdits.convert(FileRole.TOPOLOGY_CONF));
    assertThat(back.text("topology.conf"))
        .isEqualTo(
            """
            # fabric
            # the only one
            # leaves
            SwitchName=s1 Nodes=n[1-2] # row A
            SwitchName=s2 Nodes=n3
            SwitchName=top Switches=s[1-2] # both
            """);
    assertThat(back.cluster().topologies().inForce()).isTrue();
  }

  @Test
  void aFormThatCannotBeReadOrCannotSayItAllIsRefused() {
    assertThat(conf.on(Release.V24_11).refusal(FormatEdits.convert(FileRole.TOPOLOGY_YAML)))
        .isEqualTo("Slurm 24.11 does not read topology.yaml, which needs 25.05.");
    assertThat(
            yaml.after(TopologyListEdits.add("other", TopologyKind.FLAT))
                .refusal(FormatEdits.convert(FileRole.TOPOLOGY_CONF)))
        .contains("holds one topology");
  }

  @Test
  void partitionsFollowTheTopologyThatTheyChose() {
    Edited two =
        yaml.after(
            TopologyListEdits.add("racks", TopologyKind.BLOCK),
            TopologyEdits.addLeaf("racks", "b1", names("n[1-4]")),
            BlockEdits.setSizes("racks", List.of(4)),
            PartitionEdits.add("p", names("n1")),
            PartitionEdits.set("p", "Topology", "racks"),
            TopologyListEdits.rename("racks", "nvl"),
            TopologyListEdits.makeDefault("nvl"));
    assertThat(two.slurmConf()).endsWith("Topology=nvl\n");
    assertThat(two.cluster().topologies().standard())
        .isInstanceOfSatisfying(Blocks.class, blocks -> assertThat(blocks.baseSize()).isEqualTo(4));
    Edited one = two.after(TopologyListEdits.delete("nvl"));
    assertThat(one.text("topology.yaml")).isEqualTo(YAML);
    assertThat(one.slurmConf()).doesNotContain("Topology");
  }

  @Test
  void aTorusNeedsANodeInEveryPlace() {
    Edited drafted =
        yaml.after(
            TopologyListEdits.add("t", TopologyKind.TORUS),
            TopologyEdits.addUnits("t", names("cube")));
    assertThat(drafted.refusal(TorusEdits.resize("t", "cube", new TorusPoint(2, 2, 3))))
        .isEqualTo("A 2x2x3 torus needs 12 different nodes, not 9.");
    Edited shaped = drafted.after(TorusEdits.resize("t", "cube", new TorusPoint(2, 2, 2)));
    assertThat(
            shaped.refusal(TorusEdits.setPlacements("t", "cube", List.of(new TorusPoint(3, 1, 1)))))
        .contains("does not fit");
    assertThat(shaped.refusal(TopologyEdits.moveNodes("t", names("n9"), "cube")))
        .startsWith("Every place in a torus");
  }
}
