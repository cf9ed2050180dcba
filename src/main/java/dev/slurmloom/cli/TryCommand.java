package dev.slurmloom.cli;

import dev.slurmloom.analysis.job.JobTrial;
import dev.slurmloom.analysis.job.request.ParsedJob;
import dev.slurmloom.report.FederatedTrialReport;
import dev.slurmloom.report.Terminal;
import dev.slurmloom.report.TrialReport;
import dev.slurmloom.syntax.InputException;
import dev.slurmloom.workspace.Snapshot;
import dev.slurmloom.workspace.open.ClusterSet;
import dev.slurmloom.workspace.open.JobArguments;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.SequencedMap;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "try",
    description = "Says what a job would get on the idle cluster, or on the cluster as it is now.",
    customSynopsis =
        "slurmloom try PATH [--slurm=RELEASE] [--state=FILE] [--format=text|json] --"
            + " SBATCH_OPTION... [SCRIPT]")
final class TryCommand extends Subcommand {

  @Mixin private final DesignOptions options = new DesignOptions();
  @Mixin private final StateOption state = new StateOption();

  @Parameters(
      index = "0",
      paramLabel = "PATH",
      description = "A folder, a slurm.conf or a federation.")
  private Path path = Path.of("");

  @Parameters(
      index = "1..*",
      paramLabel = "SBATCH_OPTION",
      description =
          "After --: options of sbatch, salloc or srun, and perhaps a script with #SBATCH lines.")
  private List<String> words = new ArrayList<>();

  @Option(names = "--format", paramLabel = "text|json", description = "Default: text.")
  private TextOrJson format = TextOrJson.TEXT;

  @Override
  public Integer call() {
    ParsedJob job = JobArguments.read(words, options::remark);
    ClusterSet clusters = state.applyTo(options.openAll(List.of(path)));
    SequencedMap<String, TrialReport> reports = new LinkedHashMap<>();
    clusters.members().forEach(member -> reports.put(member.folder(), tryOn(member, job)));
    Terminal terminal = Terminal.ofStandardOutput();
    if (clusters.federation().isPresent()) {
      FederatedTrialReport trials = new FederatedTrialReport(reports);
      print(format == TextOrJson.JSON ? trials.json() : trials.text(terminal));
    } else {
      TrialReport report = reports.firstEntry().getValue();
      print(format == TextOrJson.JSON ? report.json() : report.text(terminal));
    }
    return ExitStatus.of(
        reports.values().stream().anyMatch(report -> report.trial().outcome().runs()));
  }

  private TrialReport tryOn(ClusterSet.Member member, ParsedJob job) {
    Snapshot snapshot = member.snapshot();
    if (!snapshot.cluster().hasSlurmConf()) {
      throw new InputException(
          "trying a job needs a slurm.conf, and " + path.resolve(member.folder()) + " has none.");
    }
    options.remarkIfAssumed(snapshot);
    StateOption.remarkOn(snapshot, options);
    if (!snapshot.report().loads()) {
      options.remark(
          "Slurm "
              + snapshot.release()
              + " would not start on these files ('slurmloom check' says why); the answer is for"
              + " what could be read.");
    }
    return new TrialReport(
        JobTrial.of(snapshot.design(), snapshot.analysis(), job), snapshot.cluster().nodes());
  }
}
