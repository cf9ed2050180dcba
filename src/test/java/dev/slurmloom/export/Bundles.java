package dev.slurmloom.export;

import static java.util.Objects.requireNonNull;

import dev.slurmloom.design.Design;
import dev.slurmloom.export.manifest.Manifest;
import dev.slurmloom.workspace.Snapshot;
import java.util.Map;
import java.util.Optional;

/** Exports for tests. */
public final class Bundles {
  private Bundles() {}

  public static Bundle of(Design design) {
    return Bundle.of(design, Snapshot.of(design).cluster(), Map.of(), Optional.empty());
  }

  public static Manifest manifest(Design design) {
    return of(design).manifests().getFirst();
  }

  public static String text(Bundle bundle, String path) {
    return requireNonNull(bundle.contents().get(path), path).text();
  }
}
