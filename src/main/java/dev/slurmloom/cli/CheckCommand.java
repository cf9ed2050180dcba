package dev.slurmloom.cli;

import dev.slurmloom.report.CheckedCluster;
import dev.slurmloom.report.GithubReport;
import dev.slurmloom.report.JsonReport;
import dev.slurmloom.report.SarifReport;
import dev.slurmloom.report.Terminal;
import dev.slurmloom.report.TextReport;
import dev.slurmloom.rules.Severity;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "check", description = "Prints a design's summary and findings.")
final class CheckCommand extends Subcommand {
  enum Format {
    TEXT,
    JSON,
    SARIF,
    GITHUB
  }

  enum Threshold {
    FATAL,
    ERROR,
    WARNING
  }

  @Mixin private final DesignOptions options = new DesignOptions();
  @Mixin private final StateOption state = new StateOption();

  @Parameters(
      paramLabel = "PATH",
      arity = "1..*",
      description = "A folder, a slurm.conf, a topology file or a foreign input. Several combine.")
  private List<Path> paths = new ArrayList<>();

  @Option(names = "--format", paramLabel = "text|json|sarif|github", description = "Default: text.")
  private Format format = Format.TEXT;

  @Option(
      names = "--fail-on",
      paramLabel = "fatal|error|warning",
      description = "The mildest finding that gives exit status 1. Default: error.")
  private Threshold failOn = Threshold.ERROR;

  @Option(names = "--tree", description = "Also draws the fabric as text.")
  private boolean tree;

  @Override
  public Integer call() {
    if (tree && format != Format.TEXT) {
      options.remark("--tree goes with --format text only.");
      return ExitStatus.TROUBLE;
    }
    List<CheckedCluster> clusters =
        state.applyTo(options.openAll(paths)).checked().stream().map(CheckedCluster::of).toList();
    if (format == Format.SARIF || format == Format.GITHUB) {
      clusters.forEach(cluster -> options.remarkIfAssumed(cluster.snapshot()));
    }
    print(
        switch (format) {
          case TEXT -> new TextReport(Terminal.ofStandardOutput(), tree).of(clusters);
          case JSON -> JsonReport.of(clusters);
          case SARIF -> SarifReport.of(clusters);
          case GITHUB -> GithubReport.of(clusters);
        });
    Severity threshold = Severity.valueOf(failOn.name());
    return ExitStatus.of(
        clusters.stream().noneMatch(cluster -> cluster.snapshot().report().has(threshold)));
  }
}
