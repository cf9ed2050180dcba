package dev.slurmloom.cli;

import dev.slurmloom.change.jobs.JobImpact;
import dev.slurmloom.change.live.LiveComparison;
import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.design.Design;
import dev.slurmloom.design.notes.Notes;
import dev.slurmloom.disk.Disk;
import dev.slurmloom.export.ExportFolder;
import dev.slurmloom.importing.Import;
import dev.slurmloom.importing.compare.CablingComparison;
import dev.slurmloom.importing.listing.ShownCluster;
import dev.slurmloom.release.Release;
import dev.slurmloom.report.CablingText;
import dev.slurmloom.report.ComparisonJson;
import dev.slurmloom.report.ComparisonMarkdown;
import dev.slurmloom.report.ComparisonText;
import dev.slurmloom.report.JobImpactText;
import dev.slurmloom.report.LiveReport;
import dev.slurmloom.report.Terminal;
import dev.slurmloom.syntax.InputException;
import dev.slurmloom.syntax.Limits;
import dev.slurmloom.text.SourceText;
import dev.slurmloom.workspace.ReleaseChoice;
import dev.slurmloom.workspace.Snapshot;
import dev.slurmloom.workspace.compare.ClusterSetComparison;
import dev.slurmloom.workspace.compare.DesignComparison;
import dev.slurmloom.workspace.compare.EarlierExport;
import dev.slurmloom.workspace.open.GitRevision;
import dev.slurmloom.workspace.open.InputPaths;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "diff",
    description = "Says what a change means, what it takes, and which jobs it can cost.",
    mixinStandardHelpOptions = true,
    versionProvider = Version.class)
final class DiffCommand implements Callable<Integer> {
  enum Format {
    TEXT,
    JSON,
    MARKDOWN
  }

