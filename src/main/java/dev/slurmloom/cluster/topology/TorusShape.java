package dev.slurmloom.cluster.topology;

import dev.slurmloom.cluster.nodes.NodeList;
import dev.slurmloom.syntax.YamlNode;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The geometry of one torus.
 *
 * @param cells the node at each {@link TorusPoint#indexOf index} of {@code dims} that holds a
 *     defined one
 */
public record TorusShape(
    TorusPoint dims,
    List<Region> regions,
    List<Placement> placements,
    Map<Integer, Integer> cells) {
  /** A box of the torus with its own list of nodes. */
  public record Region(
      YamlNode.Mapping declaration,
      TorusPoint anchor,
      TorusPoint dims,
      @Nullable NodeList listed) {}

  /** A job shape, and the grid of positions at which it may start. */
  public record Placement(
      YamlNode.Mapping declaration,
      TorusPoint dims,
      TorusPoint anchorSeed,
      TorusPoint anchorSpacing) {}
}
