package dev.slurmloom.cluster.partitions;

import dev.slurmloom.cluster.nodes.LineAttributes;
import dev.slurmloom.cluster.nodes.NodeList;
import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.cluster.settings.Settings;
import dev.slurmloom.release.NumberNotation;
import dev.slurmloom.release.TimeNotation;
import dev.slurmloom.syntax.ConfLine;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A PartitionName line.
 *
 * @param listed its Nodes value, own or inherited; null if there is none
 */
public record Partition(String name, LineAttributes attributes, @Nullable NodeList listed) {
  public ConfLine line() {
    return attributes.line();
  }

  /** FUTURE nodes included. */
  public NodeSet nodes() {
    return listed == null ? NodeSet.EMPTY : listed.nodes();
  }

  public int minNodes() {
    return Math.clamp(attributes.number("MinNodes").orElse(1), 1, Integer.MAX_VALUE);
  }

  /** {@code Integer.MAX_VALUE} if unlimited. */
  public int maxNodes() {
    return Math.clamp(
        attributes.number("MaxNodes").orElse(NumberNotation.UNLIMITED), 0, Integer.MAX_VALUE);
  }

  /** MaxTime in minutes; {@link NumberNotation#UNLIMITED} if it sets none. */
  public long maxMinutes() {
    return TimeNotation.minutes(attributes.text("MaxTime").orElse(""))
        .orElse(NumberNotation.UNLIMITED);
  }

  /** The topology that the partition selects, if it does not use the cluster's default. */
  public Optional<String> topologyName() {
    return attributes.text("Topology").filter(name -> !name.isEmpty());
  }

  public static final Set<String> NEVER_INHERITED =
      Set.of(
          "disablerootjobs",
          "exclusiveuser",
          "exclusivetopo",
          "powerdownonidle",
          "selecttypeparameters",
          "suspendtime");

  /** Whether a key on a DEFAULT line reaches the partitions after it. */
  public static boolean inherits(String key) {
    return !NEVER_INHERITED.contains(Settings.lower(key));
  }
}