  /** Designs by member's folder; a lone cluster has the empty name. */
  private record Side(Map<String, Design> designs, boolean exported) {}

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
          "What is to take its place; or a dump of the fabric, or what scontrol show printed, to"
              + " show where OLD differs from the cabling or from the running cluster.")
  private @Nullable Path newer;

  @Parameters(
      index = "2..*",
      paramLabel = "LISTING",
      description = "Further output of scontrol show config, partition, nodes or topology.")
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
      Side after = designsAt(older);
      return report(compare(GitRevision.read(since, older, this::designsAt), after, older));
    }
    if (since != null || newer == null) {
      throw new InputException("diff takes OLD and NEW, or --since REV and one path.");
    }
    if (!furtherShown.isEmpty()) {
      return compareWithCluster(
          Stream.concat(Stream.of(newer), furtherShown.stream()).map(InputPaths::source).toList());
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
    if (foreign.hasDump()) {
      return compareWithCabling(foreign);
    }
    Side after = new Side(Map.of("", options.open(file).snapshot().design()), false);
    return report(compare(designsAt(older), after, newer));
  }

  private int report(ClusterSetComparison all) {
    Optional<JobImpact> jobs = Optional.ofNullable(listing).map(file -> impact(all, file));
    Terminal terminal = Terminal.ofStandardOutput();
    options
        .out()
        .print(
            switch (format) {
              case TEXT ->
                  ComparisonText.of(all, terminal)
                      + jobs.map(it -> "\n" + JobImpactText.text(it, all.canEndJobs(), terminal))
                          .orElse("");
              case JSON -> ComparisonJson.of(all, jobs.orElse(null));
              case MARKDOWN ->
                  ComparisonMarkdown.of(all)
                      + jobs.map(it -> "\n" + JobImpactText.markdown(it, all.canEndJobs()))
                          .orElse("");
            });
    boolean costsJobs = jobs.map(it -> it.mayCostJobs(all.canEndJobs())).orElse(all.canEndJobs());
    return all.bringsErrors() || costsJobs ? Exit.NOT_FINE : Exit.FINE;
  }

  private static JobImpact impact(ClusterSetComparison all, Path file) {
    DesignComparison comparison = all.members().get("");
    if (comparison == null) {
      throw new InputException("--jobs takes the jobs of one cluster; name a member's folder.");
    }
    if (file.toString().equals("-")) {
      return comparison.impactOn(System.in, "standard input");
    }
    try (InputStream in = Files.newInputStream(file)) {
      if (Files.size(file) > Limits.JOB_LISTING_BYTES) {
        throw new InputException(
            file
                + ": the listing is over the limit of "
                + (Limits.JOB_LISTING_BYTES >> 30)
                + " GiB.");
      }
      return comparison.impactOn(in, file.toString());
    } catch (IOException e) {
      throw new InputException(file + ": cannot be read: " + Disk.reason(e), e);
    }
  }

  private ClusterSetComparison compare(Side before, Side after, Path path) {
    if (before.designs().containsKey("") != after.designs().containsKey("")) {
      throw new InputException(
          "A federation cannot be compared with one cluster; name a member's folder.");
    }
    SequencedMap<String, DesignComparison> members = new LinkedHashMap<>();
    SequencedMap<String, Snapshot> joining = new LinkedHashMap<>();
    after
        .designs()
        .forEach(
            (member, design) -> {
              Design old = before.designs().get(member);
              Snapshot snapshot = check(design, old, path.resolve(member));
              if (old == null) {
                joining.put(member, snapshot);
              } else if (before.exported()) {
                members.put(member, DesignComparison.sinceExport(old, snapshot));
              } else {
                members.put(member, DesignComparison.since(old, snapshot));
              }
            });
    return new ClusterSetComparison(
        members,
        joining,
        before.designs().keySet().stream()
            .filter(member -> !after.designs().containsKey(member))
            .toList());
  }

  /** A design that states no release is on that of the one before it. */
  private Snapshot check(Design design, @Nullable Design old, Path path) {
    Release given = options.givenRelease();
    Release known =
        given == null && old != null && design.notes().release().isEmpty()
            ? old.notes().release().orElse(null)
            : given;
    Snapshot snapshot = Snapshot.of(design, ReleaseChoice.settle(design, known));
    options.remarkIfAssumed(snapshot);
    if (!snapshot.report().loads()) {
      options.remark(
          "slurmctld "
              + snapshot.release()
              + " would not start with "
              + path
              + "; see slurmloom check.");
    }
    return snapshot;
  }

  private int compareWithCluster(List<SourceText> shown) {
    if (listing != null) {
      throw new InputException("--jobs needs two designs; a listing of the cluster is no change.");
    }
    LiveComparison live = options.open(List.of(older)).snapshot().against(shown);
    options
        .out()
        .print(
            switch (format) {
              case TEXT -> LiveReport.text(live);
              case JSON -> LiveReport.json(live);
              case MARKDOWN -> LiveReport.markdown(live);
            });
    return live.agrees() ? Exit.FINE : Exit.NOT_FINE;
  }

  private int compareWithCabling(Import dump) {
    if (listing != null) {
      throw new InputException("A comparison with the cabling touches no job; leave out --jobs.");
    }
    if (format != Format.TEXT) {
      throw new InputException("A comparison with the cabling is text only; leave out --format.");
    }
    Cluster cluster = options.open(List.of(older)).snapshot().cluster();
    CablingComparison comparison = CablingComparison.of(cluster, dump.cabled(cluster));
    options.out().print(CablingText.of(comparison));
    return comparison.agrees() ? Exit.FINE : Exit.NOT_FINE;
  }

  private Side designsAt(Path path) {
    ExportFolder export = new ExportFolder(path);
    if (export.holdsExport() && Files.exists(path.resolve("SHA256SUMS"))) {
      return new Side(EarlierExport.read(export), true);
    }
    Map<String, Design> designs = new LinkedHashMap<>();
    options
        .openAll(List.of(path))
        .members()
        .forEach(member -> designs.put(member.folder(), member.snapshot().design()));
    return new Side(designs, false);
  }
}
