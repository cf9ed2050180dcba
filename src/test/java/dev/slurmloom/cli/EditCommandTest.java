package dev.slurmloom.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.slurmloom.disk.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

class EditCommandTest {
  @TempDir private Path folder;
  private Path site = Path.of("");

  private void open(String sample) {
    site = Folders.copyOfSample(sample, folder);
  }

  private Run edit(String words) {
    return Run.of(Stream.concat(Stream.of("edit", site), Stream.of(words.split(" "))).toArray());
  }

  /** Writes the edit, and holds that asking again changes nothing. */
  private Run made(String words) {
    Run first = edit("--write " + words);
    assertThat(first.status()).as(first.err() + first.out()).isZero();
    assertThat(first.err()).contains("wrote");
    Map<String, String> once = Folders.contents(site);
    Run second = edit(words + " --write --format json");
    assertThat(second.status()).as(second.err()).isZero();
    assertThat(second.json().get("changed").asBoolean()).isFalse();
    assertThat(Folders.contents(site)).isEqualTo(once);
    return first;
  }

  private String refused(String words) {
    Map<String, String> before = Folders.contents(site);
    Run run = edit("--write " + words);
    assertThat(run.status()).as(run.err()).isEqualTo(ExitStatus.TROUBLE);
    assertThat(run.out()).isEmpty();
    assertThat(Folders.contents(site)).isEqualTo(before);
    return run.err();
  }

  private String text(String file) {
    return Objects.requireNonNull(Folders.contents(site).get(file));
  }

  @Test
  void showsThePatchAndItsMeaningAndWritesOnlyWhenTold() {
    open("campus");
    Map<String, String> before = Folders.contents(site);
    String words = "add-nodes gpu[15-20] --like gpu01 --leaf ib-leaf7";
    assertThat(edit(words).out())
        .contains("+SwitchName=ib-leaf7 Nodes=gpu[17-20]", "-N16 → -N20", "takes a reconfigure");
    JsonNode json = edit("--format json " + words).json();
    assertThat(json.get("changed").asBoolean()).isTrue();
    assertThat(json.get("written").asBoolean()).isFalse();
    assertThat(json.get("activation").asString()).isEqualTo("reconfigure");
    assertThat(json.get("files").toString())
        .isEqualTo("[\"gres.conf\",\"slurm.conf\",\"topology.conf\"]");
    assertThat(Folders.contents(site)).isEqualTo(before);

    made(words);
    assertThat(text("gres.conf")).contains("NodeName=gpu[01-20] Name=gpu");
    assertThat(text("slurm.conf")).contains("PartitionName=gpu Nodes=gpu[01-20]");
    assertThat(text("topology.conf"))
        .contains(
            "ib-pod2 Switches=ib-leaf[4-7]", "ib-leaf6 Nodes=gpu[01-16]\nSwitchName=ib-leaf7 ");
  }

  @Test
  void aNewErrorBlocksUnlessForcedAndAnOldOneDoesNot() {
    open("campus");
    Map<String, String> before = Folders.contents(site);
    Run run = edit("remove ib-leaf2 --write --format json");
    assertThat(run.status()).isEqualTo(ExitStatus.NOT_FINE);
    assertThat(run.json().get("blocked").asBoolean()).isTrue();
    assertThat(run.json().get("changed").asBoolean()).isFalse();
    assertThat(run.json().get("newFindings").toString()).contains("unplaced-nodes");
    assertThat(Folders.contents(site)).isEqualTo(before);
    made("rename cn161 spare1");
    made("remove ib-leaf2 --force");
  }

  @Test
  void switchesAreAddedFilledAndLinked() {
    open("campus");
    assertThat(refused("add-switch ib-leaf7 --under ib-pdo2")).contains("no switch ib-pdo2");
    made("add-switch ib-leaf7 --under ib-pod2");
    made("move cn[161-166] --to ib-leaf7");
    made("link ib-leaf7 ib-pod1");
    made("unlink ib-leaf7 ib-pod2");
    assertThat(text("topology.conf"))
        .contains(
            "ib-leaf7 Nodes=cn[161-166]",
            "ib-pod1 Switches=ib-leaf[1-3,7]",
            "ib-pod2 Switches=ib-leaf[4-6]");
    assertThat(refused("link ib-core ib-pod1")).contains("cycle");
    assertThat(refused("move cn999 --to ib-leaf1")).contains("does not define cn999");
  }

