package dev.slurmloom.cli;

import dev.slurmloom.workspace.Product;
import java.util.function.Predicate;
import picocli.CommandLine;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** slurmloom(1), made from what --help prints. */
final class ManualPage {
  private final StringBuilder page = new StringBuilder();

  private ManualPage() {}

  static String of(CommandLine program) {
    ManualPage manual = new ManualPage();
    manual.request(".TH SLURMLOOM 1 \"\" \"slurmloom " + Product.version() + "\"");
    manual
        .request(".SH NAME")
        .text("slurmloom - design and check Slurm cluster fabrics and partitions");
    manual.request(".SH DESCRIPTION").describe(program, option -> true);
    manual.request(".SH COMMANDS");
    manual.describeCommandsOf(program);
    manual.request(".SH EXIT STATUS");
    program.getCommandSpec().usageMessage().exitCodeList().forEach(manual::entry);
    manual.request(".SH ENVIRONMENT");
    manual.entry("NO_COLOR", "If set, nothing is printed in colour.");
    manual.entry(
        "XDG_STATE_HOME",
        "The window keeps its size, recent designs and unsaved work under slurmloom/ here. Default:"
            + " ~/.local/state");
    manual.entry("JDK_JAVA_OPTIONS", "Options for Java, such as -Xmx4g.");
    manual
        .request(".SH SEE ALSO")
        .text("slurm.conf(5), topology.conf(5), and the docs folder of the package.");
    return manual.page.toString();
  }

  private void describeCommandsOf(CommandLine parent) {
    for (CommandLine command : parent.getSubcommands().values()) {
      request(
              ".SS "
                  + command
                      .getCommandSpec()
                      .qualifiedName()
                      .replaceFirst("^\\S+ ", "")
                      .replace("-", "\\-"))
          .describe(
              command,
              option -> !option.usageHelp() && !option.versionHelp() && !option.inherited());
      describeCommandsOf(command);
    }
  }

  private void describe(CommandLine command, Predicate<OptionSpec> listed) {
    CommandSpec spec = command.getCommandSpec();
    request(".B")
        .text(
            command
                .setColorScheme(CommandLine.Help.defaultColorScheme(CommandLine.Help.Ansi.OFF))
                .getHelp()
                .synopsis(0));
    request(".PP").text(String.join(" ", spec.usageMessage().description()).replace("%n", " "));
    spec.positionalParameters()
        .forEach(parameter -> entry(parameter.paramLabel(), meaning(parameter)));
    spec.options().stream()
        .filter(listed)
        .filter(option -> !option.hidden())
        .forEach(
            option ->
                entry(
                    String.join(", ", option.names())
                        + (option.arity().max() > 0 ? " " + option.paramLabel() : ""),
                    meaning(option)));
  }

  private static String meaning(ArgSpec argument) {
    return String.join(" ", argument.description());
  }

  private void entry(String term, String meaning) {
    request(".TP").request(".B").text(term);
    text(meaning);
  }

  private ManualPage request(String line) {
    page.append(line).append('\n');
    return this;
  }

  private void text(String words) {
    page.append("\\&")
        .append(words.strip().replaceAll("\\s+", " ").replace("\\", "\\e").replace("-", "\\-"))
        .append('\n');
  }
}
