package dev.slurmloom.cluster.topology;

import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.cluster.topology.TopologyVertex.LeftOut;
import dev.slurmloom.cluster.topology.TopologyVertex.NodesOn;
import dev.slurmloom.cluster.topology.TopologyVertex.Unit;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jgrapht.Graph;
import org.jgrapht.alg.connectivity.KosarajuStrongConnectivityInspector;
import org.jgrapht.alg.util.UnionFind;
import org.jgrapht.graph.AbstractBaseGraph;
import org.jgrapht.graph.AsUnmodifiableGraph;
import org.jgrapht.graph.DefaultEdge;
import org.jgrapht.graph.DefaultGraphSpecificsStrategy;
import org.jgrapht.graph.DefaultGraphType;
import org.jgrapht.graph.MaskSubgraph;

/**
 * The graph of one topology. Edges lead from a switch to its children, and from a leaf, block, ring
 * or torus to its group of nodes. It may hold cycles and several roots. It does not say which nodes
 * are in a group, so it stays valid when an edit only moves nodes.
 */
public final class TopologyGraph {
  /** What the graph takes from one unit. */
  private record Member(boolean draft, boolean hasNodeGroup, List<String> children) {
    static Member of(TopologyUnit unit) {
      boolean hasNodeGroup = unit.isLeaf() || unit.listed() != null || !unit.nodes().isEmpty();
      return new Member(unit.draft(), hasNodeGroup, unit.children());
    }

    boolean isSameAs(Member other) {
      return draft == other.draft
          && hasNodeGroup == other.hasNodeGroup
          && children.equals(other.children);
    }
  }

  private final Map<String, Member> members = new LinkedHashMap<>();
  private final Map<String, List<String>> children = new HashMap<>();
  private final Graph<TopologyVertex, DefaultEdge> graph = empty();

  /** Each unit alone, or a cycle together, after everything that lies under it. */
  private final List<Set<TopologyVertex>> bottomUp;

  private final boolean hasDrafts;
  private final boolean hasUndefined;
  private final List<Set<String>> islands;
  private final List<Set<String>> cycles = new ArrayList<>();
  private final Map<String, Integer> levels = new HashMap<>();

  /** The units must have different names. */
  public TopologyGraph(Collection<TopologyUnit> units) {
    for (TopologyUnit unit : units) {
      members.put(unit.name(), Member.of(unit));
      graph.addVertex(new Unit(unit.name()));
    }
    // Equal lists of children are one object, and a fully cabled tree repeats each many times.
    IdentityHashMap<List<String>, List<String>> distinct = new IdentityHashMap<>();
    for (TopologyUnit unit : units) {
      Unit parent = new Unit(unit.name());
      List<String> below = distinct.computeIfAbsent(unit.children(), this::addVertices);
      children.put(unit.name(), below);
      for (String child : below) {
        graph.addEdge(parent, new Unit(child));
      }
    }
    // Before the nodes are added, since they close no cycle and join no switches.
    bottomUp = bottomUp(graph);
    hasDrafts = units.stream().anyMatch(TopologyUnit::draft);
    hasUndefined = graph.vertexSet().size() > members.size();
    islands =
        connected(name -> !(hasDrafts || hasUndefined) || (isDefined(name) && !isDraft(name)));
    bottomUp.forEach(this::rank);
    members.forEach(
        (name, member) -> {
          if (member.hasNodeGroup) {
            NodesOn group = new NodesOn(name);
            graph.addVertex(group);
            graph.addEdge(new Unit(name), group);
          }
        });
    graph.addVertex(LeftOut.NODES);
  }

  /** A graph without JGraphT's index of edges by their two ends, which would double its cost. */
  public static Graph<TopologyVertex, DefaultEdge> empty() {
    return new AbstractBaseGraph<>(
        null,
        DefaultEdge::new,
        DefaultGraphType.directedPseudograph(),
        new DefaultGraphSpecificsStrategy<>()) {};
  }

