package dev.slurmloom.diagram;

import dev.slurmloom.analysis.Outage;
import dev.slurmloom.cluster.NodeSet;
import dev.slurmloom.diagram.layout.Spot;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What is painted over a diagram and changes more often than it.
 *
 * @param highlighted if there are any, other nodes are faded
 * @param outage switches that are taken to be down, and what follows from that
 * @param dragged units that are shown moved by {@code drag}, in the world
 */
public record Marks(
    Selected selected,
    @Nullable Hit hovered,
    NodeSet highlighted,
    @Nullable Outage outage,
    Set<String> dragged,
    Spot drag) {
  public static final Marks NONE =
      new Marks(Selected.NONE, null, NodeSet.EMPTY, null, Set.of(), new Spot(0, 0));

  public record Selected(Set<String> units, NodeSet nodes, Set<Link> links, Set<String> islands) {
    public static final Selected NONE = new Selected(Set.of(), NodeSet.EMPTY, Set.of(), Set.of());
  }

  public Marks with(@Nullable Outage other) {
    return new Marks(selected, hovered, highlighted, other, dragged, drag);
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
    return switch (hovered) {
      case Hit.Units units -> units.names().contains(unit);
      case Hit.Handle handle -> handle.names().contains(unit);
      case Hit.Node node -> node.unit().equals(unit);
      case Hit.UnknownName name -> name.unit().equals(unit);
      case null, default -> false;
    };
  }
}
