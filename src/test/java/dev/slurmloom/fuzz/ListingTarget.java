package dev.slurmloom.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import dev.slurmloom.change.live.LiveComparison;
import dev.slurmloom.design.Designs;
import dev.slurmloom.disk.Disk;
import dev.slurmloom.text.SourceText;
import dev.slurmloom.workspace.Snapshot;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** What scontrol printed is refused or compared, and each difference has two unlike sides. */
final class ListingTarget implements Target {
  private static final Path FOLDER = Path.of("src/test/resources/listings");

  private final Snapshot design = Snapshot.of(Designs.inFolder(FOLDER.resolve("design")));

  @Override
  public List<String> seeds() {
    return Stream.of("config.txt", "partitions.txt", "nodes.txt", "topology.txt")
        .map(name -> Disk.read(FOLDER.resolve(name), name).raw())
        .toList();
  }

  @Override
  public void check(String raw) {
    LiveComparison live = design.against(List.of(new SourceText("listing", raw)));
    assertThat(live.summary()).isNotBlank();
    assertThat(live.differences())
        .allSatisfy(
            difference -> {
              assertThat(difference.message()).isNotBlank();
              assertThat(difference.inCluster()).isNotEqualTo(difference.inFiles());
            });
  }
}
