package dev.slurmloom.export.rollout;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.slurmloom.cli.Run;
import dev.slurmloom.conformance.RealSlurm;
import dev.slurmloom.disk.Folders;
import dev.slurmloom.release.Release;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Runs a script beside a real slurmctld and real slurmds. The script starts in a folder of exports,
 * and can call the functions of prelude.sh.
 */
public record LiveCluster(Path folder, Release release) {
  public static final List<Release> RELEASES = List.of(Release.V24_11, Release.V26_05);

  public static final String SETTINGS =
      """
      ClusterName=demo
      SlurmctldHost=head
      StateSaveLocation=/var/spool/slurmctld
      ProctrackType=proctrack/linuxproc
      CommunicationParameters=NoInAddrAny,NoCtldInAddrAny
      SelectType=select/cons_tres
      SchedulerParameters=batch_sched_delay=0
      DefMemPerCPU=10
      """;

  /** What a script printed. */
  public record Output(String text) {
    String get(String name) {
      return text.lines()
          .filter(line -> line.startsWith(name + "="))
          .map(line -> line.substring(name.length() + 1))
          .reduce((_, last) -> last)
          .orElseThrow(() -> new AssertionError("no " + name + " in:\n" + text));
    }

    List<String> words(String name) {
      return Stream.of(get(name).split(" ")).filter(word -> !word.isEmpty()).toList();
    }

    /** Takes results as NAME=VALUE. */
    void shows(String... results) {
      assertThat(
              Stream.of(results).map(one -> one.split("=")[0]).map(name -> name + "=" + get(name)))
          .as(text)
          .containsExactly(results);
    }
  }

  /** Writes a design into the folder NAME, and exports it to NAME.out. */
  public LiveCluster with(String name, String slurmConf, String... morePathsAndTexts)
      throws IOException {
    Path design = folder.resolve(name);
    Folders.put(design.resolve("slurm.conf"), slurmConf);
    Folders.put(design.resolve("cgroup.conf"), "CgroupPlugin=disabled\n");
    for (int i = 0; i < morePathsAndTexts.length; i += 2) {
      Folders.put(design.resolve(morePathsAndTexts[i]), morePathsAndTexts[i + 1]);
    }
    Run export =
        Run.of("export", design, "--slurm", release, "--out", folder.resolve(name + ".out"));
    assertThat(export.status()).as(export.err()).isZero();
    return this;
  }

  /** The cluster starts on the design called old. The hosts n4 and head2 are spare. */
  public Output run(String script) throws IOException, InterruptedException {
    RealSlurm.assumeAvailable();
    Path file =
        Files.writeString(
            folder.resolve("script"),
            Files.readString(Path.of("src/test/resources/rollout/prelude.sh"))
                + script
                + "\nexit 0\n");
    Path output = folder.resolve("output");
    ProcessBuilder builder =
        new ProcessBuilder(
                Path.of("src/test/slurm/with-cluster").toAbsolutePath().toString(),
                release.label(),
                "old",
                "timeout",
                "400",
                "bash",
                file.toString())
            .directory(folder.toFile())
            .redirectErrorStream(true)
            .redirectOutput(output.toFile());
    builder.environment().putAll(Map.of("SPARE_HOSTS", "n4 head2", "LC_ALL", "C.UTF-8"));
    int status = builder.start().waitFor();
    String text = new String(Files.readAllBytes(output), UTF_8);
    assertThat(status).as(text).isZero();
    return new Output(text);
  }
}
