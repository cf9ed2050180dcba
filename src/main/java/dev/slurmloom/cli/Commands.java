package dev.slurmloom.cli;

import dev.slurmloom.release.Release;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;

/** The table of commands, and the parsing of a call. */
public final class Commands {
  /** In the order that the help lists them. */
  private static final List<Map.Entry<String, Supplier<Object>>> COMMANDS =
      List.of(
          Map.entry("check", CheckCommand::new),
          Map.entry("export", ExportCommand::new),
          Map.entry("render", RenderCommand::new),
          Map.entry("fix", FixCommand::new),
          Map.entry("edit", EditCommand::new),
          Map.entry("explain", ExplainCommand::new),
          Map.entry("diff", DiffCommand::new),
          Map.entry("verify", VerifyCommand::new),
          Map.entry("upgrade", UpgradeCommand::new),
          Map.entry("try", TryCommand::new),
          Map.entry("nodes", NodesCommand::new),
          Map.entry("fabric", FabricCommand::new),
          Map.entry("import", ImportCommand::new),
          Map.entry("generate", GenerateCommand::withKinds),
          Map.entry("help", CommandLine.HelpCommand::new));

  private Commands() {}

  /** Runs one call of the program, and gives its exit status. */
  public static int run(String[] args, PrintWriter out, PrintWriter err, WindowOpener window) {
    int status;
    try {
      status =
          namesOnlyPaths(args)
              ? openWindow(args, err, window)
              : commandLine(window, args).setOut(out).setErr(err).execute(args);
    } catch (VirtualMachineError | LinkageError e) {
      status = CommandErrors.report(e, err);
    }
    // A PrintWriter keeps its failures to itself until it is asked, which also flushes it.
    return out.checkError() ? CommandErrors.outputLost(err) : status;
  }

  private static boolean namesOnlyPaths(String[] args) {
    return Stream.of(args).noneMatch(word -> word.startsWith("-") || isCommand(word));
  }

  private static boolean isCommand(String word) {
    return COMMANDS.stream().anyMatch(command -> command.getKey().equals(word));
  }

  /** Without picocli, whose start would hold the window back. */
  private static int openWindow(String[] paths, PrintWriter err, WindowOpener window) {
    try {
      return new WindowCommand(window)
          .open(
              Stream.of(paths).map(Path::of).toList(),
              sentence -> DesignOptions.remark(sentence, err));
    } catch (RuntimeException e) {
      return CommandErrors.report(e, err);
    }
  }

  public static String manualPage() {
    return ManualPage.of(withEveryCommand());
  }

  public static String bashCompletion() {
    return AutoComplete.bash("slurmloom", withEveryCommand());
  }

  static CommandLine withEveryCommand() {
    return commandLine(WindowOpener.NONE, "--help");
  }

  /**
   * Describing a command takes reflection, so those that cannot be meant or listed are left out.
   */
  private static CommandLine commandLine(WindowOpener window, String... args) {
    List<String> words = List.of(args);
    boolean named = !words.isEmpty() && !args[0].equals("help") && isCommand(args[0]);
    boolean all =
        !named
            && !List.of(List.of("--version"), List.of("-V")).contains(words)
            && words.stream().anyMatch(word -> word.startsWith("-") || word.equals("help"));
    CommandLine line =
        new CommandLine(named ? CommandSpec.create().name("slurmloom") : new WindowCommand(window));
    COMMANDS.stream()
        .filter(
            command ->
                all
                    || (named
                        ? args[0].equals(command.getKey())
                        : words.contains(command.getKey())))
        .forEach(command -> line.addSubcommand(command.getKey(), command.getValue().get()));
    return line.setExpandAtFiles(false)
        .setCaseInsensitiveEnumValuesAllowed(true)
        .registerConverter(Release.class, DesignOptions::release)
        .registerConverter(Pattern.class, ImportFlags::pattern)
        .setParameterExceptionHandler((wrong, _) -> CommandErrors.wrongCall(wrong))
        .setExecutionExceptionHandler(
            (failure, command, _) -> CommandErrors.report(failure, command.getErr()));
  }
}
