package dev.slurmloom.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import dev.slurmloom.design.Design;
import dev.slurmloom.design.Designs;
import dev.slurmloom.export.Bundle;
import dev.slurmloom.export.Drift;
import dev.slurmloom.export.HostReport;
import dev.slurmloom.export.ManifestFormat;
import dev.slurmloom.syntax.SourceText;
import dev.slurmloom.workspace.Snapshot;
import java.util.List;
import java.util.stream.Stream;

/**
 * Any report is refused by line, or sorts the hosts into groups; any manifest is read or refused.
 */
final class DriftTarget implements Target {
  private final Design design = Designs.tree("n[1-4]", "SwitchName=s Nodes=n[1-4]\n");
  private final Bundle bundle = Bundle.of(design, Snapshot.of(design).cluster());

  @Override
  public List<String> seeds() {
    String hash = bundle.manifests().getFirst().files().getFirst().sha256();
    return Stream.concat(
            Target.seedsIn("drift.txt").stream().map(report -> report.replace("HASH", hash)),
            Stream.of(bundle.contents().get("manifest.json").raw()))
        .toList();
  }

  @Override
  public void check(String raw) {
    SourceText source = new SourceText("input", raw);
    Drift drift =
        raw.startsWith("{")
            ? Drift.of(
                List.of(ManifestFormat.read(source)),
                HostReport.read(new SourceText("report", seeds().getFirst())))
            : Drift.of(bundle.manifests(), HostReport.read(source));
    assertThat(drift.hosts().values()).allSatisfy(group -> assertThat(group).isNotEmpty());
  }
}