  @Test
  void keysAreSetOnNodesPartitionsAndTheCluster() {
    open("campus");
    made("set gpu[01-02] Gres=gpu:h100:8 RealMemory=2T");
    assertThat(text("slurm.conf"))
        .contains("NodeName=gpu[01-02] CoresPerSocket=48 RealMemory=2097152");
    assertThat(text("gres.conf")).contains("NodeName=gpu[03-16]", "NodeName=gpu[01-02]");
    made("set old[01-02] Features+=spare");
    made("set serial Default=YES MaxTime= Nodes-=old40");
    made("set cluster TopologyParam+=TopoOptional MaxJobCount=5000");
    made("add-partition debug --nodes cn[001-004]");
    assertThat(text("slurm.conf"))
        .contains(
            "Features=broadwell,spare",
            "PartitionName=serial Nodes=old[01-39] Default=YES\n",
            "DefMemPerCPU=4000\n",
            "MaxJobCount=5000",
            "PartitionName=debug Nodes=cn[001-004]");
    assertThat(refused("add-partition debug --nodes cn005")).contains("without cn005");
    assertThat(refused("set batch MaxTme=5")).contains("MaxTime");
    assertThat(refused("set batch MaxTime")).contains("is not KEY=VALUE");
    assertThat(refused("set bacth MaxTime=5")).contains("no node or partition bacth");
  }

  @Test
  void aNameWithSeveralMeaningsIsRefusedWithTheList() {
    open("campus");
    made("rename gbe1 serial");
    assertThat(refused("remove serial"))
        .contains("\n  the partition (--kind partition)\n", "\n  the switch of topology default");
    made("remove serial --kind partition");
    made("add-partition cluster --nodes ALL");
    assertThat(refused("set cluster MaxTime=5")).contains("--kind cluster");
    made("set cluster MaxTime=5 --kind partition");
    assertThat(refused("rename cn001,cn002 cn002,cn001")).contains("third name");
    assertThat(refused("rename nothing other")).contains("nothing named nothing");
  }

  @Test
  void acceptingLetsCheckPass() throws IOException {
    open("fat-tree");
    Files.writeString(
        site.resolve("slurm.conf"),
        "MaxJobCount=1000\nMaxJobCount=2000\nKillWait=10\nKillWait=20\n",
        StandardOpenOption.APPEND);
    assertThat(refused("accept repeated-key --reason meant"))
        .contains("--all", "\n  MaxJobCount", "\n  KillWait");
    assertThat(refused("accept repeated-key --reason meant --about Waittime"))
        .contains("No finding of repeated-key is about");
    assertThat(made("accept repeated-key --reason meant --about KillWait").err())
        .doesNotContain("MaxJobCount");
    assertThat(Run.of("check", site, "--fail-on", "warning").status())
        .isEqualTo(ExitStatus.NOT_FINE);
    made("accept repeated-key --reason meant --all");
    assertThat(Run.of("check", site, "--fail-on", "warning").status()).isZero();
    assertThat(refused("accept repeted-key --reason meant")).contains("did you mean repeated-key");
  }

  @Test
  void aFederationIsEditedOneMemberAtATime() {
    open("federation");
    assertThat(refused("set cluster MaxJobCount=5000"))
        .contains("--member cloud", "--member onprem");
    assertThat(made("set cluster MaxJobCount=5000 --member cloud").out())
        .contains("+++ b/cloud/slurm.conf");
    assertThat(edit("set cluster ClusterName=onprem --member cloud").status())
        .isEqualTo(ExitStatus.NOT_FINE);
  }

  @Test
  void blocksRingsAndTorusesAreFoundByTheirNames() {
    open("multi-topology");
    made("add-nodes fpga17 --like fpga16");
    made("move fpga09 --to ring1 --at 0");
    made("move acc32 --to pod1 --at 0");
    made("add-rack nvl5 --like nvl4");
    made("set cluster BlockSizes=8,16 --topology nvlink");
    assertThat(text("topology.yaml"))
        .contains(
            "nodes: fpga[01-17]",
            "nodes: fpga[09,01-08]",
            "nodes: fpga[10-17]",
            "nodes: acc[32,02-31,01]",
            "- block: nvl5\n        nodes: gpu[33-40]",
            "nodes: gpu[01-40]",
            "block_sizes: [8, 16]");
    assertThat(refused("add-nodes acc33 --like acc01 --leaf pod1")).contains("no free place");
    assertThat(refused("add-switch x --topology nvlnk")).contains("fabric, nvlink, loops");
  }

