package dev.slurmloom.cli;

import dev.slurmloom.release.Release;
import dev.slurmloom.report.Terminal;
import dev.slurmloom.report.UpgradeReport;
import dev.slurmloom.workspace.open.ClusterSet;
import dev.slurmloom.workspace.upgrade.UpgradePlan;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "upgrade",
    description =
        "Lists the steps to a later release, with the stops on the way and the settings to change.")
final class UpgradeCommand extends Subcommand {
  @Mixin private final DesignOptions options = new DesignOptions();

  @Parameters(
      paramLabel = "PATH",
      arity = "1..*",
      description = "A folder, a slurm.conf or a federation. Several combine.")
  private List<Path> paths = new ArrayList<>();

  @Option(names = "--to", paramLabel = "RELEASE", description = "Default: the newest.")
  private Release target = Release.newest();

  @Option(names = "--format", paramLabel = "text|json|markdown", description = "Default: text.")
  private DiffCommand.Format format = DiffCommand.Format.TEXT;

  @Override
  public Integer call() {
    ClusterSet clusters = options.openAll(paths);
    clusters.members().forEach(member -> options.remarkIfAssumed(member.snapshot()));
    UpgradeReport report = new UpgradeReport(UpgradePlan.to(target, clusters), clusters, paths);
    print(
        switch (format) {
          case TEXT -> report.text(Terminal.ofStandardOutput());
          case JSON -> report.json();
          case MARKDOWN -> report.markdown();
        });
    return ExitStatus.FINE;
  }
}
