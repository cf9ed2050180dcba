package dev.slurmloom.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.slurmloom.release.Release;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintWriter;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import picocli.CommandLine;

/** The {@code slurmloom} command. */
public final class Main {
  /** In the order that the help lists them. */
  private static final List<Map.Entry<String, Supplier<Object>>> COMMANDS =
      List.of(
          Map.entry("check", CheckCommand::new),
          Map.entry("export", ExportCommand::new),
          Map.entry("render", RenderCommand::new),
          Map.entry("fix", FixCommand::new),
          Map.entry("explain", ExplainCommand::new),
          Map.entry("diff", DiffCommand::new),
          Map.entry("verify", VerifyCommand::new),
          Map.entry("upgrade", UpgradeCommand::new),
          Map.entry("try", TryCommand::new),
          Map.entry("generate", GenerateCommand::withKinds),
          Map.entry("help", CommandLine.HelpCommand::new));

  private Main() {}

  public static void main(String[] args) {
    PrintWriter out = new PrintWriter(new FileOutputStream(FileDescriptor.out), false, UTF_8);
    PrintWriter err = new PrintWriter(new FileOutputStream(FileDescriptor.err), true, UTF_8);
    System.exit(run(args, out, err));
  }

  static int run(String[] args, PrintWriter out, PrintWriter err) {
    int status;
    try {
      status = commandLine(args).setOut(out).setErr(err).execute(args);
    } catch (VirtualMachineError | LinkageError e) {
      status = Errors.report(e, err);
    }
    // A PrintWriter keeps its failures to itself until it is asked, which also flushes it.
    return out.checkError() ? Errors.outputLost(err) : status;
  }

  static CommandLine withEveryCommand() {
    return commandLine("--help");
  }

  /**
   * Describing a command takes reflection, so those that cannot be meant or listed are left out.
   */
  private static CommandLine commandLine(String... args) {
    List<String> words = List.of(args);
    boolean named =
        !words.isEmpty()
            && !args[0].equals("help")
            && COMMANDS.stream().anyMatch(command -> command.getKey().equals(args[0]));
    boolean all =
        !named && words.stream().anyMatch(word -> word.startsWith("-") || word.equals("help"));
    CommandLine line = new CommandLine(new WindowCommand());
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
        .setParameterExceptionHandler((wrong, _) -> Errors.wrongCall(wrong))
        .setExecutionExceptionHandler(
            (failure, command, _) -> Errors.report(failure, command.getErr()));
  }
}
