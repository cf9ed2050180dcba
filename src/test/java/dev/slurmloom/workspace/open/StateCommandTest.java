package dev.slurmloom.workspace.open;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.slurmloom.syntax.InputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.util.WaitForAsyncUtils;

@DisabledOnOs(OS.WINDOWS)
class StateCommandTest {
  @TempDir Path folder;

  @Test
  void givesWhatItPrintsAndHasNoInput() throws InterruptedException {
    assertThat(new StateCommand("cat; echo noise >&2; seq 100000").run().raw())
        .startsWith("1\n2\n")
        .endsWith("\n100000\n");
  }

  @Test
  void aFailureNamesItsCause() {
    assertThatThrownBy(
            new StateCommand("echo n1 idle; echo hello >&2; echo no controller >&2; exit 3")::run)
        .isInstanceOf(InputException.class)
        .hasMessage("it ended with status 3: no controller");
  }

  @Test
  void endlessOutputIsCutOff() {
    assertThatThrownBy(new StateCommand("yes", Duration.ofMinutes(1), 1 << 20)::run)
        .hasMessage("it printed more than the limit of 1 MiB");
  }

  /** One child still has its parent, and the other has lost it. */
  @Test
  @EnabledOnOs(OS.LINUX)
  void aTimeOutEndsItsChildren() throws IOException {
    Path pids = folder.resolve("pids");
    String line = "(sleep 600 & echo $! >%s); sleep 600 & echo $! >>%s; wait".formatted(pids, pids);
    assertThatThrownBy(new StateCommand(line, Duration.ofSeconds(1), 1 << 20)::run)
        .hasMessage("it did not end within 1 s");
    assertThat(Files.readAllLines(pids))
        .hasSize(2)
        .allSatisfy(
            pid ->
                WaitForAsyncUtils.waitFor(
                    30,
                    TimeUnit.SECONDS,
                    () ->
                        ProcessHandle.of(Long.parseLong(pid))
                            .flatMap(child -> child.info().command())
                            .isEmpty()));
  }
}
