package dev.slurmloom.conformance;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.slurmloom.design.Design;
import dev.slurmloom.design.DesignFile;
import dev.slurmloom.release.Release;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/**
 * Runs a shell script against a real slurmctld that has loaded a design, in a private network with
 * loopback only. Tests that use it carry {@code @Tag("conformance")}.
 *
 * <p>The script finds sbatch, salloc, scancel, scontrol, sinfo and squeue on its path, and the
 * controller's log at {@code $SLURMCTLD_LOG}. Every node but a FUTURE one is up and idle.
 *
 * @param setting one more line for the controller's slurm.conf; may be empty
 */
public record RealSlurm(Release release, String setting) {
  /** The releases that Debian builds. */
  public static final List<Release> RELEASES =
      List.of(Release.V22_05, Release.V24_11, Release.V26_05);

  private static final Path TOOL = Path.of("src/test/slurm/with-slurm").toAbsolutePath();
  private static final int REFUSED = 70;
  private static final int DIED = 71;
  private static final int TIMED_OUT = 124;
  private static final int SCRIPT_SECONDS = 60;

  /** Covers the first run, which fetches the packages. */
  private static final int RUN_MINUTES = 15;

  private static final boolean AVAILABLE = hasNamespaces();

  /** How a run ended. */
  public enum Ending {
    /** The design loaded, and the script ran to its end. */
    ANSWERED,
    /** Slurm would not start on the design. */
    REFUSED,
    /** The controller started, then crashed or hung; the run says nothing about the design. */
    DIED
  }

  /**
   * The result of a run.
   *
   * @param output what the script printed, on both streams; after a refusal, Slurm's reasons
   */
  public record Reply(Ending ending, String output) {
    public boolean loads() {
      return ending != Ending.REFUSED;
    }
  }

  public static RealSlurm of(Release release) {
    return new RealSlurm(release, "");
  }

  public static void assumeAvailable() {
    assumeTrue(AVAILABLE, "real controllers need root on Linux, with mount and network namespaces");
  }

  public RealSlurm withSetting(String line) {
    return new RealSlurm(release, line);
  }

  /**
   * Skips the calling test where no controller can be isolated. The script's own status is ignored.
   */
  public Reply run(Design design, String script) {
    assumeAvailable();
    try {
      Path work = Files.createTempDirectory("slurmloom-conformance");
      try {
        return run(design, script, work);
      } finally {
        delete(work);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new IllegalStateException(e);
    }
  }

  private Reply run(Design design, String script, Path work)
      throws IOException, InterruptedException {
    Path conf = work.resolve("conf");
    for (DesignFile file : design.files().values()) {
      Path path = conf.resolve(file.deployedPath());
      Files.createDirectories(path.getParent());
      Files.write(path, file.source().bytes());
    }
    Path scriptFile = Files.writeString(work.resolve("script"), script + "\nexit 0\n");
    Path outputFile = work.resolve("output");
    ProcessBuilder builder =
        new ProcessBuilder(
                "nice",
                TOOL.toString(),
                release.label(),
                conf.toString(),
                "timeout",
                Integer.toString(SCRIPT_SECONDS),
                "bash",
                scriptFile.toString())
            .redirectErrorStream(true)
            .redirectOutput(outputFile.toFile());
    builder.environment().put("EXTRA_SETTING", setting);
    Process process = builder.start();
    if (!process.waitFor(RUN_MINUTES, TimeUnit.MINUTES)) {
      process.descendants().forEach(ProcessHandle::destroyForcibly);
      process.waitFor();
    }
    String output = new String(Files.readAllBytes(outputFile), UTF_8);
    return switch (process.exitValue()) {
      case 0 -> new Reply(Ending.ANSWERED, output);
      case REFUSED -> new Reply(Ending.REFUSED, output);
      case DIED, TIMED_OUT -> new Reply(Ending.DIED, output);
      default ->
          throw new IllegalStateException(
              "with-slurm ended with status " + process.exitValue() + ":\n" + output);
    };
  }

  private static void delete(Path folder) throws IOException {
    try (Stream<Path> paths = Files.walk(folder)) {
      for (Path path : paths.sorted(Comparator.reverseOrder()).toList()) {
        Files.delete(path);
      }
    }
  }

  private static boolean hasNamespaces() {
    try {
      Process probe =
          new ProcessBuilder(
                  "unshare", "--net", "--mount", "--pid", "--fork", "--mount-proc", "true")
              .redirectErrorStream(true)
              .redirectOutput(ProcessBuilder.Redirect.DISCARD)
              .start();
      return probe.onExit().join().exitValue() == 0;
    } catch (IOException noUnshare) {
      return false;
    }
  }
}
