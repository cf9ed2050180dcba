package dev.slurmloom.cluster.topology;

import dev.slurmloom.cluster.nodes.NodeList;
import dev.slurmloom.cluster.nodes.NodeSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** Three-dimensional toruses, in which a job must have exactly the size of a placement. */
public final class Toruses extends Topology {
  private final Map<String, TorusShape> shapes;

  Toruses(TopologyBuilder draft) {
    super(draft);
    this.shapes = Map.copyOf(draft.shapes);
  }

  /** The nodes of the toruses that have placements; Slurm schedules the others as if flat. */
  public NodeSet withPlacements() {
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
