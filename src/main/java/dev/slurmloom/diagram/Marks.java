package dev.slurmloom.diagram;

import dev.slurmloom.cluster.NodeSet;
import dev.slurmloom.diagram.layout.Spot;
import java.util.Map;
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
    Outage outage,
    Set<String> dragged,
    Spot drag) {
  public static final Marks NONE =
      new Marks(Selected.NONE, null, NodeSet.EMPTY, Outage.NONE, Set.of(), new Spot(0, 0));

  public record Selected(Set<String> units, NodeSet nodes, Set<Link> links, Set<String> islands) {
    public static final Selected NONE = new Selected(Set.of(), NodeSet.EMPTY, Set.of(), Set.of());
  }

  /**
   * @param largestJobs the figure that is left, for each unit where it is less than it was
   */
  public record Outage(Set<String> down, NodeSet cutOff, Map<String, Integer> largestJobs) {
    public static final Outage NONE = new Outage(Set.of(), NodeSet.EMPTY, Map.of());

    /** The best figure of any member that is still up. */
    int largestJob(Figure figure) {
      if (down.isEmpty()) {
        return figure.tile().largestJob();
      }
      return figure.shape().members().stream()
          .mapToInt(
              unit ->
                  down.contains(unit)
                      ? 0
                      : largestJobs.getOrDefault(unit, figure.tile().largestJob()))
          .max()
          .orElse(0);
    }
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
