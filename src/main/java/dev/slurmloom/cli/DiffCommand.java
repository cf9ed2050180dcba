package dev.slurmloom.cli;

import dev.slurmloom.change.jobs.JobImpact;
import dev.slurmloom.change.live.LiveComparison;
import dev.slurmloom.design.notes.Notes;
import dev.slurmloom.importing.AsBuilt;
import dev.slurmloom.importing.ForeignFile;
import dev.slurmloom.importing.Import;
import dev.slurmloom.importing.listing.ShownCluster;
import dev.slurmloom.report.AsBuiltReport;
import dev.slurmloom.report.ComparisonJson;
import dev.slurmloom.report.ComparisonMarkdown;
import dev.slurmloom.report.ComparisonText;
import dev.slurmloom.report.JobImpactText;
import dev.slurmloom.report.LiveReport;
import dev.slurmloom.report.Terminal;
import dev.slurmloom.syntax.InputException;
import dev.slurmloom.text.SourceText;
import dev.slurmloom.workspace.Snapshot;
import dev.slurmloom.workspace.compare.ClusterSetComparison;
import dev.slurmloom.workspace.compare.ComparedDesigns;
import dev.slurmloom.workspace.open.GitRevision;
import dev.slurmloom.workspace.open.InputPaths;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "diff",
    description = "Says what a change means, what it takes, and which jobs it can cost.")
final class DiffCommand extends Subcommand {
  enum Format {
    TEXT,
    JSON,
    MARKDOWN
  }

  @Mixin private final DesignOptions options = new DesignOptions();

  @Parameters(
      index = "0",
      paramLabel = "OLD",
      description = "What runs now: a design, or an earlier export. With --since, the design.")
  private Path older = Path.of("");

  @Parameters(
      index = "1",
      arity = "0..1",
      paramLabel = "NEW",
      description =
          "What is to take its place; or a dump of the fabric, LLDP neighbours, a cable list, or"
              + " what scontrol show printed, to show where OLD differs from the cabling or from"
              + " the running cluster.")
  private @Nullable Path newer;

  @Parameters(
      index = "2..*",
      paramLabel = "LISTING",
      description =
          "Further dumps, or output of scontrol show config, partition, nodes or topology.")
  private List<Path> furtherShown = new ArrayList<>();

  @Option(
      names = "--since",
      paramLabel = "REV",
      description = "Compares the one path given with itself as this git revision has it.")
  private @Nullable String since;

  @Option(names = "--format", paramLabel = "text|json|markdown", description = "Default: text.")
  private Format format = Format.TEXT;

  @Option(
      names = "--jobs",
      paramLabel = "FILE",
      description =
          "What squeue or sacct printed, as text or JSON, or - for standard input. Names the jobs"
              + " that would be lost or no longer fit.")
  private @Nullable Path listing;

  @Override
  public Integer call() {
    if (since != null && newer == null) {
      ComparedDesigns after = designsAt(older);
      return report(compare(GitRevision.read(since, older, this::designsAt), after, older));
    }
    if (since != null || newer == null) {
      throw new InputException("diff takes OLD and NEW, or --since REV and one path.");
    }
    if (!furtherShown.isEmpty()) {
      Map<Path, SourceText> read = new LinkedHashMap<>();
      Stream.concat(Stream.of(newer), furtherShown.stream())
          .forEach(path -> read.computeIfAbsent(path, InputPaths::source));
      List<ForeignFile> files =
          read.values().stream().flatMap(source -> ForeignFile.of(source).stream()).toList();
      Import all = new Import(files, options.importOptions());
      return files.size() == read.size()
              && all.hasCables()
              && read.values().stream().noneMatch(ShownCluster::isIn)
          ? compareWithCabling(all)
          : compareWithCluster(List.copyOf(read.values()));
    }
    if (Files.isDirectory(newer) || newer.endsWith(Notes.FILE_NAME)) {
      return report(compare(designsAt(older), designsAt(newer), newer));
    }
    SourceText source = InputPaths.source(newer);
    if (ShownCluster.isIn(source)) {
      return compareWithCluster(List.of(source));
    }
    InputPaths file = InputPaths.read(List.of(newer), Map.of(newer, source));
    Import foreign = new Import(file.foreign(), options.importOptions());
    if (foreign.hasCables()) {
      return compareWithCabling(foreign);
    }
    ComparedDesigns after = ComparedDesigns.of(options.open(file).snapshot().design());
    return report(compare(designsAt(older), after, newer));
  }

  private int report(ClusterSetComparison all) {
    Optional<JobImpact> jobs = Optional.ofNullable(listing).map(all::impactOn);
    Terminal terminal = Terminal.ofStandardOutput();
    print(
        switch (format) {
          case TEXT ->
              ComparisonText.of(all, terminal)
                  + jobs.map(it -> "\n" + JobImpactText.text(it, all.canEndJobs(), terminal))
                      .orElse("");
          case JSON -> ComparisonJson.of(all, jobs.orElse(null));
          case MARKDOWN ->
              ComparisonMarkdown.of(all)
                  + jobs.map(it -> "\n" + JobImpactText.markdown(it, all.canEndJobs())).orElse("");
        });

    return ExitStatus.of(!all.bringsErrors() && !all.mayCostJobs(jobs));
  }

  private int compareWithCluster(List<SourceText> shown) {
    if (listing != null) {
      throw new InputException("--jobs needs two designs; a listing of the cluster is no change.");
    }
    LiveComparison live = options.open(List.of(older)).snapshot().against(shown);
    print(
        switch (format) {
          case TEXT -> LiveReport.text(live);
          case JSON -> LiveReport.json(live);
          case MARKDOWN -> LiveReport.markdown(live);
        });
    return ExitStatus.of(live.agrees());
  }

  private int compareWithCabling(Import dump) {
    if (listing != null) {
      throw new InputException("A comparison with the cabling touches no job; leave out --jobs.");
    }
    AsBuilt built = AsBuilt.of(options.open(List.of(older)).snapshot().cluster(), dump);
    AsBuiltReport report = new AsBuiltReport(built);
    print(
        switch (format) {
          case TEXT -> report.text();
          case JSON -> report.json();
          case MARKDOWN -> report.markdown();
        });
    return ExitStatus.of(built.agrees());
  }

  private ClusterSetComparison compare(ComparedDesigns before, ComparedDesigns after, Path path) {
    return before.against(
        after,
        options.givenRelease(),
        (member, snapshot) -> remarkOn(snapshot, path.resolve(member)));
  }

  private void remarkOn(Snapshot snapshot, Path path) {
    options.remarkIfAssumed(snapshot);
    if (!snapshot.report().loads()) {
      options.remark(
          "slurmctld "
              + snapshot.release()
              + " would not start with "
              + path
              + "; see slurmloom check.");
    }
  }

  private ComparedDesigns designsAt(Path path) {
    return ComparedDesigns.at(path, opened -> options.openAll(List.of(opened)));
  }
}
