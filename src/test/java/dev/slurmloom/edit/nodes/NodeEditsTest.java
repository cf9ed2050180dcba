package dev.slurmloom.edit.nodes;

import static dev.slurmloom.edit.Edited.names;
import static org.assertj.core.api.Assertions.assertThat;

import dev.slurmloom.edit.Edited;
import dev.slurmloom.edit.create.Additions;
import dev.slurmloom.edit.splice.NewNames;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NodeEditsTest {
  private final Edited site =
      Edited.of(
          "slurm.conf",
          """
          SuspendExcNodes=n[1-2]:1
          NodeName=n[1-4] NodeAddr=a[1-4] Gres=gpu:1
          DownNodes=n2 State=DOWN
          NodeSet=pair Nodes=n[1-2]
          PartitionName=p Nodes=n[2-3] AllocNodes=n2
          """,
          "gres.conf",
          "NodeName=n[1-4] Name=gpu File=/dev/nvidia0\n",
          "topology.conf",
          """
          SwitchName=a Nodes=n2 # lone
          SwitchName=b Nodes=n[1,3-4]
          SwitchName=top Switches=a,b
          """);

  @Test
  void aRenameReachesEveryFile() {
    Edited renamed = site.after(NodeEdits.rename("n2", "x"));
    assertThat(renamed.slurmConf())
        .isEqualTo(
            """
            SuspendExcNodes=n1,x:1
            NodeName=n1,x,n[3-4] NodeAddr=a[1-4] Gres=gpu:1
            DownNodes=x State=DOWN
            NodeSet=pair Nodes=n1,x
            PartitionName=p Nodes=x,n3 AllocNodes=x
            """);
    assertThat(renamed.text("gres.conf")).startsWith("NodeName=n1,x,n[3-4] ");
    assertThat(renamed.text("topology.conf")).startsWith("SwitchName=a Nodes=x # lone\n");
  }

  @Test
  void aDeleteReachesEveryFileButNeverLetsEveryHostSubmit() {
    Edited deleted = site.after(NodeEdits.delete(names("n2")));
    assertThat(deleted.slurmConf())
        .isEqualTo(
            """
            SuspendExcNodes=n1:1
            NodeName=n[1,3-4] NodeAddr=a[1,3-4] Gres=gpu:1
            NodeSet=pair Nodes=n1
            PartitionName=p Nodes=n3 AllocNodes=n2
            """);
    assertThat(deleted.text("gres.conf")).startsWith("NodeName=n[1,3-4] ");
    assertThat(deleted.text("topology.conf"))
        .isEqualTo("# lone\nSwitchName=b Nodes=n[1,3-4]\nSwitchName=top Switches=b\n");
  }

  @Test
  void copiesGetTheirModelsGresAndPartitionsButNoAddress() {
    Edited grown =
        site.after(Additions.nodesLike("default", names("n[3-4]"), "n[5-8]", names("c")));
    assertThat(grown.slurmConf())
        .contains(
            "NodeName=n[5,7] Gres=gpu:1\n", "NodeName=n[6,8] Gres=gpu:1\n", "p Nodes=n[2-3,5,7] ");
    assertThat(grown.text("gres.conf")).startsWith("NodeName=n[1-8] ");
    assertThat(grown.text("topology.conf"))
        .contains("SwitchName=c Nodes=n[5-8]\n", "Switches=a,b,c\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "n[4-5]|already has n4",
        "pair|already has pair",
        "ALL|meaning of its own",
        "''|Give the nodes",
        "n[5-|not a host list",
        "a=b|cannot be a name",
        "m[1-2000000]|m[1-2000000]"
      })
  void unusableNamesAreRefused(String hostlist, String reason) {
    assertThat(site.refusal(NodeEdits.add(hostlist, Map.of(), List.of())))
        .contains(reason)
        .endsWith(".");
  }

  @Test
  void numberingContinuesAfterTheHighestOfEachPrefix() {
    assertThat(NewNames.following(names("n[08,10],g9,login"), names("n08,g9,n10,login,login")))
        .isEqualTo(names("n11,g10,n12,login2,login3"));
  }

  @Test
  void withNoSlurmConfNewNodesGoStraightOnALeaf() {
    Edited alone = Edited.of("topology.conf", "SwitchName=a Nodes=n1\n");
    NodeSpec nothing = new NodeSpec(Map.of(), Map.of());
    assertThat(
            alone
                .after(Additions.nodes("default", "n[2-3]", nothing, List.of(), names("a")))
                .text("topology.conf"))
        .isEqualTo("SwitchName=a Nodes=n[1-3]\n");
    assertThat(alone.refusal(Additions.nodes("default", "n2", nothing, List.of(), List.of())))
        .startsWith("Name a leaf");
  }
}
