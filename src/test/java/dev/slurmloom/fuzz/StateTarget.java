package dev.slurmloom.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import dev.slurmloom.analysis.ClusterNow;
import dev.slurmloom.cluster.state.StateListing;
import dev.slurmloom.design.Designs;
import dev.slurmloom.disk.Disk;
import dev.slurmloom.importing.listing.ShownCluster;
import dev.slurmloom.importing.state.StateReader;
import dev.slurmloom.text.SourceText;
import dev.slurmloom.workspace.Snapshot;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;

/** A listing of states is refused or read, and can only take nodes away. */
final class StateTarget implements Target {
  private final Snapshot design =
      Snapshot.of(Designs.tree("n[1-12]", "SwitchName=s Nodes=n[1-12]\n"));

  @Override
  public List<String> seeds() {
    try (Stream<Path> files = Files.list(Path.of("src/test/resources/states"))) {
      return files.sorted().map(file -> Disk.read(file, "seed").raw()).toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public void check(String raw) {
    SourceText file = new SourceText("listing", raw);
    StateListing listing = StateReader.read(List.of(file), design.cluster(), Instant.EPOCH);
    ClusterNow now = design.withState(listing).analysis().now().orElseThrow();
    assertThat(listing.nodes().keySet())
        .containsAll(design.cluster().nodes().names(now.inService()));
    assertThat(now.largestJob().now()).isBetween(0, now.largestJob().inService());
    assertThat(now.caveats()).allSatisfy(caveat -> assertThat(caveat).isNotBlank());
    if (ShownCluster.isIn(file)) {
      assertThat(design.against(List.of(file)).summary()).isNotBlank();
    }
  }
}
