package dev.slurmloom.cli;

import dev.slurmloom.design.Design;
import dev.slurmloom.export.ExportFolder;
import dev.slurmloom.release.Release;
import dev.slurmloom.syntax.InputException;
import dev.slurmloom.workspace.Comparison;
import dev.slurmloom.workspace.EarlierExport;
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

  @Parameters(index = "1", paramLabel = "NEW", description = "What is to take its place.")
  private Path newer = Path.of("");

  @Override
  public Integer call() {
    Map<String, Design> before = designsAt(older);
    Map<String, Design> after = designsAt(newer);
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