  @Test
  void aNewLeafIsWrittenBesideItsSiblingsAndLeavesNoNote() {
    open("campus");
    assertThat(made("add-rack ib-leaf7 --like ib-leaf5").err())
        .contains("wrote slurm.conf, topology.conf\n");
    assertThat(text("topology.conf")).contains("gpu[01-16]\nSwitchName=ib-leaf7 Nodes=cn[167-198]");
  }

  @Test
  void aRackOnATreeAloneMayBeLargerThanItsModel() {
    open("fat-tree");
    made("add-rack ib-leaf9 --like ib-leaf7 --nodes 32");
    assertThat(text("topology.conf"))
        .contains("ib-leaf9 Nodes=n[141-172]", "ib-spine4 Switches=ib-leaf[1-9]");
    assertThat(refused("add-rack ib-leaf9 --nodes x[1-4]")).contains("already has ib-leaf9");
  }

  @Test
  void aFollowedTopologyIsRecabledOnEveryRailOrRefused() {
    open("gpu-pod");
    assertThat(refused("move gpu001 --to unit2")).contains("free port");
    made("remove gpu064");
    made("move gpu001 --to unit2");
    assertThat(text("fabric/cables.csv").lines().filter(row -> row.startsWith("ib,gpu001,")))
        .hasSize(8)
        .allMatch(row -> row.contains(",unit2-rail"));
    assertThat(Run.of("check", site, "--format", "json").out()).doesNotContain("out-of-step");
  }

  @Test
  void aCabledRackNeedsRoomOnTheSpines() {
    open("gpu-pod");
    assertThat(refused("add-rack unit5 --like unit4")).contains("--add-spines");
    assertThat(made("add-rack unit5 --like unit4 --add-spines").out()).contains("-N128 → -N160");
    assertThat(Run.of("check", site, "--fail-on", "warning").status()).isZero();
  }

  @Test
  void aLineAndADeviceAreRemovedTogetherInStep() {
    open("gpu-pod");
    assertThat(refused("remove spine1")).contains("--kind switch", "--kind device");
    made("remove unit1 unit1-rail2 spine2 --force");
    assertThat(text("fabric/cables.csv")).doesNotContain("unit1-rail", ",spine2,");
    assertThat(Run.of("check", site, "--format", "json").out()).doesNotContain("out-of-step");
  }

  @Test
  void aPasswordIsWrittenButNeverPrinted() {
    open("campus");
    String words = "set cluster JobCompPass=hunter2";
    assertThat(List.of(edit(words), edit(words + " --format json"), made(words)).toString())
        .doesNotContain("hunter2");
    assertThat(text("slurm.conf")).contains("JobCompPass=hunter2");
    assertThat(refused("set cluster JobCompPass:hunter2")).doesNotContain("hunter2");
  }

  @Test
  void cablesAreLaidMovedAndRemoved() {
    open("gpu-pod");
    assertThat(refused("remove-cable gpu001"))
        .contains("9 cables", "\n  ib: gpu001 port mlx5_0 to ");
    made("add-device eth9 --like eth5");
    made("add-cable eth9 eth5 --speed 100");
    made("move-cable cpu020 --to eth9:7");
    assertThat(text("fabric/cables.csv")).containsPattern("mgmt,cpu020,\\w+,eth9,7,");
    assertThat(text("topology.conf")).contains("eth9 Nodes=cpu020");
    made("remove-cable spine1 unit1-rail1 --all");
    assertThat(text("fabric/cables.csv")).doesNotContainPattern("unit1-rail1,\\d+,spine1,");
  }

  /** g1 has two adapters; n1 and n2 have one, and only n2 is also managed. */
  private void openMixedLeaf() throws IOException {
    site = folder;
    Files.createDirectory(site.resolve("fabric"));
    Files.writeString(
        site.resolve("slurm.conf"),
        """
        ClusterName=mixed
        SlurmctldHost=head
        TopologyPlugin=topology/tree
        NodeName=g1 CPUs=8
        NodeName=n[1-3] CPUs=4
        PartitionName=all Nodes=ALL Default=YES
        """);
    Files.writeString(
        site.resolve("topology.conf"),
        """
        SwitchName=leaf1 Nodes=g1,n[1-2]
        SwitchName=leaf2 Nodes=n3
        SwitchName=top Switches=leaf[1-2]
        """);
    Files.writeString(
        site.resolve("fabric/cables.csv"),
        """
        network,a_device,a_port,b_device,b_port
        ib,g1,mlx5_0,leaf1,1
        ib,g1,mlx5_1,leaf1,2
        ib,n1,mlx5_0,leaf1,3
        ib,n2,mlx5_0,leaf1,4
        ib,n3,mlx5_0,leaf2,1
        ib,leaf1,9,spine1,1
        ib,leaf2,9,spine1,2
        mgmt,n2,eno1,Old switch,swp1
        """);
    Files.writeString(site.resolve("fabric/devices.csv"), "name,rack,unit\nn1,Row 2,1\n");
    Files.writeString(
        site.resolve("slurmloom.json"),
        "{\"formatVersion\":1,\"topologies\":{\"default\":{\"follows\":[\"ib\"]}}}");
  }

