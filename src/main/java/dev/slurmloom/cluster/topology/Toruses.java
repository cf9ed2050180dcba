package dev.slurmloom.cluster.topology;

import dev.slurmloom.cluster.nodes.NodeList;
import dev.slurmloom.cluster.nodes.NodeSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Three-dimensional toruses, in which a job must have exactly the size of a placement. */
public final class Toruses extends Topology {
  private final Map<String, TorusShape> shapes;

  public Toruses(Parts parts, Map<String, TorusShape> shapes) {
    super(parts);
    this.shapes = Map.copyOf(shapes);
  }

  /** With x varying fastest. */
  @Override
  public List<Integer> order(String torus) {
    return List.copyOf(new TreeMap<>(shape(torus).cells()).values());
  }

  @Override
  public String positionName(String torus, int position) {
    TorusPoint dims = shape(torus).dims();
    TorusPoint at = dims.volume() == 0 ? TorusPoint.ORIGIN : dims.position(position);
    return at.x() + ":" + at.y() + ":" + at.z();
  }

  /** Slurm schedules a torus without placements as if it were flat. */
  @Override
  public NodeSet scheduledNodes() {
    return NodeSet.unionOf(
        units().stream()
            .filter(torus -> !shape(torus.name()).placements().isEmpty())
            .map(TopologyUnit::nodes)
            .toList());
  }

  public TorusShape shape(String torus) {
    return shapes.getOrDefault(
        torus, new TorusShape(TorusPoint.ORIGIN, List.of(), List.of(), Map.of()));
  }

  @Override
  public List<NodeList> listsOf(TopologyUnit torus) {
    return Stream.concat(
            super.listsOf(torus).stream(),
            shape(torus.name()).regions().stream()
                .map(TorusShape.Region::listed)
                .filter(Objects::nonNull))
        .toList();
  }
}
