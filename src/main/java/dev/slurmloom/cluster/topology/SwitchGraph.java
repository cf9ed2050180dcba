package dev.slurmloom.cluster.topology;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jgrapht.Graph;
import org.jgrapht.alg.connectivity.ConnectivityInspector;
import org.jgrapht.alg.connectivity.KosarajuStrongConnectivityInspector;
import org.jgrapht.graph.AbstractBaseGraph;
import org.jgrapht.graph.AsUnmodifiableGraph;
import org.jgrapht.graph.DefaultEdge;
import org.jgrapht.graph.DefaultGraphSpecificsStrategy;
import org.jgrapht.graph.DefaultGraphType;
import org.jspecify.annotations.Nullable;

/** How a tree's switches are linked. It outlives edits that only move nodes. */
final class SwitchGraph {
  private final List<Map.Entry<String, List<String>>> written;
  // Without JGraphT's index of edges by their ends, which costs more than all else here.
  private final Graph<String, DefaultEdge> graph =
      new AbstractBaseGraph<>(
          null,
          DefaultEdge::new,
          DefaultGraphType.directedPseudograph(),
          new DefaultGraphSpecificsStrategy<>()) {};
  private final Map<String, List<String>> parents = new HashMap<>();
  private final Set<String> lackingChildren = new HashSet<>();
  private final List<Set<String>> childrenFirst;
  private final List<Set<String>> connected;

  private SwitchGraph(List<Map.Entry<String, List<String>>> written) {
    this.written = written;
    written.forEach(unit -> graph.addVertex(unit.getKey()));
    for (Map.Entry<String, List<String>> unit : written) {
      for (String child : unit.getValue()) {
        if (graph.containsVertex(child)) {
          link(unit.getKey(), child);
        } else {
          lackingChildren.add(unit.getKey());
        }
      }
    }
    // Kosaraju's algorithm finds the components parents first.
    childrenFirst =
        new KosarajuStrongConnectivityInspector<>(graph).stronglyConnectedSets().reversed();
    connected = new ConnectivityInspector<>(graph).connectedSets();
  }

  private void link(String parent, String child) {
    List<String> above = parents.computeIfAbsent(child, _ -> new ArrayList<>());
    if (above.isEmpty() || !above.getLast().equals(parent)) {
      above.add(parent);
      graph.addEdge(parent, child);
    }
  }

  /** The previous graph if the links are the same. */
  static SwitchGraph of(List<TopologyUnit> units, @Nullable SwitchGraph previous) {
    List<Map.Entry<String, List<String>>> written =
        units.stream().map(unit -> Map.entry(unit.name(), unit.children())).toList();
    return previous != null && previous.written.equals(written)
        ? previous
        : new SwitchGraph(written);
  }

  Graph<String, DefaultEdge> graph() {
    return new AsUnmodifiableGraph<>(graph);
  }

  List<String> parents(String name) {
    return Collections.unmodifiableList(parents.getOrDefault(name, List.of()));
  }

  boolean lacksChildren(String name) {
    return lackingChildren.contains(name);
  }

  /** Each switch alone, or a cycle together, after all that lie under it. */
  List<Set<String>> childrenFirst() {
    return childrenFirst;
  }

  List<Set<String>> connectedSets() {
    return connected;
  }
}
