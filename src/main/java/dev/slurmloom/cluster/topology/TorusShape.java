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
      YamlNode.Mapping declaration, TorusPoint anchor, TorusPoint dims, @Nullable NodeList listed) {
    /** As listed, with x varying fastest. */
    public List<String> names() {
      return listed == null ? List.of() : listed.names();
    }

    /** The index in the whole torus of its nth cell. */
    public int positionIn(TorusPoint torus, int cell) {
      return torus.indexOf(anchor.plus(dims.position(cell)));
    }
  }

  /** A job shape, and the grid of positions at which it may start. */
  public record Placement(
      YamlNode.Mapping declaration,
      TorusPoint dims,
      TorusPoint anchorSeed,
      TorusPoint anchorSpacing) {}
}
