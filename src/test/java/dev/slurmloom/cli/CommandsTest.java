package dev.slurmloom.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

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

  private static Stream<CommandSpec> commandsUnder(CommandLine parent) {
    return parent.getSubcommands().values().stream()
        .flatMap(
            command -> Stream.concat(Stream.of(command.getCommandSpec()), commandsUnder(command)));
  }

  private static String words(CommandSpec command) {
    return command.qualifiedName().substring("slurmloom ".length());
  }

  @Test
  void theManualPageHasEveryCommandVerbAndOption() {
    Map<String, String> sections =
        Stream.of(Commands.manualPage().replace("\\-", "-").split("\n\\.SS "))
            .collect(
                Collectors.toMap(
                    section -> section.lines().findFirst().orElseThrow(), section -> section));
    assertThat(sections)
        .containsKeys("edit add-nodes", "fabric", "import", "nodes", "generate rails");
    commandsUnder(Commands.withEveryCommand())
        .forEach(
            command ->
                command.options().stream()
                    .filter(
                        option ->
                            !option.inherited()
                                && !option.hidden()
                                && !option.usageHelp()
                                && !option.versionHelp())
                    .forEach(
                        option ->
                            assertThat(sections.get(words(command)))
                                .contains("\n\\&" + String.join(", ", option.names()))));
  }

  @Test
  void everyVerbHasItsHelpWithoutAPath() {
    commandsUnder(Commands.withEveryCommand())
        .filter(command -> words(command).startsWith("edit "))
        .forEach(
            verb ->
                assertThat(Run.of("edit", verb.name(), "--help").out())
                    .contains(verb.name() + " [-hV]", "--write"));
  }

  @Test
  void bashCompletesEveryCommandVerbAndOption(@TempDir Path folder) throws Exception {
    Map<String, List<String>> expected = new LinkedHashMap<>();
    commandsUnder(Commands.withEveryCommand())
        .filter(command -> !command.name().equals("help"))
        .forEach(
            command -> {
              String typed = words(command).replace("edit ", "edit site ");
              expected.put(typed.substring(0, typed.length() - 1), List.of(command.name()));
              expected.put(
                  typed + " --",
                  command.options().stream()
                      .filter(option -> !option.hidden())
                      .map(OptionSpec::longestName)
                      .toList());
            });
    expected.put("edit site remove gpu --kind p", List.of("partition"));
    Path script =
        Files.writeString(
            folder.resolve("complete"),
            Commands.bashCompletion()
                + """
                for typed; do
                  COMP_LINE="slurmloom $typed"
                  read -ra COMP_WORDS <<<"$COMP_LINE"
                  COMP_CWORD=$((${#COMP_WORDS[@]} - 1)) COMPREPLY=()
                  _complete_slurmloom 2>/dev/null
                  echo "${COMPREPLY[@]}"
                done
                """);
    Process bash =
        new ProcessBuilder(
                Stream.concat(Stream.of("bash", script.toString()), expected.keySet().stream())
                    .toList())
            .directory(folder.toFile())
            .start();
    Iterator<String> offered = bash.inputReader().lines().iterator();
    expected.forEach(
        (typed, words) -> assertThat(offered.next().split(" ")).as(typed).containsAll(words));
  }
}
