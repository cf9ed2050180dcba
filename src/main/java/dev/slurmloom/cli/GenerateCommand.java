package dev.slurmloom.cli;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.design.Design;
import dev.slurmloom.generate.FabricGenerator;
import dev.slurmloom.generate.GeneratedKind;
import dev.slurmloom.generate.GeneratorParameter;
import dev.slurmloom.importing.plan.MinimalDesign;
import dev.slurmloom.release.Release;
import dev.slurmloom.report.Terminal;
import dev.slurmloom.workspace.Snapshot;
import dev.slurmloom.workspace.save.DesignCopies;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** {@code generate}, with a subcommand for each kind whose options are the kind's parameters. */
@Command(
    mixinStandardHelpOptions = true,
    versionProvider = VersionProvider.class,
    sortOptions = false)
final class GenerateCommand implements Callable<Integer> {
  private final GeneratedKind kind;

  @Spec private @Nullable CommandSpec spec;

  @Option(
      names = "--out",
      paramLabel = "DIR",
      required = true,
      description = "A folder that holds no design yet.")
  private Path out = Path.of("");

  @Option(
      names = "--slurm",
      paramLabel = "RELEASE",
      description = "The Slurm release. Default: the newest.")
  private Release release = Release.newest();

  @Option(names = "--cluster", paramLabel = "NAME", description = "ClusterName. Default: cluster.")
  private String clusterName = "cluster";

  @Option(
      names = "--controller",
      paramLabel = "HOST",
      description = "SlurmctldHost. Default: head.")
  private String controller = MinimalDesign.CONTROLLER;

  @Command(
      name = "generate",
      description = "Writes a new design from a few numbers.",
      synopsisSubcommandLabel = "KIND",
      commandListHeading = "Kinds:%n",
      mixinStandardHelpOptions = true,
      versionProvider = VersionProvider.class)
  private static final class Kinds {}

  private GenerateCommand(GeneratedKind kind) {
    this.kind = kind;
  }

  static CommandLine withKinds() {
    CommandLine generate = new CommandLine(new Kinds());
    for (GeneratedKind kind : GeneratedKind.values()) {
      CommandLine command = new CommandLine(new GenerateCommand(kind));
      command.getCommandSpec().usageMessage().description(kind.summary());
      kind.defaults()
          .forEach(
              (parameter, usual) -> command.getCommandSpec().addOption(option(parameter, usual)));
      generate.addSubcommand(kind.id(), command);
    }
    return generate;
  }

  private static OptionSpec option(GeneratorParameter parameter, String usual) {
    if (parameter.isFlag()) {
      boolean on = Boolean.parseBoolean(usual);
      return OptionSpec.builder("--" + parameter.id())
          .type(boolean.class)
          .negatable(on)
          .defaultValue(usual)
          .fallbackValue("true")
          .description(parameter.help() + (on ? " Default: on." : ""))
          .build();
    }
    String label = parameter.isCount() ? "N" : parameter.isNames() ? "PATTERN" : "VALUE";
    return OptionSpec.builder("--" + parameter.id())
        .type(String.class)
        .paramLabel(parameter.choices().isEmpty() ? label : String.join("|", parameter.choices()))
        .defaultValue(usual)
        .description(parameter.help() + " Default: " + usual + ".")
        .build();
  }

  @Override
  public Integer call() {
    CommandSpec own = Objects.requireNonNull(spec);
    Map<GeneratorParameter, String> given = new EnumMap<>(kind.defaults());
    given.replaceAll((parameter, _) -> own.findOption(parameter.id()).getValue().toString());
    FabricGenerator generator = new FabricGenerator(kind, given);
    Snapshot made = Snapshot.of(generator.newDesign(clusterName, controller, release));
    DesignCopies.saveAs(made.design(), out);
    own.commandLine()
        .getOut()
        .println(
            Terminal.plain(
                "Wrote "
                    + out
                    + " for Slurm "
                    + release
                    + ": "
                    + generator.description(Cluster.resolve(Design.EMPTY, release))
                    + ". Largest job: -N "
                    + made.analysis().largestJob()
                    + ". "
                    + made.report().tally(", ")
                    + "."));
    return ExitStatus.FINE;
  }
}
