package dev.slurmloom.analysis.fit;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.nodes.LineAttributes;
import dev.slurmloom.cluster.partitions.Partition;
import dev.slurmloom.cluster.settings.Settings;
import dev.slurmloom.syntax.Pair;
import java.util.Optional;

/**
 * A setting under which jobs ignore a tree, and so may span disconnected fabrics.
 *
 * @param words the setting as an admin would name it, such as {@code LLN=YES}
 */
public record TreeBypass(String words, Pair setting) {
  /** The setting that frees every job of the cluster, if there is one. */
  public static Optional<TreeBypass> of(Cluster cluster) {
    Settings settings = cluster.settings();
    return option(settings, "TopologyParam", "TopoOptional")
        .or(() -> option(settings, "SelectTypeParameters", "CR_LLN"));
  }

  public static Optional<TreeBypass> of(Cluster cluster, Partition partition) {
    LineAttributes line = partition.attributes();
    boolean leastLoaded = line.isYes("LLN") && !cluster.selectType().equals("linear");
    return of(cluster)
        .or(
            () ->
                line.pair("LLN")
                    .filter(_ -> leastLoaded)
                    .map(pair -> new TreeBypass("LLN=YES", pair)));
  }

  private static Optional<TreeBypass> option(Settings settings, String key, String word) {
    return settings
        .pair(key)
        .filter(_ -> settings.mentions(key, word))
        .map(pair -> new TreeBypass(key + "=" + word, pair));
  }
}
