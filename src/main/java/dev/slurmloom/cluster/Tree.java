package dev.slurmloom.cluster;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jgrapht.Graph;
import org.jgrapht.alg.connectivity.KosarajuStrongConnectivityInspector;
import org.jgrapht.graph.AsUnmodifiableGraph;
import org.jgrapht.graph.DefaultDirectedGraph;
import org.jgrapht.graph.DefaultEdge;

/** Switches, with edges from parent to child. The graph may hold cycles and several roots. */
public final class Tree extends Topology {
  private final Graph<String, DefaultEdge> graph = new DefaultDirectedGraph<>(DefaultEdge.class);
  private final Map<String, List<String>> parents = new HashMap<>();
  private final Map<String, NodeSet> under = new HashMap<>();
  private final Map<String, Integer> levels = new HashMap<>();
  private final List<Set<String>> cycles = new ArrayList<>();

  Tree(TopologyDraft draft) {
    super(draft);
    units().forEach(unit -> graph.addVertex(unit.name()));
    for (Unit unit : units()) {
      for (String child : unit.children()) {
        if (graph.containsVertex(child) && graph.addEdge(unit.name(), child) != null) {
          parents.computeIfAbsent(child, _ -> new ArrayList<>()).add(unit.name());
        }
      }
    }
    // Kosaraju's algorithm finds the components parents first.
    new KosarajuStrongConnectivityInspector<>(graph)
        .stronglyConnectedSets()
        .reversed()
        .forEach(component -> measure(component, draft.nodesInFile));
    NodeMoves.carryUp(under, units(), draft.nodesInFile, parents);
  }

  /** Switches on one cycle all reach the same nodes, and share a level. */
  private void measure(Set<String> component, Map<String, NodeSet> nodesInFile) {
    List<NodeSet> parts = new ArrayList<>();
    int level = 0;
    for (String name : component) {
      Unit unit = unit(name).orElseThrow();
      parts.add(nodesInFile.getOrDefault(name, unit.nodes()));
      for (String child : unit.children()) {
        parts.add(under(child));
        boolean onlyInNotes = !unit.draft() && unit(child).filter(Unit::draft).isPresent();
        level = Math.max(level, onlyInNotes ? 1 : level(child) + 1);
      }
    }
    NodeSet reached = NodeSet.unionOf(parts);
    for (String name : component) {
      under.put(name, reached);
      levels.put(name, level);
    }
    String any = component.iterator().next();
    if (component.size() > 1 || graph.containsEdge(any, any)) {
      cycles.add(Collections.unmodifiableSet(component));
    }
  }

  /** Defined switches and drafts; a child that is not defined is no vertex. */
  public Graph<String, DefaultEdge> graph() {
    return new AsUnmodifiableGraph<>(graph);
  }

  @Override
  public NodeSet under(String name) {
    return under.getOrDefault(name, NodeSet.EMPTY);
  }

  /** 0 for a leaf, else one more than its highest child. */
  public int level(String name) {
    return levels.getOrDefault(name, 0);
  }

  /** In file order. */
  public List<String> parents(String name) {
    return Collections.unmodifiableList(parents.getOrDefault(name, List.of()));
  }

  /** The children of a switch that nothing defines. */
  public List<String> missingChildren(Unit unit) {
    return unit.children().stream().filter(child -> !graph.containsVertex(child)).toList();
  }

  /** Each set of switches that are all above one another; a switch under itself is a set of one. */
  public List<Set<String>> cycles() {
    return Collections.unmodifiableList(cycles);
  }
}
