package dev.slurmloom.importing;

import static dev.slurmloom.importing.Imports.alone;
import static dev.slurmloom.importing.Imports.into;
import static dev.slurmloom.importing.Imports.lines;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.slurmloom.cluster.nodes.NodeTable;
import dev.slurmloom.design.Design;
import dev.slurmloom.design.Designs;
import dev.slurmloom.release.Release;
import dev.slurmloom.rules.Findings;
import dev.slurmloom.text.SourceText;
import dev.slurmloom.workspace.Snapshot;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ListingImportTest {
  private static String shown(String name, String gres, String version, String partitions) {
    return """
    NodeName=%s Arch=x86_64 CoresPerSocket=8
       CPUAlloc=0 CPUEfctv=32 CPUTot=32 CPULoad=0.01
       AvailableFeatures=ib,avx2
       Gres=%s
       NodeAddr=10.0.0.%s NodeHostName=%1$s Version=%s
       RealMemory=64000 AllocMem=0 FreeMem=60000 Sockets=2 Boards=1
       State=IDLE+DRAIN ThreadsPerCore=2 TmpDisk=0 Weight=1 Owner=N/A MCS_label=N/A
       Partitions=%s
       Reason=MemSpecLimit=9 was wrong [root@2025-01-01T00:00:00]

    """
        .formatted(name, gres, name.substring(1), version, partitions);
  }

  private static final String NODES =
      shown("n1", "(null)", "24.11.5", "cpu,all")
          + shown("n2", "(null)", "24.05.8", "cpu,all")
          + shown("n3", "gpu:a100:4(S:0-1)", "24.11.5", "all");

  private static String slurmd(String name, int memory) {
    return "NodeName=%s CPUs=8 Boards=1 SocketsPerBoard=1 CoresPerSocket=4 ThreadsPerCore=2 RealMemory=%d\n"
        .formatted(name, memory);
  }

  @Test
  void shownNodesGiveHardwarePartitionsAndVersions() {
    Snapshot imported =
        Snapshot.of(
            alone("\uFEFF$ scontrol show nodes\r\n" + NODES.replace("\n", "\r\n")).design());

    assertThat(Designs.text(imported.design(), "slurm.conf"))
        .contains(
            "NodeName=n[1-2] NodeAddr=10.0.0.[1-2] CPUs=32 Boards=1 SocketsPerBoard=2"
                + " CoresPerSocket=8 ThreadsPerCore=2 RealMemory=64000 Features=ib,avx2\n",
            " Gres=gpu:a100:4 ",
            "GresTypes=gpu\n",
            "PartitionName=cpu Nodes=n[1-2] Default=YES\nPartitionName=all Nodes=n[1-3]\n");
    assertThat(imported.release()).isEqualTo(Release.V24_11);
    assertThat(imported.analysis().versions().slurmdOf(1)).isEqualTo(Release.V24_05);
    assertThat(imported.analysis().largestJob()).isEqualTo(3);
    assertThat(alone(NODES.replace("\n   ", " ")).design()).isEqualTo(imported.design());
  }

  @Test
  void shownNodesChangeNothingInTheDesignThatTheyMade() {
    Design made = alone(NODES).design();

    assertThat(into(made, NODES).design()).isEqualTo(made);
  }

  @Test
  void aListingDoesNotRespellGres() {
    Design flagged = alone(shown("n1", "nvme:no_consume:1T,gpu:2", "24.11.5", "all")).design();

    assertThat(into(flagged, shown("n1", "gpu:2,nvme:1024G", "24.11.5", "all")).design())
        .isEqualTo(flagged);
  }

  @Test
  void aRecordThatIsCutShortIsRefused() {
    assertThatThrownBy(() -> alone(NODES.substring(0, NODES.lastIndexOf("RealMemory"))))
        .hasMessageStartingWith("input1:21:")
        .hasMessageContaining("cut short");
  }

  @Test
  void nodesGoInBeforeTheDumpIsMatched() {
    ImportResult imported = alone(Rack.small().print(), NODES);

    assertThat(lines(imported)).containsExactly("SwitchName=leaf1 Nodes=n[1-3]");
    assertThat(Snapshot.of(imported.design()).cluster().topologies().inForce()).isTrue();
  }

  @Test
  void likeNodesFromSlurmdShareTheLowestMemory() {
    String gathered =
        "n1: "
            + slurmd("n1", 31990)
            + "n1: UpTime=3-01:02:03\nn2: "
            + slurmd("n2", 31985)
            + slurmd("n3", 64000);

    Snapshot imported = Snapshot.of(alone(gathered).design());

    assertThat(Designs.text(imported.design(), "slurm.conf"))
        .contains(slurmd("n[1-2]", 31985), slurmd("n3", 64000));
    assertThat(Findings.problems(imported)).isEmpty();
  }

  @Test
  void slurmdKeepsANodeThatTheDesignHasAndAddsTheRest() {
    NodeTable nodes =
        Snapshot.of(
                into(
                        Imports.withNodes("n[1-2] Sockets=4"),
                        slurmd("n2", 16000) + slurmd("n3", 16000))
                    .design())
            .cluster()
            .nodes();

    assertThat(nodes.byHardware().entrySet())
        .extracting(
            type ->
                nodes.fold(type.getValue())
                    + " "
                    + type.getKey().cpus()
                    + " "
                    + type.getKey().realMemory())
        .containsExactly("n[1-2] 4 8000", "n3 8 16000");
  }

  @Test
  void slurmsOwnFilesAreNotForeign() {
    Stream.of(
            "ClusterName=demo\n" + slurmd("n1", 100),
            slurmd("n1", 100) + "PartitionName=all Nodes=ALL\n",
            slurmd("n1", 100) + slurmd("n[2-4]", 100),
            "NodeName=n1 Name=gpu File=/dev/nvidia0\n",
            "SwitchName=a Nodes=n1\nSwitchName=b Level=0 Nodes=n2\n")
        .forEach(
            text -> assertThat(ForeignFile.of(SourceText.ofText("file", text))).as(text).isEmpty());
  }

  @Test
  void shownTopologyLosesTheNodesOfUpperSwitches() {
    assertThat(
            lines(
                alone(
                    """
                    [me@login ~]$ scontrol show topology
                    SwitchName=a Level=0 LinkSpeed=1 Nodes=n[1-2]
                    SwitchName=top Level=1 LinkSpeed=1 Nodes=n[1-2] Switches=a
                    """)))
        .containsExactly("SwitchName=a Nodes=n[1-2]", "SwitchName=top Switches=a");
  }

  @Test
  void tablesAreReadAsSpreadsheetsSaveThem() {
    Stream.of(
            String.join(
                "\r\n",
                "\uFEFFRoom,Switch,Node,Parent",
                "\"B, 2\",leaf 1,\"n[1,2]\",core",
                "B,leaf2,n3,core",
                ",,,",
                ""),
            "sep=;\nnode;switch;parent\nn1;leaf-1;core\nn2;leaf-1;\nn3;leaf2;core\n",
            "n1\tleaf-1\nn2\tleaf-1\nn3\tleaf2\tcore\n\tleaf-1\tcore\n")
        .forEach(
            table ->
                assertThat(lines(alone(table)))
                    .as(table)
                    .containsExactly(
                        "SwitchName=leaf-1 Nodes=n[1-2]",
                        "SwitchName=leaf2 Nodes=n3",
                        "SwitchName=core Switches=leaf2,leaf-1"));
  }

  @Test
  void aTableWithACycleIsRefusedAtItsRow() {
    assertThatThrownBy(() -> alone("node,switch,parent\nn1,a,b\n,b,a\n"))
        .hasMessageStartingWith("input1:3:")
        .hasMessageContaining("cycle");
  }
}
