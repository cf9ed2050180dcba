package dev.slurmloom.cli;

import dev.slurmloom.design.FileRole;
import dev.slurmloom.edit.topology.FormatEdits;
import dev.slurmloom.export.Bundle;
import dev.slurmloom.export.ExportFolder;
import dev.slurmloom.export.ExportSettings;
import dev.slurmloom.report.CheckedCluster;
import dev.slurmloom.report.ComparisonText;
import dev.slurmloom.report.FindingText;
import dev.slurmloom.report.Terminal;
import dev.slurmloom.report.TextReport;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.text.Words;
import dev.slurmloom.workspace.Snapshot;
import dev.slurmloom.workspace.compare.ExportPreview;
import dev.slurmloom.workspace.fix.Fixer;
import dev.slurmloom.workspace.open.ClusterSet;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "export", description = "Writes Slurm's files, the manifest and the rollout.")
final class ExportCommand extends Subcommand {
  enum TopologyFormat {
    CONF,
    YAML
  }

  @Mixin private final DesignOptions options = new DesignOptions();

  @Parameters(
      paramLabel = "PATH",
      arity = "1..*",
      description =
          "A folder, a slurm.conf, a topology file, a foreign input or a federation. Several"
              + " combine.")
  private List<Path> paths = new ArrayList<>();

  @Option(
      names = "--out",
      required = true,
      paramLabel = "DIR",
      description = "A new or empty folder, or an earlier export.")
  private Path out = Path.of("");

  @Option(
      names = "--fix",
      description = "Applies the safe fixes to the export; the design stays as it is.")
  private boolean fix;

  @Option(names = "--force", description = "Exports even though a fatal or error finding stands.")
  private boolean force;

  @Option(
      names = "--topology-format",
      paramLabel = "conf|yaml",
      description = "Converts the topology in the export. Default: the design's own form.")
  private @Nullable TopologyFormat topologyFormat;

  @Option(
      names = "--target-dir",
      paramLabel = "DIR",
      description =
          "Where slurm.conf lives on the hosts. Default: targetDirectory in slurmloom.json, else"
              + " /etc/slurm.")
  private @Nullable String targetDirectory;

  @Option(
      names = "--every-host",
      description = "Installs the files on every host, even in configless mode.")
  private boolean everyHost;

  @Override
  public Integer call() {
    Terminal terminal = Terminal.ofStandardOutput();
    ClusterSet clusters = options.openAll(paths).map(member -> prepared(member.snapshot()));
    clusters.checked().stream().map(CheckedCluster::of).forEach(this::warn);
    int blocking = clusters.blocking().size();
    if (blocking > 0 && !force) {
      options.remark(
          "nothing is exported, because of "
              + Words.count(blocking, "fatal or error finding")
              + ". "
              + (fix ? "" : "--fix applies the safe fixes, and ")
              + "--force exports all the same.");
      return ExitStatus.NOT_FINE;
    }
    ExportFolder folder = new ExportFolder(out);
    folder.completeEarlierWrite().forEach(options::remark);
    Bundle bundle = clusters.bundle(Optional.of(folder));
    ExportFolder.Plan plan = clusters.planExport(bundle, folder);
    ExportPreview preview = ExportPreview.of(clusters, plan, folder);
    folder.write(plan);
    preview.cautions().stream().distinct().forEach(options::remark);
    int files = bundle.manifests().stream().mapToInt(manifest -> manifest.files().size()).sum();
    int hosts = bundle.manifests().stream().mapToInt(manifest -> manifest.hosts().size()).sum();
    print(
        Terminal.plain(
            "Exported "
                + Words.count(files, "file")
                + " for "
                + Words.count(hosts, "host")
                + " to "
                + out
                + ".\n"));
    if (!preview.comparisons().isEmpty()) {
      print(
          "\nSince the export that was there:\n"
              + ComparisonText.of(preview.comparisons(), terminal));
    }
    return ExitStatus.FINE;
  }

  private Snapshot prepared(Snapshot opened) {
    Snapshot snapshot = opened;
    if (fix) {
      Fixer.Result result = Fixer.applySafe(snapshot);
      result
          .applied()
          .forEach(
              applied ->
                  options.remark(
                      "fixed: " + applied.fix().label() + " [" + applied.finding().rule() + "]"));
      result.refusals().forEach(refusal -> options.remark("not done: " + refusal));
      snapshot = result.snapshot();
    }
    if (topologyFormat != null) {
      snapshot =
          snapshot.apply(
              FormatEdits.convert(
                  topologyFormat == TopologyFormat.YAML
                      ? FileRole.TOPOLOGY_YAML
                      : FileRole.TOPOLOGY_CONF));
    }
    if (targetDirectory != null || everyHost) {
      String directory =
          targetDirectory != null
              ? targetDirectory
              : ExportSettings.directory(snapshot.design().notes());
      snapshot =
          snapshot.apply(
              new ExportSettings(
                      directory, everyHost || ExportSettings.everyHost(snapshot.design().notes()))
                  .edit());
    }
    return snapshot;
  }

  private void warn(CheckedCluster cluster) {
    cluster.findings().stream()
        .filter(finding -> finding.severity().atLeast(Severity.ERROR))
        .forEach(
            finding ->
                options.err().println(FindingText.of(finding, cluster, new Terminal(false))));
    if (cluster.onOlderReleases().isEmpty()) {
      options.remarkIfAssumed(cluster.snapshot());
    } else {
      options.err().println(TextReport.olderReleases(cluster).stripTrailing());
    }
  }
}
