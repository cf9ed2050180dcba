package dev.slurmloom.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.slurmloom.design.Designs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

class ClusterNowCommandsTest {
  @TempDir Path folder;
  private Path site;
  private Path state;

  @BeforeEach
  void write() throws IOException {
    site = Files.createDirectory(folder.resolve("site"));
    Files.writeString(
        site.resolve("slurm.conf"),
        Designs.TREE_SETTINGS
            + """
            NodeName=n[1-9] Sockets=2 CoresPerSocket=2 RealMemory=8192
            PartitionName=all Nodes=ALL Default=YES
            PartitionName=shut Nodes=n[1-2] State=DOWN
            """);
    Files.writeString(
        site.resolve("topology.conf"), "SwitchName=a Nodes=n[1-3]\nSwitchName=b Nodes=n[4-9]\n");
    state =
        Files.writeString(
            folder.resolve("sinfo.txt"),
            """
            NODELIST STATE REASON
            n[1-2] idle none
            n3 mix none
            n4 drain =1+1 <b>
            n5 idle~ none
            n[6-7] alloc none
            n8 idle none
            """);
  }

  @Test
  void checkGivesTheJobsThatAreLeft() {
    JsonNode cluster =
        Run.of("check", site, "--state", state, "--format", "json").json().at("/clusters/0");
    assertThat(Stream.of("", "/partitions/0", "/partitions/1").map(cluster::at))
        .extracting(
            at -> at.get("largestJob").asInt(),
            at -> at.get("largestJobInService").asInt(),
            at -> at.get("largestJobNow").asInt())
        .containsExactly(tuple(6, 4, 2), tuple(6, 4, 2), tuple(2, 2, 0));
    assertThat(cluster.at("/state/notListed").asString()).isEqualTo("n9");
    assertThat(Run.of("check", site, "--state", state).out())
        .contains("in service -N 4   now -N 2", "n4  drained: =1+1 <b>", "1 node is not listed");
    assertThat(Run.of("check", site, "--format", "json").out()).doesNotContain("largestJobNow");
  }

  @ParameterizedTest
  @CsvSource({
    "-N2 --exclusive, runs, on 2 nodes",
    "-N3 --exclusive, pends, those that are idle now cannot",
    "-N3, unknown, may start at once",
    "-N5, pends, those are n[4",
    "-w n4, pends, out of service",
    "-N7, rejected, ''"
  })
  void tryPlacesOnWhatIsFree(String job, String verdict, String reason) {
    Run run =
        Run.of(
            Stream.concat(
                    Stream.of("try", site, "--state", state, "--format", "json", "--"),
                    Stream.of(job.split(" ")))
                .toArray());
    assertThat(run.json().get("verdict").asString()).isEqualTo(verdict);
    assertThat(run.json().get("reason").asString()).contains(reason);
    assertThat(run.status()).isEqualTo(verdict.equals("runs") ? 0 : 1);
  }

  @Test
  void nodesPrintsThreeFormats() {
    assertThat(Run.of("nodes", site).out()).isEqualTo("n[1-9]\n");
    assertThat(
            Run.of("nodes", site, "--state", state, "--where", "state=drained", "--format", "csv")
                .out())
        .startsWith("name,cpus,memory_mib,")
        .contains("\nn4,4,8192,,,1,all,b,,")
        .endsWith(",drained,'=1+1 <b>\n");
    assertThat(
            Run.of("nodes", site, "--where", "partition=shut", "--format", "json")
                .json()
                .at("/nodes/1/partitions")
                .toString())
        .isEqualTo("[\"all\",\"shut\"]");
    assertThat(Run.of("nodes", site, "--where", "cpus>4")).isEqualTo(new Run(0, "", ""));
    assertThat(Run.of("nodes", site, "--where", "state=idle").status()).isEqualTo(2);
  }

  @Test
  void theReportHasTotalsTheStateAndTheChange() throws IOException {
    Path old = Files.createDirectory(folder.resolve("old"));
    Files.copy(site.resolve("topology.conf"), old.resolve("topology.conf"));
    Files.writeString(
        old.resolve("slurm.conf"),
        Files.readString(site.resolve("slurm.conf")).replaceAll("PartitionName=shut.*", ""));
    Path report = folder.resolve("report.html");
    assertThat(Run.of("render", site, "--state", state, "--against", old, "--out", report).status())
        .isZero();
    assertThat(Files.readString(report))
        .contains("<b>All nodes</b></td><td>9</td><td>36</td><td>36</td><td>0</td><td>72 GiB</td>")
        .contains("<b>shut</b></td><td>2</td><td>8</td>", "=1+1 &lt;b&gt;", "<h2>The change</h2>")
        .containsPattern("<li>[^<]*shut");
  }

  @Test
  void sinfoAsAPathPointsToTheOption() {
    assertThat(Run.of("check", site, state).err()).contains("Give it with --state");
  }

  @Test
  void nodesAsJsonAreImportedAndCompared() {
    Path json = Path.of("src/test/resources/states/26.05-nodes.json");
    assertThat(Run.of("nodes", json, "--where", "cpus=4 memory=8000").out()).isEqualTo("n[1-6]\n");
    assertThat(Run.of("diff", site, json).out()).contains("RealMemory", "8192", "8000");
  }

  @Test
  void aListingThatBreaksOffIsNotTakenForOneOfNodesInTrouble(@TempDir Path own) throws IOException {
    Path cut = own.resolve("cut.txt");
    Files.writeString(
        cut,
        "PARTITION AVAIL TIMELIMIT NODES STATE NODELIST\nbatch up 1:00 1 drain cn001\n"
            + "batch up 1:00 3 idle cn[002-");
    assertThat(Run.of("nodes", "samples/campus", "--state", cut).err())
        .contains("is cut short")
        .doesNotContain("sinfo -R");
  }
}
