package dev.slurmloom.workspace.request;

import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.cluster.topology.Topology;
import dev.slurmloom.edit.EditRefused;
import dev.slurmloom.edit.splice.NamedNodes;
import dev.slurmloom.edit.topology.TopologyEdits;
import dev.slurmloom.text.Words;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Requests about where nodes and switches are in a topology. */
public final class TopologyRequests {
  private TopologyRequests() {}

  /**
   * @param position in a ring or torus, from 0; null for wherever there is room
   */
  public static Request move(String hostlist, String unit, @Nullable Integer position) {
    return names -> {
      List<String> nodes = NameLookup.expand(hostlist);
      NodeSet moved = NamedNodes.defined(names.cluster(), nodes);
      Topology topology = names.topologyOf(List.of(unit));
      if (position != null) {
        if (!topology.kind().isOrdered() || position < 0) {
          throw new EditRefused("Only rings and toruses have positions, which count from 0.");
        }
        return List.of(TopologyEdits.moveNodes(topology, nodes, unit, position));
      }
      boolean there =
          topology.units().stream()
              .allMatch(
                  each ->
                      each.name().equals(unit)
                          ? each.nodes().containsAll(moved)
                          : !each.nodes().intersects(moved));
      return there ? List.of() : List.of(TopologyEdits.moveNodes(topology.name(), nodes, unit));
    };
  }

  public static Request link(String childList, String parentList) {
    return names -> {
      List<String> children = NameLookup.expand(childList);
      List<String> parents = NameLookup.expand(parentList);
      Topology topology =
          names.topologyOf(Stream.concat(children.stream(), parents.stream()).toList());
      return List.of(TopologyEdits.link(topology.name(), parents, children));
    };
  }

  /** A child need not be defined, and a parent that has lost its last child may be gone. */
  public static Request unlink(String childList, String parentList) {
    return names -> {
      List<String> children = NameLookup.expand(childList);
      List<String> named = NameLookup.expand(parentList);
      Topology topology = names.topologyFor(named);
      List<String> parents =
          named.stream().filter(parent -> topology.unit(parent).isPresent()).toList();
      List<String> unknown =
          Stream.concat(children.stream(), named.stream())
              .filter(unit -> topology.unit(unit).isEmpty())
              .toList();
      if (!unknown.isEmpty()) {
        names.remark("The topology has no switch " + Words.hosts(unknown) + ".");
      }
      return parents.isEmpty()
          ? List.of()
          : List.of(TopologyEdits.unlink(topology.name(), parents, children));
    };
  }
}
