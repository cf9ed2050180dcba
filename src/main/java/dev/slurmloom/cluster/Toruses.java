package dev.slurmloom.cluster;

import java.util.List;
import java.util.Map;

/** Three-dimensional toruses, in which a job must have exactly the size of a placement. */
public final class Toruses extends Topology {
  private final Map<String, TorusShape> shapes;

  Toruses(TopologyDraft draft) {
    super(draft);
    this.shapes = Map.copyOf(draft.shapes);
  }

  public TorusShape shape(String torus) {
    return shapes.getOrDefault(torus, new TorusShape(Point.ORIGIN, List.of(), List.of(), Map.of()));
  }
}
