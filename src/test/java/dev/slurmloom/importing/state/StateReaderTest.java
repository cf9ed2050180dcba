package dev.slurmloom.importing.state;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.state.NodeState;
import dev.slurmloom.cluster.state.StateListing;
import dev.slurmloom.design.Designs;
import dev.slurmloom.disk.Disk;
import dev.slurmloom.syntax.InputException;
import dev.slurmloom.text.SourceText;
import dev.slurmloom.workspace.Snapshot;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class StateReaderTest {
  private static final Path LISTINGS = Path.of("src/test/resources/states");
  private static final Instant LATER = Instant.parse("2100-01-01T00:00:00Z");
  private static final Cluster CLUSTER =
      Snapshot.of(Designs.tree("n[1-12]", "SwitchName=s Nodes=n[1-12]\n")).cluster();

  private static StateListing read(String... texts) {
    return StateReader.read(
        Stream.of(texts).map(text -> SourceText.ofText("out", text)).toList(), CLUSTER, LATER);
  }

  private static Map<String, String> states(String... texts) {
    return described(read(texts), NodeState::description);
  }

  private static Map<String, String> described(
      StateListing listing, Function<NodeState, String> how) {
    return listing.nodes().entrySet().stream()
        .collect(Collectors.toMap(Map.Entry::getKey, each -> how.apply(each.getValue())));
  }

  static Stream<Path> recorded() throws IOException {
    try (Stream<Path> files = Files.list(LISTINGS)) {
      return files.sorted().toList().stream();
    }
  }

  /** Real controllers printed these, each for the same cluster in the same state. */
  @ParameterizedTest
  @MethodSource("recorded")
  void everyLayoutGivesTheSameState(Path file) {
    StateListing listing = StateReader.read(List.of(Disk.read(file, "out")), CLUSTER, LATER);
    assertThat(described(listing, NodeState::label))
        .isEqualTo(
            Map.of(
                "n1",
                "drained",
                "n2",
                "down",
                "n3",
                "allocated",
                "n4",
                "draining",
                "n5",
                "idle",
                "n6",
                "idle"));
    assertThat(listing.cutShort()).isEmpty();
    if (Disk.read(file, "out").raw().contains("idle fan")) {
      assertThat(described(listing, NodeState::reason))
          .containsEntry("n1", "idle fan | down")
          .containsEntry("n5", "");
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '=',
      value = {
        "idle*=not responding",
        "idle~=powered down",
        "alloc#=powering up, allocated",
        "idle%=powered down",
        "idle$=maintenance",
        "mix-=mixed, planned",
        "allocated+=allocated, completing",
        "boot^=down",
        "inval=invalid",
        "failg=failing",
        "mixed+drain=draining",
        "DOWN+DRAIN+NOT_RESPONDING=drained, down, not responding",
        "idle+cloud=idle",
        "IDLE+CLOUD+NOT_RESPONDING+POWERING_UP=powering up",
        "idle+reserved=reserved",
        "idle+newflag=unknown",
        "unk*=not responding, unknown"
      })
  void readsEverySpelling(String printed, String meant) {
    assertThat(states("NODELIST STATE\nn1 " + printed + "\n")).isEqualTo(Map.of("n1", meant));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "n1,down\nn2,idle\nn3,idle\n",
        "n1,down\nn2,n3,idle\n",
        "n[2-3]|idle|\nn1|down|\n",
        "down n1\nidle n[2-3]\n",
"""
Welcome to the cluster\r
n1.example.org 1 all* down\r
n2 1 all* idle\r
n3 1 all* idle\r
""",
        "```\nme@head:~$ sinfo\nPARTITION STATE NODELIST\nall down n1\nall idle n[2-3]\n```\n",
        "CLUSTER: other\nNODELIST STATE\nn[1-3] alloc\nCLUSTER: demo\nn1 down\nn[2-3] idle\n"
      })
  void takesWhatUsersPaste(String text) {
    assertThat(states(text)).isEqualTo(Map.of("n1", "down", "n2", "idle", "n3", "idle"));
  }

  @Test
  void reasonsAddToStates() {
    String reasons = "Not responding       slurm     2026-01-05T10:00:00 n[1-2]\n";
    assertThat(states(reasons))
        .containsOnlyKeys("n1", "n2")
        .containsValue("unavailable: Not responding");
    assertThat(states("NODELIST STATE\nn1 down\nn3 idle\n", reasons))
        .containsEntry("n1", "down: Not responding")
        .containsEntry("n3", "idle");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "NODES STATE NODELIST\n4 idle n[2-3,1...\n",
        "NODELIST  STATE     \nn[2-3],n1 idle      \n",
        "NODELIST STATE     \nn[2-3],n1idle      \n",
        "STATE NODELIST\nidle n[2-3],n1",
        "NODELIST STATE\nn[2-3] idle\nn1 id",
"""
NodeName=n2 CPUAlloc=0 State=IDLE ThreadsPerCore=1
NodeName=n3 CPUAlloc=0 State=IDLE ThreadsPerCore=1
NodeName=n1 CPUAlloc=0
 State=IDLE\
""",
        "{\"nodes\": [{\"name\": \"n2\", \"state\": [\"IDLE\"]}, {\"name\": \"n3\", \"state\":"
            + " \"idle\"}, {\"name\": \"n1\", \"state\": [\"IDLE\", \"DR"
      })
  void whatIsCutShortIsSaidAndNeverIdle(String text) {
    assertThat(states(text)).isEqualTo(Map.of("n2", "idle", "n3", "idle"));
    assertThat(read(text).cutShort()).singleElement().asString().startsWith("out:");
  }

  @Test
  void aStateThatItsColumnCutIsNotIdle() {
    assertThat(states("STATNODELIST\nidlen2\ndownn3\n"))
        .isEqualTo(Map.of("n2", "unknown", "n3", "down"));
  }

  @Test
  void readsWhetherPartitionsAreUp() {
    assertThat(
            read("a*  up infinite 1 idle n1\nb  down infinite 1 idle n2\nc  drain 1:00:00 0 n/a \n")
                .partitionsUp())
        .containsEntry("a", true)
        .containsEntry("b", false);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '=',
      value = {
        "''=is empty",
        "ssh: Could not resolve hostname=is not the output of sinfo",
        "PARTITION AVAIL NODES(A/I/O/T) NODELIST=out:1: this table has no column STATE",
        "{\"jobs\": []}=has no list of nodes",
        "{\"errors\": [{\"error\": \"no controller\"}], \"nodes\": []}=no controller",
        "{\"nodes\": [}, 1, 2, 3]}=out:1: is not whole and valid JSON"
      })
  void refusesWhatHoldsNoState(String text, String cause) {
    assertThatThrownBy(() -> read(text))
        .isInstanceOf(InputException.class)
        .hasMessageContaining(cause);
  }
}