  /** The names of the units among some vertices, in their order. */
  public static List<String> unitNames(Iterable<TopologyVertex> vertices) {
    List<String> names = new ArrayList<>();
    for (TopologyVertex vertex : vertices) {
      if (vertex instanceof Unit unit) {
        names.add(unit.name());
      }
    }
    return names;
  }

  /** The names of the units at one end of some edges. */
  public static List<String> ends(
      Collection<DefaultEdge> edges, Function<DefaultEdge, TopologyVertex> end) {
    List<String> names = new ArrayList<>();
    for (DefaultEdge edge : edges) {
      if (end.apply(edge) instanceof Unit unit) {
        names.add(unit.name());
      }
    }
    return names;
  }

  /** Whether these units would give this same graph. */
  public boolean describes(Collection<TopologyUnit> units) {
    Iterator<Map.Entry<String, Member>> held = members.entrySet().iterator();
    return units.size() == members.size()
        && units.stream()
            .allMatch(
                unit -> {
                  Map.Entry<String, Member> member = held.next();
                  return member.getKey().equals(unit.name())
                      && member.getValue().isSameAs(Member.of(unit));
                });
  }

  /** A read-only view, for JGraphT's algorithms. */
  public Graph<TopologyVertex, DefaultEdge> asGraph() {
    return new AsUnmodifiableGraph<>(graph);
  }

  /** The switches that list a name as their child, in file order. */
  public List<String> parents(String name) {
    Unit unit = new Unit(name);
    return graph.containsVertex(unit)
        ? ends(graph.incomingEdgesOf(unit), graph::getEdgeSource)
        : List.of();
  }

  /** Whether a unit is under no switch. */
  public boolean isRoot(String name) {
    return isDefined(name) && graph.inDegreeOf(new Unit(name)) == 0;
  }

  /** As listed, each once, with drafts and undefined names. */
  public List<String> children(String name) {
    return children.getOrDefault(name, List.of());
  }

  /** The children of a switch that nothing defines. */
  public List<String> undefinedChildren(String name) {
    Member member = members.get(name);
    return member == null || !hasUndefined
        ? List.of()
        : member.children.stream().filter(child -> !isDefined(child)).toList();
  }

  /** 0 for a leaf, else one more than its highest child. Switches on one cycle share a level. */
  public int level(String name) {
    return levels.getOrDefault(name, 0);
  }

  /** Each set of switches that are all above one another; a switch under itself is a set of one. */
  public List<Set<String>> cycles() {
    return Collections.unmodifiableList(cycles);
  }

  /** The sets of units that links in the file join. Drafts are in no file, so they join nothing. */
  public List<Set<String>> connectedUnits() {
    return islands;
  }

  /** The sets of units that links join, those of drafts too. */
  public List<Set<String>> connectedUnitsAndDrafts() {
    return connected(this::isDefined);
  }

  /** For each unit, all the nodes in the groups that it reaches. */
  Map<String, NodeSet> reach(Function<NodesOn, NodeSet> nodes) {
    return reach(graph, bottomUp, nodes);
  }

  /** As {@link #reach(Function)}, for the units that are left when some are down. */
  Map<String, NodeSet> reachWithout(Set<String> down, Function<NodesOn, NodeSet> nodes) {
    Graph<TopologyVertex, DefaultEdge> left =
        new MaskSubgraph<>(
            graph, vertex -> vertex instanceof Unit unit && down.contains(unit.name()), _ -> false);
    return reach(left, bottomUp(left), nodes);
  }

