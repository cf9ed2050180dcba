package dev.slurmloom.cli;

import dev.slurmloom.release.Release;
import dev.slurmloom.workspace.ClusterSet;
import dev.slurmloom.workspace.UpgradePlan;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.Collectors;
import dev.slurmloom.design.Notes;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "upgrade",
    description =
        "Lists the steps to a later release, with the stops on the way and the settings to change.",
    mixinStandardHelpOptions = true,
    versionProvider = Version.class)
final class UpgradeCommand implements Callable<Integer> {
  @Mixin private final DesignOptions options = new DesignOptions();

  @Parameters(
      paramLabel = "PATH",
      arity = "1..*",
      description = "A folder, a slurm.conf or a federation. Several combine.")
  private List<Path> paths = new ArrayList<>();

  @Option(names = "--to", paramLabel = "RELEASE", description = "Default: the newest.")
  private Release target = Release.newest();

  @Override
  public Integer call() {
    ClusterSet clusters = options.openAll(paths);
    clusters.members().forEach(member -> options.remarkIfAssumed(member.snapshot()));
    UpgradePlan plan = UpgradePlan.to(target, clusters);
    Terminal terminal = Terminal.ofStandardOutput();

    options.out().println(plan.summary());
    for (UpgradePlan.Stop stop : plan.stops()) {
      options.out().println("\n" + terminal.bold("To " + stop.release()));
      if (!stop.settings().isEmpty()) {
        options.out().println("First change the files. On " + stop.release() + ":");
        for (UpgradePlan.Setting setting : stop.settings()) {
          ClusterSet.Member member = clusters.member(setting.folder());
          options.out().print(FindingText.withoutFixes(setting.finding(), Checked.of(member), terminal));
          remedy(setting).ifPresent(line -> options.out().println("    fix: " + Terminal.plain(line)));
        }
        stop.cautions().forEach(caution -> options.out().print(Terminal.wrapped(caution, "")));
      }
      options.out().print(ComparisonText.numbered(stop.steps()));
    }
    return Exit.FINE;
  }

  private Optional<String> remedy(UpgradePlan.Setting setting) {
    return setting.finding().fixes().stream()
        .min(Comparator.comparing(fix -> !fix.safe()))
        .map(fix -> fix.label() + " (" + command(setting).map(line -> (setting.fixOptions().contains("--rule") ? "unsafe, so look first without --write: " : "") + line).orElse("by hand") + ")");
  }

  /** In a federation it names the member, since the others may be on other releases. */
  private Optional<String> command(UpgradePlan.Setting setting) {
    if (setting.fixOptions().isEmpty()) {
      return Optional.empty();
    }
    Path first = paths.getFirst();
    List<Path> files =
        setting.folder().isEmpty()
            ? paths
            : List.of(first.endsWith(Notes.FILE_NAME) ? first.resolveSibling(setting.folder()) : first.resolve(setting.folder()));
    return Optional.of(
        "slurmloom fix "
            + files.stream().map(UpgradeCommand::shellWord).collect(Collectors.joining(" "))
            + " "
            + String.join(" ", setting.fixOptions())
            + " --write");
  }

  private static String shellWord(Path path) {
    String word = (path.toString().startsWith("-") ? "./" : "") + path;
    return word.matches("[\\w./+-]+") ? word : "'" + word.replace("'", "'\\''") + "'";
  }
}
