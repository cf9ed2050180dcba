package dev.slurmloom.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.slurmloom.design.Designs;
import dev.slurmloom.workspace.save.DesignCopies;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ImportCommandTest {
  private static final String PLAN =
      """
      From,From port,To,To port,Label
      n1,ib0,leaf1,1,C1
      n2,ib0,leaf1,2,C2
      n3,ib0,leaf2,1,C3
      n4,ib0,leaf2,2,C4
      leaf1,9,spine1,1,C5
      leaf2,9,spine1,2,C6
      """;

  /** n2 is on the other leaf, n4 is off and n5 is new. */
  private static final String BUILT =
      """
      From,From port,To,To port
      n1,ib0,leaf1,1
      leaf2,3,n2,ib0
      n3,ib0,leaf2,1
      n5,ib0,leaf2,5
      leaf1,9,spine1,1
      leaf2,9,spine1,2
      """;

  @TempDir Path root;

  private Path design() {
    return root.resolve("design");
  }

  private Run imports(String input, Object... flags) throws IOException {
    Path file = Files.writeString(root.resolve("input"), input);
    return Run.of(Stream.concat(Stream.of("import", design(), file), Stream.of(flags)).toArray());
  }

  private String text(String file) throws IOException {
    return Files.readString(design().resolve(file));
  }

  @Test
  void showsTheChangeAndMakesItOnlyWhenAsked() throws IOException {
    assertThat(imports(PLAN).out()).contains("fabric/cables.csv", "+SwitchName=leaf1 Nodes=n[1-2]");
    assertThat(design()).doesNotExist();

    assertThat(imports(PLAN, "--write", "--network", "ib").err())
        .contains("network ib: 6 cables added");

    assertThat(text("slurmloom.json").replaceAll("\\s", "")).contains("\"follows\":[\"ib\"]");
    assertThat(Run.of("check", design()).status()).isZero();
    assertThat(imports(PLAN, "--replace").err()).contains("Nothing changes.");
  }

  @Test
  void onlyAddsWhereThereAreCables() throws IOException {
    imports(PLAN, "--write");
    String before = text("fabric/cables.csv");

    Run run = imports(BUILT, "--write");

    assertThat(text("fabric/cables.csv")).isEqualTo(before + ",n5,ib0,leaf2,5,,\n");
    assertThat(text("topology.conf")).contains("Nodes=n[1-2]", "Nodes=n[3-5]");
    assertThat(run.err())
        .contains("1 cable left out", "leaf2 port 3 to n2 port ib0", "n4 port ib0");
  }

  @Test
  void replacingMovesAndRemovesButKeepsLabelsAndOtherNetworks() throws IOException {
    imports(PLAN, "--write");
    imports(
        "From,From port,To,To port\nn1,eno1,eth1,swp1\nn4,eno1,eth1,swp2\n",
        "--write",
        "--network",
        "mgmt");

    Run run = imports(BUILT, "--write", "--replace");

    assertThat(run.err()).contains("1 cable added, 1 moved, 1 removed");
    assertThat(text("fabric/cables.csv"))
        .contains("n2,ib0,leaf2,3,,C2", "mgmt,n4,eno1")
        .doesNotContain("C4");
  }

  @Test
  void aTopologyThatWasWrittenByHandStays() throws IOException {
    String own = "SwitchName=x Nodes=n[1-3]\nSwitchName=y Nodes=n4\n";
    DesignCopies.saveAs(Designs.tree("n[1-4]", own), design());

    imports(PLAN, "--write");

    assertThat(text("topology.conf")).isEqualTo(own);
    assertThat(text("fabric/cables.csv")).contains("C6");
    assertThat(Run.of("check", design()).out()).contains("topology-out-of-step");
  }

  @Test
  void aDumpWithFactoryNamesFindsItsPlaceInThePlan() throws IOException {
    imports(PLAN, "--write", "--network", "compute");
    String before = text("fabric/cables.csv");
    String dump =
        """
        Switch 36 "S-00000000000000a1" # "Quantum Mellanox Technologies"
        [1] "H-00000000000000b1"[1] # "n1 HCA-1"
        [2] "H-00000000000000b2"[1] # "MT4123 ConnectX6 Mellanox Technologies"
        [9] "S-00000000000000a3"[1]
        Switch 36 "S-00000000000000a2" # "Quantum Mellanox Technologies"
        [1] "H-00000000000000b3"[1] # "n3 HCA-1"
        [2] "H-00000000000000b4"[1] # "n4 HCA-1"
        [9] "S-00000000000000a3"[2]
        Switch 36 "S-00000000000000a3" # "Quantum Mellanox Technologies"
        """;

    imports(dump, "--write", "--replace");

    assertThat(text("fabric/cables.csv")).isEqualTo(before);
    assertThat(text("fabric/devices.csv"))
        .contains("leaf2,switch,Quantum,36")
        .doesNotContain("adapter-");
  }

  @Test
  void aLaterNameMapNamesTheAdaptersThatHadNone() throws IOException {
    String dump =
        """
        Switch 36 "S-00000000000000a1" # "leaf1"
        [1] "H-00000000000000b1"[1] # "n1 HCA-1"
        [2] "H-00000000000000b2"[1] # "MT4123 ConnectX6 Mellanox Technologies"
        """;
    imports(dump, "--write");
    assertThat(Run.of("check", design()).out()).contains("unplaced-adapters");

    imports(dump, "--write", Files.writeString(root.resolve("map"), "0x00000000000000b2 n2\n"));

    assertThat(text("topology.conf")).contains("Nodes=n[1-2]");
    assertThat(text("fabric/cables.csv") + text("fabric/devices.csv")).doesNotContain("adapter-");
    assertThat(Run.of("check", design()).out()).doesNotContain("unplaced-adapters");
  }

  @Test
  void aFindingAboutCablesNamesItsDevicesInJson() throws IOException {
    imports(PLAN + "n5,ib0,leaf2,2,C7\n", "--write");

    assertThat(Run.of("check", design(), "--format", "json").json().get("findings"))
        .filteredOn(finding -> finding.get("rule").asString().equals("port-used-twice"))
        .map(finding -> finding.get("devices").toString())
        .containsExactly("[\"leaf2\"]");
  }

  @Test
  void newRowsAreAsWideAsTheirHeading() throws IOException {
    imports("From,To,Length\nn1,leaf1,\nn2,leaf1,3\nn3,leaf1,\n", "--write");

    assertThat(text("fabric/cables.csv").lines().map(row -> row.split(",", -1).length))
        .containsExactly(7, 7, 7, 7);
  }

  @Test
  void aDotFileOfAnInfiniBandNetworkGoesToIt() throws IOException {
    imports(
        "From,Port,To,Port,Protocol\nn1,ib0,leaf1,1,ib\nleaf1,3,leaf2,3,ib\nn1,eno1,sw9,1,eth\n",
        "--write");

    assertThat(
            imports(
                    "graph G { leaf1:1 -- n1:ib0; leaf1:2 -- n2:ib0; leaf1:3 -- leaf2:3; sw9:1 --"
                        + " n1:eno1 }")
                .err())
        .contains("network ib: 1 cable added", "1 cable of the import in another network")
        .doesNotContain("left out");
  }

  @Test
  void domainsAreCountedAsBlocks() throws IOException {
    assertThat(imports("n1: 00000001-0000-0000-0000-000000000001\n").err())
        .contains("1 host in 1 block");
  }

  @Test
  void aDumpOfOtherSwitchesIsAnotherNetwork() throws IOException {
    imports(PLAN, "--write", "--network", "ib");

    Run run =
        imports("Switch 8 \"far\"\n[1] \"oss1\"[1]\nHca 1 \"oss1\"\n", "--write", "--replace");

    assertThat(run.err()).contains("network ib-2: 1 cable added");
    assertThat(text("fabric/cables.csv")).contains("C1", "C6");
  }

  @Test
  void aListThatIsSaidToBeOfManagementIsNotSplit() throws IOException {
    String list = "From,Port,To,Port\nn1,eno1,sw1,swp1\nn2,eno1,sw1,swp2\nleaf1,mgmt0,sw1,swp3\n";

    assertThat(imports(list).err()).contains("network fabric: 2 cables", "network mgmt: 1 cable");
    assertThat(imports(list, "--network", "mgmt").err()).contains("network mgmt: 3 cables");
  }

  @Test
  void aListAloneCanBeCheckedAndAListWithNoHostIsStillADesign() throws IOException {
    Path list = Files.writeString(root.resolve("list.csv"), PLAN);
    assertThat(Run.of("check", list, "--tree").out()).contains("spine1", "n[3-4]");

    imports("From,To\nleaf1,spine1\n", "--write");
    assertThat(Run.of("check", design()).status()).isZero();
  }

  @Test
  void aHeadingIsExplainedWithAFlag() throws IOException {
    String list = "Von;Nach\nnode1;sw1\nnode2;sw1\n";

    assertThat(imports(list).err()).contains("\"Von\", \"Nach\"", "--column");
    assertThat(imports(list, "--column", "Von=from").err()).contains("a_device, a_port");
    assertThat(imports(list, "--column", "Von=a_device", "--column", "Nach=b_device").out())
        .contains("Nodes=node[1-2]");
  }
}
