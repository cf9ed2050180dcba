package dev.slurmloom.cli;

import dev.slurmloom.release.Release;
import dev.slurmloom.report.EditReport;
import dev.slurmloom.report.Terminal;
import dev.slurmloom.workspace.open.DesignOpener;
import dev.slurmloom.workspace.request.Request;
import dev.slurmloom.workspace.request.RequestOutcome;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Stack;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.Spec;

/** {@code edit}. Its options are inherited, so that they can stand before or after the verb. */
@Command(
    name = "edit",
    description =
        "Makes one of the window's edits: shows the diff and what it means, or saves it. Asking for"
            + " what is already so changes nothing.",
    synopsisSubcommandLabel = "VERB",
    commandListHeading = "Verbs:%n",
    mixinStandardHelpOptions = true,
    scope = ScopeType.INHERIT,
    preprocessor = EditCommand.HelpWithoutPath.class,
    versionProvider = VersionProvider.class)
final class EditCommand extends EditVerbs implements Runnable {

  /** picocli would ask for PATH before it came to the --help of a verb. */
  static final class HelpWithoutPath implements CommandLine.IParameterPreprocessor {
    @Override
    public boolean preprocess(
        Stack<String> args, CommandSpec command, ArgSpec argument, Map<String, Object> info) {
      if ((args.contains("--help") || args.contains("-h"))
          && command.subcommands().containsKey(args.peek())) {
        args.push("PATH");
      }
      return false;
    }
  }

  @Spec private @Nullable CommandSpec spec;

  @Parameters(
      index = "0",
      paramLabel = "PATH",
      description = "A folder, a slurm.conf or a topology file.")
  private Path path = Path.of("");

  @Option(names = "--write", scope = ScopeType.INHERIT, description = "Changes the files.")
  private boolean write;

  @Option(
      names = "--force",
      scope = ScopeType.INHERIT,
      description = "Allows an edit that brings a fatal finding or an error.")
  private boolean force;

  @Option(
      names = "--format",
      scope = ScopeType.INHERIT,
      paramLabel = "text|json",
      description = "Default: text.")
  private TextOrJson format = TextOrJson.TEXT;

  @Option(
      names = "--topology",
      scope = ScopeType.INHERIT,
      paramLabel = "NAME",
      description =
          "The topology of topology.yaml that is meant. Default: the one that has the switches"
              + " named, else the cluster's default.")
  private String topology = "";

  @Option(
      names = "--member",
      scope = ScopeType.INHERIT,
      paramLabel = "FOLDER",
      description = "The cluster that is meant, where PATH is a federation.")
  private String member = "";

  @Option(
      names = "--slurm",
      scope = ScopeType.INHERIT,
      paramLabel = "RELEASE",
      description = DesignOptions.RELEASE_HELP)
  private @Nullable Release release;

  @Override
  public void run() {
    CommandLine command = Objects.requireNonNull(spec).commandLine();
    throw new CommandLine.ParameterException(
        command, "give a verb after PATH: " + String.join(", ", command.getSubcommands().keySet()));
  }

  @Override
  int make(Request request) {
    DesignOptions options = new DesignOptions(Objects.requireNonNull(spec), release);
    List<Path> paths = List.of(path);
    if (write) {
      DesignOpener.completeWrites(paths).forEach(options::remark);
    }
    RequestOutcome outcome = RequestOutcome.of(request, options.openAll(paths), member, topology);
    options.remarkIfAssumed(outcome.member().snapshot());
    boolean blocked = outcome.meaning().bringsErrors() && !force;
    EditReport report =
        new EditReport(outcome, blocked, write && !blocked && !outcome.files().isEmpty());
    if (report.written()) {
      outcome.save();
    }
    options
        .out()
        .print(
            format == TextOrJson.JSON ? report.json() : report.text(Terminal.ofStandardOutput()));
    options.out().flush();
    outcome.remarks().forEach(options::remark);
    options.remark(report.verdict());
    return ExitStatus.of(!blocked);
  }
}