  private Map<String, NodeSet> reach(
      Graph<TopologyVertex, DefaultEdge> within,
      List<Set<TopologyVertex>> order,
      Function<NodesOn, NodeSet> nodes) {
    Map<String, NodeSet> reached = HashMap.newHashMap(members.size());
    // Switches with the same list of children reach the same nodes.
    IdentityHashMap<List<String>, NodeSet> byChildren = new IdentityHashMap<>();
    for (Set<TopologyVertex> component : order) {
      List<String> names = unitNames(component);
      Member lone = names.size() == 1 ? members.get(names.getFirst()) : null;
      NodeSet all =
          lone == null || lone.hasNodeGroup
              ? gather(within, component, reached, nodes)
              : byChildren.computeIfAbsent(
                  lone.children, _ -> gather(within, component, reached, nodes));
      names.forEach(name -> reached.put(name, all));
    }
    return reached;
  }

  private static NodeSet gather(
      Graph<TopologyVertex, DefaultEdge> within,
      Set<TopologyVertex> component,
      Map<String, NodeSet> reached,
      Function<NodesOn, NodeSet> nodes) {
    List<NodeSet> parts = new ArrayList<>();
    for (TopologyVertex vertex : component) {
      for (DefaultEdge edge : within.outgoingEdgesOf(vertex)) {
        TopologyVertex below = within.getEdgeTarget(edge);
        if (below instanceof Unit child) {
          parts.add(reached.getOrDefault(child.name(), NodeSet.EMPTY));
        } else if (below instanceof NodesOn group) {
          parts.add(nodes.apply(group));
        }
      }
    }
    return parts.size() == 1 ? parts.getFirst() : NodeSet.unionOf(parts);
  }

  /** Returns the names, each once. */
  private List<String> addVertices(List<String> names) {
    List<String> distinct = List.copyOf(new LinkedHashSet<>(names));
    for (String name : distinct) {
      if (!isDefined(name)) {
        graph.addVertex(new Unit(name));
      }
    }
    return distinct;
  }

  /** Finds the level of a switch, or of a cycle. A draft counts as a leaf for a written parent. */
  private void rank(Set<TopologyVertex> component) {
    boolean cycle = component.size() > 1;
    int level = 0;
    List<String> names = unitNames(component);
    for (String name : names) {
      boolean skipsDrafts = hasDrafts && !isDraft(name);
      for (String child : children(name)) {
        cycle |= child.equals(name);
        level = Math.max(level, skipsDrafts && isDraft(child) ? 1 : level(child) + 1);
      }
    }
    for (String name : names) {
      levels.put(name, level);
    }
    if (cycle) {
      cycles.add(Collections.unmodifiableSet(new LinkedHashSet<>(names)));
    }
  }

  private boolean isDefined(String name) {
    return members.containsKey(name);
  }

  private boolean isDraft(String name) {
    Member member = members.get(name);
    return member != null && member.draft;
  }

  /** Kosaraju's algorithm finds the components parents first. */
  private static List<Set<TopologyVertex>> bottomUp(Graph<TopologyVertex, DefaultEdge> within) {
    return new KosarajuStrongConnectivityInspector<>(within).stronglyConnectedSets().reversed();
  }

  /** By union-find, since JGraphT's ConnectivityInspector is slower on a fully cabled tree. */
  private List<Set<String>> connected(Predicate<String> counts) {
    List<String> names = members.keySet().stream().filter(counts).toList();
    UnionFind<String> joined = new UnionFind<>(new HashSet<>(names));
    // A list of children that several switches share is walked once.
    IdentityHashMap<List<String>, List<String>> walked = new IdentityHashMap<>();
    for (String name : names) {
      List<String> written = Objects.requireNonNull(members.get(name)).children;
      List<String> below = walked.get(written);
      if (below == null) {
        below = children(name).stream().filter(counts).toList();
        walked.put(written, below);
        below.forEach(child -> joined.union(name, child));
      } else if (!below.isEmpty()) {
        joined.union(name, below.getFirst());
      }
    }
    return List.copyOf(
        names.stream()
            .collect(Collectors.groupingBy(joined::find, LinkedHashMap::new, Collectors.toSet()))
            .values());
  }
}
