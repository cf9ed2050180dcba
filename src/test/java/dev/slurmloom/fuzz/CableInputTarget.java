package dev.slurmloom.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import dev.slurmloom.design.Design;
import dev.slurmloom.importing.ForeignFile;
import dev.slurmloom.importing.Import;
import dev.slurmloom.importing.tree.ImportOptions;
import dev.slurmloom.network.Cable;
import dev.slurmloom.network.Cabling;
import dev.slurmloom.text.SourceText;
import dev.slurmloom.workspace.Snapshot;
import java.util.List;

/** Any list of cables or neighbours is refused by name, or is saved and opens again the same. */
record CableInputTarget(String seedFile) implements Target {
  private static final Snapshot EMPTY = Snapshot.of(Design.EMPTY);

  @Override
  public List<String> seeds() {
    return Target.seedsIn(seedFile);
  }

  @Override
  public void check(String raw) {
    check(ForeignFile.of(new SourceText("input", raw)).stream().toList());
  }

  static void check(List<ForeignFile> files) {
    Import wanted = new Import(files, ImportOptions.NONE);
    if (wanted.hasCables()) {
      Cabling read = wanted.cables(EMPTY.cluster()).cabling();
      Cabling saved = EMPTY.apply(wanted.edit()).cluster().cabling();
      assertThat(saved.faults()).isEmpty();
      assertThat(saved.cables())
          .map(Cable::toString)
          .containsExactlyInAnyOrderElementsOf(
              read.cables().stream().map(Cable::toString).toList());
    }
  }
}
