package dev.slurmloom.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.slurmloom.app.Main;
import dev.slurmloom.syntax.Limits;
import dev.slurmloom.text.Bytes;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Input beyond a limit is refused by file, line and limit; input just within it is checked. */
class LimitsTest {
  private static final String HEAD = "ClusterName=demo\nSlurmctldHost=head\n";

  /** Files are paths and texts in turn, made only when the case runs. */
  record Case(String message, Supplier<List<String>> files) {
    static Case of(String message, String path, Supplier<String> text) {
      return new Case(message, () -> List.of(path, text.get()));
    }

    @Override
    public String toString() {
      return message;
    }
  }

  @TempDir Path folder;

  static Stream<Case> beyond() {
    return Stream.of(
        Case.of(
            "slurm.conf:3: the host list is over the limit of 1,000,000 names",
            "slurm.conf",
            () -> HEAD + "NodeName=r[1-1001]n[1-1000]\n"),
        Case.of(
            "topology.conf:1: the host list is over the limit of 1,000,000 names",
            "topology.conf",
            () -> "SwitchName=s Nodes=r[1-60000]n[1-60000]\n"),
        Case.of(
            "slurm.conf:17: the design is over the limit of 1,000,000 nodes",
            "slurm.conf",
            () -> lines(17, "NodeName=r@n[1-60000]")),
        Case.of(
            "slurm.conf:1: a name is over the limit of 32 brackets",
            "slurm.conf",
            () -> "NodeName=" + "a[1]".repeat(33)),
        Case.of(
            "slurm.conf:16: the design is over the limit of 1,000,000 undefined names",
            "slurm.conf",
            () -> lines(16, "PartitionName=p@ Nodes=n[1-65000]")),
        Case.of(
            "slurm.conf:10001: the design is over the limit of 10,000 partitions",
            "slurm.conf",
            () -> lines(10_001, "PartitionName=p@")),
        Case.of(
            "slurm.conf:250001: the file is over the limit of 250,000 lines",
            "slurm.conf",
            () -> "x\n".repeat(250_001)),
        Case.of(
            "slurm.conf:2: the file is over the limit of 1,500,000 words",
            "slurm.conf",
            () -> ("x ".repeat(800_000) + "\n").repeat(2)),
        Case.of(
            "slurm.conf:3: the line is over the limit of 4 MiB",
            "slurm.conf",
            () -> HEAD + ("x".repeat(1 << 20) + "\\\n").repeat(5)),
        Case.of(
            "topology.conf:65536: the topology is over the limit of 65,535 switches",
            "topology.conf",
            () -> lines(65_536, "SwitchName=s@ Nodes=n1")),
        Case.of(
            "topology.conf:9: the topology is over the limit of 500,000 links",
            "topology.conf",
            () -> lines(9, "SwitchName=t@ Switches=s[1-60000]")),
        Case.of(
            "topology.yaml:2: the nesting is over the limit of 32 levels",
            "topology.yaml",
            () -> "\n" + "[".repeat(33)),
        Case.of(
            "topology.yaml:3: the nesting is over the limit of 32 levels",
            "topology.yaml",
            () -> "[]\n---\n" + "- ".repeat(100_000)),
        Case.of(
            "topology.yaml:250001: the file is over the limit of 250,000 lines",
            "topology.yaml",
            () -> "- a\n".repeat(250_001)),
        Case.of(
            "topology.yaml:1: the line is over the limit of 4 MiB",
            "topology.yaml",
            () -> "#".repeat(5 << 20)),
        new Case(
            "slurmloom.json:2: the nesting is over the limit of 32 levels",
            () ->
                List.of(
                    "slurm.conf",
                    HEAD,
                    "slurmloom.json",
                    "{\"formatVersion\": 1,\n\"a\": " + "[".repeat(32))),
        new Case(
            "b:1: Include loop: slurm.conf -> a -> b -> a",
            () -> List.of("slurm.conf", "Include a\n", "a", "Include b\n", "b", "Include a\n")),
        new Case(
            "i32:1: Include depth is over the limit of 32: slurm.conf -> i1 -> i2",
            () -> chain(33, 1)),
        new Case(
            "slurm.conf with its includes is over the limit of 250,000 lines",
            () -> chain(30, 10)));
  }

  @ParameterizedTest
  @MethodSource("beyond")
  void refusesWhatIsBeyondALimit(Case beyond) throws IOException {
    Run run = check(beyond.files.get());

    assertThat(run.err()).contains(beyond.message).hasLineCount(1);
    assertThat(run.status()).isEqualTo(2);
  }

  @Test
  void refusesALargeFileBeforeReadingIt() throws IOException {
    try (RandomAccessFile sparse =
        new RandomAccessFile(folder.resolve("slurm.conf").toFile(), "rw")) {
      sparse.setLength(Limits.FILE_BYTES + 1);
    }

    assertThat(Run.of("check", folder).err())
        .contains("slurm.conf:1: the file is over the limit of 64 MiB");
  }

  @Test
  void followsIncludesToTheFullDepth() throws IOException {
    assertThat(check(chain(32, 1)).out()).contains("demo: 1 node");
  }

  @Test
  void neverExpandsAYamlAlias() throws IOException {
    String bomb =
        IntStream.range(1, 30)
            .mapToObj(i -> "- &a" + i + " [" + ("*a" + (i - 1) + ",").repeat(9) + "]\n")
            .collect(Collectors.joining("", "- &a0 x\n", ""));

    assertThat(check(List.of("topology.yaml", bomb)).out())
        .contains("topology.yaml:2:", "aliases", "1 fatal");
  }

  @Test
  void cutsAnEndlessRowOfFindingsShort() throws IOException {
    assertThat(check(List.of("topology.yaml", "- a\n".repeat(3000))).out())
        .contains("only the first 1,000 are listed", "1,001 fatal");
  }

  @Test
  void checksAMillionNodesInTheLargestFileInASmallHeap() throws IOException, InterruptedException {
    String conf = HEAD + "NodeName=r[1-1000]n[1-1000]\nPartitionName=all Nodes=ALL\n";
    Files.writeString(
        folder.resolve("slurm.conf"), conf + "\n".repeat((int) Limits.FILE_BYTES - conf.length()));
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    Process process =
        new ProcessBuilder(
                java,
                "-Xmx512m",
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName(),
                "check",
                folder.toString())
            .redirectErrorStream(true)
            .start();

    assertThat(Bytes.raw(process.getInputStream().readAllBytes()))
        .contains("1,000,000 nodes", "too-many-nodes");
    assertThat(process.waitFor()).isEqualTo(1);
  }

  private Run check(List<String> pathsAndTexts) throws IOException {
    for (int i = 0; i < pathsAndTexts.size(); i += 2) {
      Files.writeString(folder.resolve(pathsAndTexts.get(i)), pathsAndTexts.get(i + 1));
    }
    return Run.of("check", folder);
  }

  private static String lines(int count, String numberedAt) {
    return IntStream.rangeClosed(1, count)
        .mapToObj(i -> numberedAt.replace("@", "" + i) + "\n")
        .collect(Collectors.joining());
  }

  /** Each file includes the next so many times, and the last defines a node. */
  private static List<String> chain(int depth, int times) {
    List<String> files = new ArrayList<>(List.of("slurm.conf", HEAD + "Include i1\n"));
    for (int i = 1; i <= depth; i++) {
      files.addAll(
          List.of(
              "i" + i, i < depth ? ("Include i" + (i + 1) + "\n").repeat(times) : "NodeName=n1\n"));
    }
    return files;
  }
}
