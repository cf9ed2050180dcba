package dev.slurmloom.workspace.save;

import static dev.slurmloom.disk.Folders.contents;
import static dev.slurmloom.disk.Folders.fill;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.slurmloom.design.Design;
import dev.slurmloom.design.DesignFile;
import dev.slurmloom.design.FileRole;
import dev.slurmloom.disk.Interruptions;
import dev.slurmloom.disk.Jvm;
import dev.slurmloom.disk.WriteException;
import dev.slurmloom.disk.WriteTransaction;
import dev.slurmloom.workspace.open.DesignOpener;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Real processes at work in one folder. */
@Timeout(300)
class ConcurrentWritersTest {
  private static final List<FileRole> FILES = List.of(FileRole.SLURM_CONF, FileRole.TOPOLOGY_CONF);
  private static final int SAVES = 25;

  private final List<Process> started = new ArrayList<>();

  @TempDir Path folder;

  /** Adds a line to both files, again and again. */
  static final class Adder {
    private Adder() {}

    public static void main(String[] args) {
      for (int saves = 0; saves < SAVES; ) {
        OpenedDesign document = DesignOpener.open(List.of(Path.of(args[0])));
        try {
          document.folder().save(with(document.design(), "# " + args[1] + "-" + saves + "\n"));
          saves++;
        } catch (WriteException e) {
          if (!e.getMessage().endsWith("changed by someone else, so nothing is written.")) {
            throw e;
          }
        }
        LockSupport.parkNanos(Duration.ofMillis(10).toNanos());
      }
    }
  }

  /** Stops in the middle of a write, with the lock, until it is killed. */
  static final class Stuck {
    private Stuck() {}

    public static void main(String[] args) {
      Interruptions.after(
              Integer.parseInt(args[1]),
              Path.of(args[0]),
              () -> {
                System.out.println("stuck");
                LockSupport.parkNanos(Duration.ofMinutes(5).toNanos());
              })
          .write("slurm.conf", "# stuck\n".getBytes(UTF_8))
          .write("topology.conf", "# stuck\n".getBytes(UTF_8))
          .commit();
    }
  }

  @BeforeEach
  void makeADesign() {
    fill(folder, "slurm.conf", "# start\n", "topology.conf", "# start\n");
  }

  @AfterEach
  void stopTheOthers() {
    started.forEach(process -> process.destroyForcibly().onExit().join());
  }

  @Test
  void noSaveIsLostAndNoReaderSeesHalfOfOne() throws IOException {
    for (String name : List.of("a", "b", "c")) {
      start(Adder.class, name);
    }

    while (started.stream().anyMatch(Process::isAlive)) {
      for (Path opened : List.of(folder, folder.resolve("slurm.conf"))) {
        Design seen = DesignOpener.open(List.of(opened)).design();
        assertThat(text(seen, FileRole.TOPOLOGY_CONF)).isEqualTo(text(seen, FileRole.SLURM_CONF));
      }
    }

    assertThat(started).extracting(Process::exitValue).containsOnly(0);
    assertThat(contents(folder)).containsOnlyKeys("slurm.conf", "topology.conf");
    assertThat(contents(folder).get("slurm.conf").lines())
        .hasSize(1 + 3 * SAVES)
        .doesNotHaveDuplicates();
    assertThat(folder.resolve(WriteTransaction.STAGING)).doesNotExist();
  }

  @Test
  void aHandEditWhileASaveWaitsForTheLockSurvives() throws IOException {
    OpenedDesign document = DesignOpener.open(List.of(folder));
    Process other = stuckAfter(1);
    CompletableFuture<DesignFolder> save = new CompletableFuture<>();
    Thread saver =
        Thread.ofPlatform()
            .uncaughtExceptionHandler((_, failure) -> save.completeExceptionally(failure))
            .start(
                () -> save.complete(document.folder().save(with(document.design(), "# ours\n"))));
    while (saver.isAlive() && saver.getState() != Thread.State.TIMED_WAITING) {
      Thread.onSpinWait();
    }
    assertThat(save).isNotDone();

    fill(folder, "slurm.conf", "# by hand\n");
    other.destroyForcibly();

    assertThatThrownBy(save::join).hasMessageContaining("slurm.conf was changed by someone else");
    assertThat(contents(folder).values()).containsExactly("# by hand\n", "# start\n");
  }

  @Test
  void aWriterThatIsKilledHalfWayIsCompletedByTheNext() throws IOException {
    stuckAfter(4).destroyForcibly().onExit().join();
    assertThat(contents(folder))
        .containsEntry("slurm.conf", "# stuck\n")
        .containsEntry("topology.conf", "# start\n");

    assertThat(DesignOpener.completeWrites(List.of(folder)))
        .singleElement()
        .asString()
        .contains("completed");

    assertThat(contents(folder).values()).containsExactly("# stuck\n", "# stuck\n");
  }

  private Process stuckAfter(int steps) throws IOException {
    Process process = start(Stuck.class, steps);
    assertThat(process.inputReader(UTF_8).readLine()).isEqualTo("stuck");
    return process;
  }

  private Process start(Class<?> main, Object argument) throws IOException {
    started.add(
        Jvm.running(main, folder, argument).redirectError(ProcessBuilder.Redirect.INHERIT).start());
    return started.getLast();
  }

  private static Design with(Design design, String line) {
    Design longer = design;
    for (FileRole role : FILES) {
      longer = longer.with(DesignFile.of(role, text(design, role) + line));
    }
    return longer;
  }

  private static String text(Design design, FileRole role) {
    return design.file(role).orElseThrow().source().raw();
  }
}
