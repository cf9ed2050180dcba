package dev.slurmloom.cli;

import static dev.slurmloom.disk.Folders.contents;
import static dev.slurmloom.disk.Folders.fill;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.slurmloom.app.Main;
import dev.slurmloom.disk.Interruptions;
import dev.slurmloom.disk.Jvm;
import dev.slurmloom.disk.WriteTransaction;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What the commands do to folders, and what they leave alone. */
class WritingCommandsTest {
  private static final String CONF =
      """
      ClusterName=a
      SlurmctldHost=ctl
      TopologyPlugin=topology/tree
      NodeName=n[1-5] CPUs=4 RealMemory=4000
      PartitionName=all Nodes=ALL Default=YES
      """;
  private static final String TOPOLOGY = "SwitchName=leaf Nodes=n[1-5]\n";

  @TempDir Path root;
  private Path design;

  @BeforeEach
  void makeADesign() {
    design = fill(root.resolve("design"), "slurm.conf", CONF, "topology.conf", TOPOLOGY);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "check DESIGN",
        "fix DESIGN",
        "render DESIGN --out ROOT/a.svg",
        "diff DESIGN DESIGN",
        "try DESIGN -- -N1",
        "export DESIGN --out ROOT/out"
      })
  void aReaderReportsAWriteThatWasCutOffAndChangesNothing(String call) {
    Map<String, String> left = cutOffAfter(2);

    assertThat(Run.of((Object[]) words(call)).err()).contains("cut off");

    assertThat(contents(design)).isEqualTo(left);
  }

  @Test
  void theOldSetIsReadWhileItIsWhole() {
    Map<String, String> left = cutOffAfter(3);

    Run check = Run.of("check", design, "--fail-on", "fatal");

    assertThat(check.status()).isZero();
    assertThat(check.err()).contains("cut off", "fix --write");
    assertThat(contents(design)).isEqualTo(left);
  }

  @Test
  void halfOfASetIsRefusedUntilAWriterCompletesIt() {
    Map<String, String> left = cutOffAfter(4);

    Run check = Run.of("check", design);
    assertThat(check.status()).isEqualTo(2);
    assertThat(check.out()).isEmpty();
    assertThat(check.err()).contains("part old and part new");
    assertThat(contents(design)).isEqualTo(left);

    assertThat(Run.of("fix", design, "--write").err()).contains("has now been completed");
    assertThat(contents(design).get("topology.conf")).startsWith("# new");
    assertThat(design.resolve(WriteTransaction.STAGING)).doesNotExist();
  }

  @Test
  void halfOfAnExportIsNotComparedWith() {
    Path out = root.resolve("out");
    assertThat(Run.of("export", design, "--out", out).status()).isZero();
    WriteTransaction killed =
        Interruptions.killedAfter(4, out)
            .write("slurm.conf", new byte[0])
            .write("topology.conf", new byte[0]);
    assertThatThrownBy(killed::commit).isInstanceOf(Interruptions.Killed.class);

    Run diff = Run.of("diff", out, design);

    assertThat(diff.status()).isEqualTo(2);
    assertThat(diff.err()).contains("part old and part new");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "check DESIGN --format json",
        "try DESIGN -- -N1",
        "export DESIGN --out ROOT/out",
        "explain",
        "--help",
        "--version"
      })
  void outputThatIsLostIsAFailure(String call) throws IOException {
    Writer full = Writer.nullWriter();
    full.close();
    StringWriter err = new StringWriter();

    assertThat(
            Commands.run(
                words(call), new PrintWriter(full), new PrintWriter(err), WindowOpener.NONE))
        .isEqualTo(2);
    assertThat(err.toString()).contains("standard output could not be written");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "export DESIGN --out ROOT/live/next",
        "render DESIGN --out ROOT/live/a.svg",
        "fix ROOT/live --write"
      })
  void nothingIsWrittenInTheFolderOfSlurmConf(String call) throws Exception {
    Path live = fill(root.resolve("live"), "slurm.conf", CONF);
    ProcessBuilder command = Jvm.running(Main.class, (Object[]) words(call));
    command.environment().put("SLURM_CONF", live.resolve("slurm.conf").toString());

    Run run = finished(command);

    assertThat(run.err()).contains("live configuration");
    assertThat(run.status()).isEqualTo(2);
    assertThat(live.toFile().list()).containsExactly("slurm.conf");
  }

  @Test
  void aTeammatesFileKeepsItsGroupAndMode() throws Exception {
    assertThat(savedByAMemberOf(4000).status()).isZero();

    assertThat(contents(design)).containsEntry("slurm.conf", "new");
    for (String name : List.of("slurm.conf", "gres.conf")) {
      assertThat(Files.getAttribute(design.resolve(name), "unix:gid")).isEqualTo(4000);
      assertThat((Integer) Files.getAttribute(design.resolve(name), "unix:mode") & 0770)
          .isEqualTo(0660);
    }
  }

  @Test
  void aFileThatWouldLoseItsGroupIsLeftAlone() throws Exception {
    assertThat(savedByAMemberOf(4002).err()).contains("would lose its group");

    assertThat(contents(design)).isEqualTo(Map.of("slurm.conf", CONF, "topology.conf", TOPOLOGY));
  }

  /** Replaces one file and adds another. */
  static final class Saver {
    private Saver() {}

    public static void main(String[] args) {
      byte[] bytes = "new".getBytes(UTF_8);
      new WriteTransaction(Path.of(args[0]))
          .write("slurm.conf", bytes)
          .write("gres.conf", bytes)
          .commit();
    }
  }

  /** The design is a colleague's, and the writer has no right to give files away. */
  private Run savedByAMemberOf(int group) throws Exception {
    assumeTrue(
        Files.isExecutable(Path.of("/usr/bin/setpriv"))
            && Files.getAttribute(design, "unix:uid").equals(0),
        "only root can make a colleague's files");
    for (Path path : List.of(design, design.resolve("slurm.conf"))) {
      Files.setAttribute(path, "unix:uid", 4001);
      Files.setAttribute(path, "unix:gid", 4000);
      Files.setAttribute(path, "unix:mode", Files.isDirectory(path) ? 0770 : 0660);
    }
    Stream<String> member =
        Stream.of(
            "setpriv",
            "--groups=" + group,
            "--bounding-set=-chown,-fowner",
            "--inh-caps=-chown,-fowner");
    return finished(
        new ProcessBuilder(
            Stream.concat(member, Jvm.running(Saver.class, design).command().stream()).toList()));
  }

  private static Run finished(ProcessBuilder command) throws Exception {
    Process process = command.redirectOutput(ProcessBuilder.Redirect.DISCARD).start();
    String err = new String(process.getErrorStream().readAllBytes(), UTF_8);
    return new Run(process.waitFor(), "", err);
  }

  private Map<String, String> cutOffAfter(int steps) {
    WriteTransaction killed =
        Interruptions.killedAfter(steps, design)
            .write("slurm.conf", ("# new\n" + CONF).getBytes(UTF_8))
            .write("topology.conf", ("# new\n" + TOPOLOGY).getBytes(UTF_8));
    assertThatThrownBy(killed::commit).isInstanceOf(Interruptions.Killed.class);
    return contents(design);
  }

  private String[] words(String call) {
    return Stream.of(call.split(" "))
        .map(word -> word.replace("DESIGN", design.toString()).replace("ROOT", root.toString()))
        .toArray(String[]::new);
  }
}
