package dev.slurmloom.cluster.topology;

import dev.slurmloom.cluster.nodes.NodeSet;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jgrapht.Graph;
import org.jgrapht.graph.DefaultEdge;
import org.jspecify.annotations.Nullable;

/** Switches, with edges from parent to child. The graph may hold cycles and several roots. */
public final class Tree extends Topology {
  /** What a switch's children give it. */
  private record Below(NodeSet nodes, int level) {}

  private final SwitchGraph links;
  private final Map<String, NodeSet> under = new HashMap<>();
  private final Map<String, Integer> levels = new HashMap<>();
  private final List<Set<String>> cycles = new ArrayList<>();
  private final List<NodeSet> widestFirst;

  Tree(TopologyBuilder draft, @Nullable Tree previous) {
    super(draft);
    links = SwitchGraph.of(units(), previous == null ? null : previous.links);
    // Equal lists of children are one object, and a fully cabled tree repeats each many times.
    IdentityHashMap<List<String>, Below> known = new IdentityHashMap<>();
    links.childrenFirst().forEach(component -> measure(component, draft.nodesInFile, known));
    NodeMoves.carryUp(under, units(), draft.nodesInFile, links::parents);
    widestFirst =
        units().stream()
            .map(unit -> under(unit.name()))
            .sorted(Comparator.comparingInt(NodeSet::size).reversed())
            .toList();
  }

  /** Switches on one cycle all reach the same nodes, and share a level. */
  private void measure(
      Set<String> component,
      Map<String, NodeSet> nodesInFile,
      IdentityHashMap<List<String>, Below> known) {
    String any = component.iterator().next();
    boolean cycle = component.size() > 1 || parents(any).contains(any);
    List<NodeSet> parts = new ArrayList<>();
    int level = 0;
    for (String name : component) {
      TopologyUnit unit = unit(name).orElseThrow();
      Below below =
          cycle || unit.draft()
              ? below(unit)
              : known.computeIfAbsent(unit.children(), _ -> below(unit));
      parts.add(nodesInFile.getOrDefault(name, unit.nodes()));
      parts.add(below.nodes());
      level = Math.max(level, below.level());
    }
    NodeSet reached = NodeSet.unionOf(parts);
    for (String name : component) {
      under.put(name, reached);
      levels.put(name, level);
    }
    if (cycle) {
      cycles.add(Collections.unmodifiableSet(component));
    }
  }

  private Below below(TopologyUnit unit) {
    List<NodeSet> parts = new ArrayList<>();
    int level = 0;
    for (String child : unit.children()) {
      parts.add(under(child));
      boolean onlyInNotes = !unit.draft() && unit(child).filter(TopologyUnit::draft).isPresent();
      level = Math.max(level, onlyInNotes ? 1 : level(child) + 1);
    }
    return new Below(NodeSet.unionOf(parts), level);
  }

  /** Defined switches and drafts; a child that is not defined is no vertex. */
  public Graph<String, DefaultEdge> graph() {
    return links.graph();
  }

  /** The sets of switches that links join, drafts too. */
  public List<Set<String>> connectedSets() {
    return links.connectedSets();
  }

  @Override
  public NodeSet under(String name) {
    return under.getOrDefault(name, NodeSet.EMPTY);
  }

  /** What is under each switch, the switch with the most nodes first. */
  public List<NodeSet> widestFirst() {
    return widestFirst;
  }

  /** 0 for a leaf, else one more than its highest child. */
  public int level(String name) {
    return levels.getOrDefault(name, 0);
  }

  /** In file order. */
  public List<String> parents(String name) {
    return links.parents(name);
  }

  /** The children of a switch that nothing defines. */
  public List<String> missingChildren(TopologyUnit unit) {
    return links.lacksChildren(unit.name())
        ? unit.children().stream().filter(child -> unit(child).isEmpty()).toList()
        : List.of();
  }

  /** Each set of switches that are all above one another; a switch under itself is a set of one. */
  public List<Set<String>> cycles() {
    return Collections.unmodifiableList(cycles);
  }
}
