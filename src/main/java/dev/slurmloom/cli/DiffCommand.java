package dev.slurmloom.cli;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.design.Design;
import dev.slurmloom.design.Notes;
import dev.slurmloom.discovery.ForeignFile;
import dev.slurmloom.discovery.Import;
import dev.slurmloom.discovery.compare.CablingComparison;
import dev.slurmloom.export.ExportFolder;
import dev.slurmloom.release.Release;
import dev.slurmloom.syntax.InputException;
import dev.slurmloom.workspace.Comparison;
import dev.slurmloom.workspace.EarlierExport;
import dev.slurmloom.workspace.Inputs;
import dev.slurmloom.workspace.ReleaseChoice;
import dev.slurmloom.workspace.Snapshot;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
    name = "diff",
    description = "Says what changes in meaning, and whether it takes a reconfigure or a restart.",
    mixinStandardHelpOptions = true,
    versionProvider = Version.class)
final class DiffCommand implements Callable<Integer> {
  @Mixin private final DesignOptions options = new DesignOptions();

  @Parameters(
      index = "0",
      paramLabel = "OLD",
      description = "What runs now: a design, or an earlier export.")
  private Path older = Path.of("");

  @Parameters(
      index = "1",
      paramLabel = "NEW",
      description =
          "What is to take its place; or a dump of the fabric, to show where OLD differs from the"
              + " cabling.")
  private Path newer = Path.of("");

  @Override
  public Integer call() {
    if (Files.isDirectory(newer) || newer.endsWith(Notes.FILE_NAME)) {
      return compare(designsAt(older), designsAt(newer));
    }
    Inputs file = Inputs.read(List.of(newer));
    Import foreign = new Import(file.foreign(), options.importOptions());
    return foreign.has(ForeignFile.Kind.DUMP)
        ? compareWithCabling(foreign)
        : compare(designsAt(older), Map.of("", options.open(file).snapshot().design()));
  }

  private int compare(Map<String, Design> before, Map<String, Design> after) {
    if (before.containsKey("") != after.containsKey("")) {
      throw new InputException(
          "A federation cannot be compared with one cluster; name a member's folder.");
    }
    Map<String, Comparison> comparisons = new LinkedHashMap<>();
    after.forEach(
        (member, design) -> {
          Design old = before.get(member);
          if (old == null) {
            options.out().println(Terminal.plain(member + " joins the federation"));
          } else {
            Release given = options.givenRelease();
            Release known =
                given == null && design.notes().release().isEmpty()
                    ? old.notes().release().orElse(null)
                    : given;
            Snapshot snapshot = Snapshot.of(design, ReleaseChoice.settle(design, known));
            options.remarkIfAssumed(snapshot);
            if (!snapshot.report().loads()) {
              options.remark(
                  "slurmctld "
                      + snapshot.release()
                      + " would not start with "
                      + newer.resolve(member)
                      + "; see slurmloom check.");
            }
            comparisons.put(member, Comparison.since(old, snapshot));
          }
        });
    before.keySet().stream()
        .filter(member -> !after.containsKey(member))
        .forEach(
            member -> options.out().println(Terminal.plain(member + " leaves the federation")));
    options.out().print(ComparisonText.of(comparisons, Terminal.ofStandardOutput()));
    return Exit.FINE;
  }

  private int compareWithCabling(Import dump) {
    Cluster cluster = options.open(List.of(older)).snapshot().cluster();
    CablingComparison comparison = CablingComparison.of(cluster, dump.cabled(cluster));
    options.out().print(CablingText.of(comparison));
    return comparison.agrees() ? Exit.FINE : Exit.NOT_FINE;
  }

  private Map<String, Design> designsAt(Path path) {
    ExportFolder export = new ExportFolder(path);
    if (export.holdsExport() && Files.exists(path.resolve("SHA256SUMS"))) {
      return EarlierExport.read(export);
    }
    Map<String, Design> designs = new LinkedHashMap<>();
    options
        .openAll(List.of(path))
        .members()
        .forEach(member -> designs.put(member.folder(), member.snapshot().design()));
    return designs;
  }
}
