package dev.slurmloom.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import dev.slurmloom.design.Design;
import dev.slurmloom.design.Designs;
import dev.slurmloom.export.Bundle;
import dev.slurmloom.export.manifest.Manifest;
import dev.slurmloom.export.manifest.ManifestFormat;
import dev.slurmloom.export.verify.Drift;
import dev.slurmloom.export.verify.HostReport;
import dev.slurmloom.text.SourceText;
import dev.slurmloom.workspace.Snapshot;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Any report is refused by line, or gives each host one status, and calls none current without its
 * hashes. Any manifest is read or refused.
 */
final class DriftTarget implements Target {
  private final Design design = Designs.tree("n[1-4]", "SwitchName=s Nodes=n[1-4]\n");
  private final Bundle bundle =
      Bundle.of(design, Snapshot.of(design).cluster(), Map.of(), Optional.empty());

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
    if (raw.startsWith("{")) {
      Manifest manifest = ManifestFormat.read(source);
      Drift drift =
          Drift.of(
              List.of(manifest), HostReport.read(new SourceText("report", seeds().getFirst())));
      assertThat(judged(drift))
          .doesNotHaveDuplicates()
          .isSubsetOf(manifest.hosts().stream().map(Manifest.Entry::name).toList());
      return;
    }
    Drift drift = Drift.of(bundle.manifests(), HostReport.read(source));
    assertThat(judged(drift)).containsExactlyInAnyOrder("head", "n1", "n2", "n3", "n4");
    if (drift.hosts().containsKey(Drift.Status.CURRENT)) {
      String uncoloured = raw.replaceAll("\\e\\[[\\d;]*m", "");
      for (Manifest.Item file : bundle.manifests().getFirst().files()) {
        assertThat(uncoloured).containsIgnoringCase(file.sha256());
      }
    }
  }

  private static List<String> judged(Drift drift) {
    return drift.hosts().values().stream().flatMap(List::stream).toList();
  }
}
