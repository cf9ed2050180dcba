package dev.slurmloom.change.live;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.release.CatalogResource;
import dev.slurmloom.release.Release;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * What {@code scontrol show config} prints for a key that is not set. A key without a row prints
 * nothing, and one with {@code ?} depends on the build or on other settings.
 */
final class PrintedDefaults {
  /** The oldest release whose defaults were read from a controller. */
  private static final Release OLDEST = Release.V22_05;

  private static final Map<String, List<String>> ROWS = load();

  private PrintedDefaults() {}

  /** Empty if it is not known. */
  static Optional<String> of(String key, Cluster cluster) {
    List<String> row = ROWS.getOrDefault(key, List.of(key, ""));
    Release release = cluster.controllerRelease();
    if (!release.atLeast(OLDEST) || row.get(1).equals("?")) {
      return Optional.empty();
    }
    boolean earlier = row.size() > 2 && !release.atLeast(Release.parse(row.get(2)).orElseThrow());
    return Optional.of(row.get(earlier ? 3 : 1));
  }

  private static Map<String, List<String>> load() {
    Map<String, List<String>> rows = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    CatalogResource.rows("/dev/slurmloom/change/live/defaults.tsv")
        .forEach(row -> rows.put(row.text(0), row.cells()));
    return rows;
  }
}
