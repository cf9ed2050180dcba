package dev.slurmloom.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class CommandsTest {
  @Test
  void printsItsVersion() {
    assertThat(Run.of("--version").out()).matches("slurmloom \\d+\\.\\d+\\.\\d+\\R");
  }

  @Test
  void helpListsEveryCommandAndEachHasItsOwn() {
    String help = Run.of("--help").out();
    for (String command : Commands.withEveryCommand().getSubcommands().keySet()) {
      assertThat(help).contains("\n  " + command + " ");
      assertThat(Run.of("help", command).out()).contains("Usage: slurmloom " + command);
    }
  }

  @Test
  void aWrongCallExitsWithTwoAndPrintsNoResult() {
    for (Run run :
        List.of(
            Run.of("--nonsense"),
            Run.of("check"),
            Run.of("check", "samples/campus", "--slurm", "24.10"))) {
      assertThat(run.status()).isEqualTo(2);
      assertThat(run.out()).isEmpty();
      assertThat(run.err()).startsWith("slurmloom: ").contains("--help").doesNotContain("\tat ");
    }
  }

  @Test
  void theStartScriptKnowsEveryCommand() throws IOException {
    String script = Files.readString(Path.of("src/build/start.sh"));
    Commands.withEveryCommand()
        .getSubcommands()
        .keySet()
        .forEach(command -> assertThat(script).contains(" " + command + " |"));
  }

  @Test
  void theManualPageHasEveryCommandAndOption() {
    String page = ManualPage.of(Commands.withEveryCommand());
    Commands.withEveryCommand()
        .getSubcommands()
        .forEach(
            (name, command) -> {
              assertThat(page).contains(".SS " + name + "\n");
              command
                  .getCommandSpec()
                  .options()
                  .forEach(
                      option ->
                          assertThat(page).contains(option.longestName().replace("-", "\\-")));
            });
  }
}
