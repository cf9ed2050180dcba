package dev.slurmloom.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.slurmloom.disk.Folders;
import dev.slurmloom.syntax.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FederationCommandsTest {
  @TempDir Path root;
  private Path federation = Path.of("");

  @BeforeEach
  void copySample() throws IOException {
    federation = Folders.copy(Path.of("samples/federation"), root.resolve("research"));
  }

  private void edit(String file, String old, String text) throws IOException {
    Folders.replace(federation.resolve(file), old, text);
  }

  private List<String> errors() {
    return Run.of("check", federation, "--format", "json")
        .json()
        .get("findings")
        .valueStream()
        .filter(finding -> finding.get("severity").asString().equals("error"))
        .map(finding -> finding.get("rule").asString() + " in " + finding.get("cluster").asString())
        .toList();
  }

  @Test
  void checkListsEachClusterAndHowTheyDiffer() {
    Run run = Run.of("check", federation, "--format", "json");

    assertThat(run.status()).isZero();
    assertThat(
            run.json()
                .get("clusters")
                .valueStream()
                .map(
                    cluster ->
                        cluster.get("name").asString()
                            + " "
                            + cluster.get("release").asString()
                            + " "
                            + cluster.get("largestJob")))
        .containsExactly("onprem 24.11 104", "cloud 25.05 48");
    assertThat(run.out())
        .contains("A job never spans clusters", "cloud lacks partition gpu; feature ib; GRES gpu");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "cloud/slurm.conf | AccountingStorageHost= | AccountingStorageHost=other- |"
            + " federation-database in cloud",
        "cloud/slurm.conf | ClusterName=cloud | ClusterName=OnPrem | federation-members in onprem",
        "cloud/slurmloom.json | 25.05 | 25.11 | version-order in cloud",
        "cloud/slurmloom.json | 25.05 | 23.02 | version-window in cloud"
      })
  void whatStopsAFederationStopsItsExport(String file, String old, String text, String error)
      throws IOException {
    edit(file, old, text);

    assertThat(errors()).containsExactly(error);
    assertThat(Run.of("export", federation, "--out", root.resolve("out")).status()).isEqualTo(1);
  }

  @ParameterizedTest
  @ValueSource(ints = {63, 64})
  void thereAreAtMost63(int count) throws IOException {
    List<String> members = IntStream.range(0, count).mapToObj(number -> "c" + number).toList();
    for (String member : members) {
      Folders.put(
          federation.resolve(member).resolve("slurm.conf"),
          "ClusterName="
              + member
              + "\n"
              + "SlurmctldHost=head\n"
              + "AccountingStorageType=accounting_storage/slurmdbd\n"
              + "AccountingStorageHost=db\n"
              + "NodeName=n1\n"
              + "PartitionName=p Nodes=n1\n");
    }
    Folders.put(
        federation.resolve("slurmloom.json"),
        Json.write(
            Map.of("formatVersion", 1, "federation", Map.of("name", "big", "members", members))));

    assertThat(errors()).isEqualTo(count > 63 ? List.of("federation-members in c0") : List.of());
  }

  @Test
  void exportsEachMemberAndTheCommandsThatJoinThem() throws IOException {
    Path out = root.resolve("out");
    assertThat(Run.of("export", federation, "--out", out).status()).isZero();

    assertThat(out.resolve("cloud/slurm.conf"))
        .hasSameBinaryContentAs(federation.resolve("cloud/slurm.conf"));
    assertThat(Files.readString(out.resolve("deploy/federation.sh")))
        .contains(
            "sacctmgr add cluster cloud\n",
            "sacctmgr add federation research clusters=onprem,cloud\n");
    assertThat(Run.of("verify", out).out()).contains("vm[01-48]", "cn[01-96]");

    edit("slurmloom.json", "\"onprem\",", "");
    edit("cloud/slurm.conf", "ClusterName", "MaxJobCount=500\nClusterName");
    assertThat(Run.of("diff", out, federation).out())
        .containsSubsequence("onprem leaves the federation", "cloud:", "MaxJobCount");
    Run.of("export", federation, "--out", out);
    assertThat(Folders.contents(out).keySet()).noneMatch(path -> path.startsWith("onprem/"));
  }

  @Test
  void fixChangesEachMembersOwnFiles() throws IOException {
    edit("cloud/slurm.conf", "vm[01-48]", "vm[01-50]");

    assertThat(Run.of("fix", federation).out()).contains("+++ b/cloud/topology.conf");
    Run.of("fix", federation, "--write");

    assertThat(errors()).isEmpty();
  }

  @Test
  void tryAnswersForEachMemberAndNeverSpansThem() {
    Run some = Run.of("try", federation, "--format", "json", "--", "-N2", "-C", "spot");
    assertThat(some.status()).isZero();
    assertThat(some.json().get("member").asString()).isEqualTo("cloud");
    assertThat(some.json().at("/members/onprem/verdict").asString()).isEqualTo("rejected");

    Run none = Run.of("try", federation, "--", "-N120");
    assertThat(none.status()).isEqualTo(1);
    assertThat(none.out()).containsSubsequence("In onprem", "In cloud", "never spans");
  }

  @Test
  void renderDrawsEachMember() throws IOException {
    Run.of("render", federation, "--out", root.resolve("site.svg"));

    assertThat(Files.readString(root.resolve("site-onprem.svg")))
        .contains("ibcore")
        .doesNotContain("eth-region");
    assertThat(Files.readString(root.resolve("site-cloud.svg"))).contains("eth-region");
  }

  @Test
  void slurmdbdWaitsForTheOldestMember() throws IOException {
    edit("onprem/slurmloom.json", "24.11", "24.05");

    assertThat(Run.of("upgrade", federation).out())
        .containsSubsequence(
            "by way of 25.11",
            "slurmdbd from 25.05 to 25.11",
            "onprem: ",
            "cloud: ",
            "slurmdbd from 25.11 to 26.05");
  }

  @ParameterizedTest
  @ValueSource(strings = {"../elsewhere", "ROOT/elsewhere", "link", ".", "", "missing", "onprem/"})
  void aMemberMustBeAFolderOfItsOwnInsideTheFederation(String member) throws IOException {
    Files.createSymbolicLink(
        federation.resolve("link"),
        Folders.copy(federation.resolve("cloud"), root.resolve("elsewhere")));
    edit("slurmloom.json", "\"cloud\"", "\"" + member.replace("ROOT", root.toString()) + "\"");
    Map<String, String> before = Folders.contents(root);

    for (Run run :
        List.of(
            Run.of("export", federation, "--force", "--out", root.resolve("out")),
            Run.of("fix", federation, "--write"))) {
      assertThat(run.status()).isEqualTo(2);
      assertThat(run.err()).contains("slurmloom.json: member");
    }
    assertThat(Folders.contents(root)).isEqualTo(before);
  }
}
