package dev.slurmloom.export.rollout;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.slurmloom.change.Activation;
import dev.slurmloom.change.ChangePlan;
import dev.slurmloom.change.Configuration;
import dev.slurmloom.change.JobRisk;
import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.design.Design;
import dev.slurmloom.design.Designs;
import dev.slurmloom.disk.Folders;
import dev.slurmloom.release.Release;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BinaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The rollout's awk and the plan read one table, and must come to the same answer. */
@Tag("conformance")
class RolloutTableConformanceTest {
  private static final Path SCRIPTS = Path.of("src/main/resources/dev/slurmloom");

  @TempDir Path folder;

  private List<String[]> onTheController(String before, String after, Release release)
      throws Exception {
    Folders.put(folder.resolve("old/files/etc/slurm/slurm.conf"), before);
    Folders.put(folder.resolve("new/files/etc/slurm/slurm.conf"), after);
    List<String> command = new ArrayList<>(List.of("awk"));
    Stream.of("hostlist", "facts", "changes")
        .forEach(
            name -> command.addAll(List.of("-f", SCRIPTS + "/export/rollout/" + name + ".awk")));
    ProcessBuilder awk = new ProcessBuilder(command).redirectErrorStream(true);
    awk.environment()
        .putAll(
            Map.of(
                "old",
                folder + "/old",
                "new",
                folder + "/new",
                "directory",
                "/etc/slurm",
                "live",
                folder.toString(),
                "releases",
                release.label(),
                "table",
                SCRIPTS + "/release/changes.tsv"));
    Process process = awk.start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertThat(process.waitFor()).as(output).isZero();
    return output.lines().map(line -> line.split(" ")).toList();
  }

  private static Configuration configuration(String slurmConf, Release release) {
    Design design = Designs.of("slurm.conf", slurmConf);
    return new Configuration(design, Cluster.resolve(design, release));
  }

  private void agree(String before, String after, Release release) throws Exception {
    ChangePlan plan =
        ChangePlan.of(configuration(before, release), configuration(after, release), false);
    List<String[]> lines = onTheController(before, after, release);
    String story = release + "\n" + before + "to\n" + after;

    assertThat(
            lines.stream()
                .filter(line -> line[0].equals("takes"))
                .map(line -> Activation.valueOf(line[1].toUpperCase(Locale.ROOT)))
                .reduce(
                    before.equals(after) ? Activation.NONE : Activation.RECONFIGURE,
                    BinaryOperator.maxBy(Comparator.naturalOrder())))
        .as(story)
        .isEqualTo(plan.activation());
    Set<String> planned = new TreeSet<>();
    for (JobRisk risk : plan.risks()) {
      (risk.names().isEmpty() ? List.of("-") : risk.names())
          .forEach(name -> planned.add(risk.kind().label() + " " + name));
    }
    assertThat(
            lines.stream()
                .filter(line -> line[0].equals("risk"))
                .map(line -> line[1] + " " + line[2])
                .collect(Collectors.toSet()))
        .as(story)
        .isEqualTo(planned);
  }

  @Test
  void onRandomChangesBothWays() throws Exception {
    for (int seed = 0; seed < 200; seed++) {
      RandomChange change = RandomChange.of(seed);
      Release release = Release.checked().get(seed % Release.checked().size());
      agree(change.before(), change.after(), release);
      agree(change.after(), change.before(), release);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "NodeName=r[1-2]n[08-10] | NodeName=r1n[08-09],r1n10,r2n[08,09,10]",
        "NodeName=n[1-2] | NodeName=n[01-02]",
        "NodeName=n[1-2] NodeAddr=a[1-2] | NodeName=n[1-2] NodeAddr=a1,a3",
        "NodeName=n1 Procs=8 Feature=a | nodename=n1 cpus = 8 features=a",
        "NodeName=n1 CPUs=8 ThreadsPerCore=2 | NodeName=n1 Sockets=4 ThreadsPerCore=2",
        "NodeName=n1 Boards=2 SocketsPerBoard=2 | NodeName=n1 Boards=2 SocketsPerBoard=1",
        "NodeName=n1 Gres=gpu:4 | NodeName=n1 Gres=gpu:2",
        "NodeName=n1 | NodeName=n1 State=FUTURE",
        "NodeName=n1 | NodeName=n1 State=DOWN",
        "NodeName=n1 | NodeName=n1 Gres=gpu:1",
        "'NodeName=n[1-2]\nDownNodes=n1' | 'NodeName=n[1-2]\nDownNodes=n2'",
        "NodeSet=a Feature=x | NodeSet=a Feature=y",
        "# none | grestypes = gpu",
        "# none | StateSaveLocation=/var/spool",
        "# none | StateSaveLocation=/state",
        "# none | ClusterName=other",
        "# none | SlurmdPort=6818 #SlurmdPort=1",
        "# none | AuthType=\"auth/slurm\"",
        "# none | NoSuchKey=1",
        "MaxJobCount=10 | MaxJobCount=5",
        "CommunicationParameters=block_null_hash | CommunicationParameters=EnableIPv6",
        "SlurmctldParameters=enable_configless | SlurmctldParameters=idle_on_node_suspend",
        "SelectType=select/cons_res | SelectType=select/cons_tres"
      })
  void onEachWayToWriteALine(String before, String after) throws Exception {
    String head = "ClusterName=demo\nSlurmctldHost=head\n";
    for (Release release : List.of(Release.V22_05, Release.V23_11, Release.V26_05)) {
      agree(head + before + "\n", head + after + "\n", release);
      agree(head + after + "\n", head + before + "\n", release);
    }
  }
}