  @Test
  void aNewNodeIsCabledLikeThoseWithItsHardware() throws IOException {
    openMixedLeaf();
    made("add-nodes n4 --like n2");
    made("add-nodes g2 --like g1");
    assertThat(text("fabric/cables.csv"))
        .contains("ib,n4,mlx5_0,", "mgmt,n4,eno1,", "ib,g2,mlx5_1,")
        .doesNotContain("n4,mlx5_1", "mgmt,g2");
  }

  @Test
  void aRackOrDeviceWithABlankInItsNameCanBeNamed() throws IOException {
    openMixedLeaf();
    for (int time = 0; time < 2; time++) {
      assertThat(Run.of("edit", site, "--write", "rename", "Row 2", "B02").status()).isZero();
      assertThat(Run.of("edit", site, "--write", "remove", "Old switch").status()).isZero();
    }
    assertThat(text("fabric/devices.csv")).contains("n1,B02,1");
    assertThat(text("fabric/cables.csv")).doesNotContain("Old switch");
    assertThat(Run.of("edit", site, "rename", "B02", "Row 3").err()).contains("cannot be a name");
  }

  @Test
  void aHandEditCanBeFixedInEitherDirection() throws IOException {
    openMixedLeaf();
    String edited = text("topology.conf").replace("n[1-2]", "n1").replace("=n3", "=n[2-3]");
    Files.writeString(site.resolve("topology.conf"), edited);
    String rule = "--rule=topology-out-of-step";
    assertThat(Run.of("fix", site, rule).err()).contains("another fix: Recable");
    assertThat(Run.of("fix", site, rule, "--choose=nothing").status())
        .isEqualTo(ExitStatus.TROUBLE);
    assertThat(Run.of("fix", site, rule, "--choose=recable", "--write").status()).isZero();
    assertThat(text("topology.conf")).isEqualTo(edited);
    assertThat(text("fabric/cables.csv")).contains("ib,n2,mlx5_0,leaf2,");
  }

  @Test
  void aSwitchThatLosesCablesStaysASwitch() throws IOException {
    openMixedLeaf();
    Files.writeString(
        site.resolve("fabric/cables.csv"),
        "network,a_device,b_device\nib,g1,a\nib,n1,a\nib,n2,a\nib,n3,b\nib,a,top\nib,b,top\n");
    Files.writeString(site.resolve("fabric/devices.csv"), "name,kind\ntop,\n");
    made("remove n3");
    assertThat(Run.of("fabric", site).out()).contains("3 hosts, 3 switches");
    made("remove-cable b top --force");
    assertThat(text("fabric/devices.csv")).contains("b,switch", "top,switch");
  }

  @Test
  void anImportThatAddsNoCableMakesNoNetwork(@TempDir Path elsewhere) throws IOException {
    openMixedLeaf();
    Path list = elsewhere.resolve("list.csv");
    Files.writeString(list, "a_device,a_port,b_device,b_port\nn1,mlx5_0,leaf1,3\n");
    Map<String, String> before = Folders.contents(site);
    assertThat(Run.of("import", site, list, "--network", "other", "--write").status()).isZero();
    assertThat(Folders.contents(site)).isEqualTo(before);
  }

  @Test
  void cablingWhatAHandEditSaysAddsNoSecondLine() throws IOException {
    openMixedLeaf();
    String topology = text("topology.conf");
    Files.writeString(
        site.resolve("fabric/cables.csv"),
        text("fabric/cables.csv").replace("ib,leaf2,9,spine1,2\n", ""));
    made("add-cable leaf2 spine1");
    assertThat(text("topology.conf")).isEqualTo(topology);
    assertThat(Run.of("check", site).out()).doesNotContain("out-of-step");
  }
}
