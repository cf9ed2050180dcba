package dev.slurmloom.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import dev.slurmloom.design.Design;
import dev.slurmloom.design.Designs;
import dev.slurmloom.importing.ForeignFile;
import dev.slurmloom.importing.Import;
import dev.slurmloom.importing.tree.ImportOptions;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.text.SourceText;
import dev.slurmloom.workspace.Snapshot;
import java.util.Arrays;
import java.util.List;

/** Any foreign files are refused by name, or import as files that Slurm's parser can read. */
final class ImportTarget implements Target {
  private final List<Snapshot> designs =
      List.of(
          Snapshot.of(Design.EMPTY),
          Snapshot.of(Designs.tree("n[1-4]", "SwitchName=s Nodes=n[1-4]\n")));

  @Override
  public List<String> seeds() {
    return Target.seedsIn("imports.txt");
  }

  @Override
  public void check(String raw) {
    List<ForeignFile> files =
        Arrays.stream(raw.split("\n@@\n"))
            .flatMap(part -> ForeignFile.of(new SourceText("input", part)).stream())
            .toList();
    if (files.isEmpty()) {
      return;
    }
    Snapshot before = designs.get(raw.length() % designs.size());
    Snapshot after = before.apply(new Import(files, ImportOptions.NONE).edit());
    assertThat(after.report().findings())
        .map(Finding::rule)
        .as(
            () ->
                after.design().files().values().stream()
                    .map(file -> file.source().text())
                    .toList()
                    .toString())
        .doesNotContain("stray-text", "blank-in-list", "unknown-key", "swallowed-key");
  }
}
