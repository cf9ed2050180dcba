package dev.slurmloom.diagram;

import dev.slurmloom.analysis.islands.Outage;
import dev.slurmloom.cluster.nodes.NodeSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What is painted over a diagram and changes more often than it.
 *
 * @param highlighted if there are any, other nodes are faded
 * @param outage switches that are taken to be down, and what follows from that
 */
public record Marks(
    Selected selected,
    @Nullable Hit hovered,
    NodeSet highlighted,
    @Nullable Outage outage,
    Sketch sketch) {
  public static final Marks NONE = new Marks(Selected.NONE, null, NodeSet.EMPTY, null, Sketch.NONE);

  /**
   * @param names those of the nodes, and selected names that slurm.conf does not define
   */
  public record Selected(
      Set<String> units, NodeSet nodes, Set<String> names, Set<Link> links, Set<String> islands) {
    static final Selected NONE =
        new Selected(Set.of(), NodeSet.EMPTY, Set.of(), Set.of(), Set.of());
  }

  public Marks with(@Nullable Outage other) {
    return new Marks(selected, hovered, highlighted, other, sketch);
  }

  public Marks with(Sketch other, @Nullable Hit hit) {
    return new Marks(selected, hit, highlighted, outage, other);
  }

  Set<String> dragged() {
    return sketch instanceof Sketch.Moving moving ? moving.units() : Set.of();
  }

  Set<String> down() {
    return outage == null ? Set.of() : outage.down();
  }

  NodeSet cutOff() {
    return outage == null ? NodeSet.EMPTY : outage.cutOff();
  }

  /** The best figure of any member that is still up. */
  int largestJob(Figure figure) {
    if (outage == null) {
      return figure.tile().largestJob();
    }
    return figure.shape().members().stream().mapToInt(outage::largestJob).max().orElse(0);
  }

  boolean hovers(String unit) {
    return hovered != null && hovered.shapeUnits().contains(unit);
  }
}
