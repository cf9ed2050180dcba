package dev.slurmloom.analysis;

import dev.slurmloom.cluster.Attributes;
import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.Partition;
import dev.slurmloom.cluster.Settings;
import dev.slurmloom.syntax.Pair;
import java.util.Optional;

/**
 * A setting under which jobs ignore a tree, and so may span disconnected fabrics.
 *
 * @param words the setting as an admin would name it, such as {@code LLN=YES}
 */
public record Bypass(String words, Pair setting) {
  /** The setting that frees every job of the cluster, if there is one. */
  static Optional<Bypass> of(Cluster cluster) {
    Settings settings = cluster.settings();
    return option(settings, "TopologyParam", "TopoOptional")
        .or(() -> option(settings, "SelectTypeParameters", "CR_LLN"));
  }

  static Optional<Bypass> of(Cluster cluster, Partition partition) {
    Attributes line = partition.attributes();
    boolean leastLoaded = line.isYes("LLN") && !cluster.selectType().equals("linear");
    return of(cluster)
        .or(
            () ->
                line.pair("LLN").filter(_ -> leastLoaded).map(pair -> new Bypass("LLN=YES", pair)));
  }

  private static Optional<Bypass> option(Settings settings, String key, String word) {
    return settings
        .pair(key)
        .filter(_ -> settings.mentions(key, word))
        .map(pair -> new Bypass(key + "=" + word, pair));
  }
}
