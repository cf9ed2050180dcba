package dev.slurmloom.edit.topology;

import dev.slurmloom.cluster.topology.TopologyGraph;
import dev.slurmloom.cluster.topology.TopologyVertex;
import dev.slurmloom.cluster.topology.TopologyVertex.Unit;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jgrapht.Graph;
import org.jgrapht.Graphs;
import org.jgrapht.graph.AsGraphUnion;
import org.jgrapht.graph.DefaultEdge;
import org.jgrapht.graph.MaskSubgraph;
import org.jgrapht.traverse.BreadthFirstIterator;

/**
 * A topology's graph as an edit wants it: a view of the old graph, less what was removed, with what
 * was added. Nothing is copied, so a small edit of a large fabric stays cheap.
 */
final class EditedGraph {
  private final Set<TopologyVertex> removedUnits = new HashSet<>();
  private final Set<DefaultEdge> removedLinks = new HashSet<>();
  private final Graph<TopologyVertex, DefaultEdge> added = TopologyGraph.empty();
  private final Graph<TopologyVertex, DefaultEdge> graph;

  EditedGraph(TopologyGraph before) {
    graph =
        new AsGraphUnion<>(
            new MaskSubgraph<>(before.asGraph(), removedUnits::contains, removedLinks::contains),
            added);
  }

  void add(String unit) {
    added.addVertex(new Unit(unit));
  }

  /** Removes a unit with all its links. */
  void remove(String unit) {
    removedUnits.add(new Unit(unit));
    added.removeVertex(new Unit(unit));
  }

  /** Returns whether any of the links is new. */
  boolean link(String parent, Collection<String> children) {
    List<String> missing = notUnder(parent, children);
    missing.forEach(child -> Graphs.addEdgeWithVertices(added, new Unit(parent), new Unit(child)));
    return !missing.isEmpty();
  }

  /** Returns whether there was such a link. */
  boolean unlink(String parent, Collection<String> children) {
    List<DefaultEdge> links = links(parent, children);
    removedLinks.addAll(links);
    added.removeAllEdges(links);
    return !links.isEmpty();
  }

  /** Those of some names that are not children of a switch, each once. */
  List<String> notUnder(String parent, Collection<String> names) {
    Set<String> missing = new LinkedHashSet<>(names);
    TopologyGraph.ends(links(parent, names), graph::getEdgeTarget).forEach(missing::remove);
    return List.copyOf(missing);
  }

  List<String> parents(String unit) {
    return TopologyGraph.ends(graph.incomingEdgesOf(new Unit(unit)), graph::getEdgeSource);
  }

  /** Undefined names too. */
  List<String> children(String unit) {
    return TopologyGraph.ends(graph.outgoingEdgesOf(new Unit(unit)), graph::getEdgeTarget);
  }

  boolean allChildrenMatch(String unit, Predicate<String> test) {
    for (DefaultEdge link : graph.outgoingEdgesOf(new Unit(unit))) {
      if (graph.getEdgeTarget(link) instanceof Unit child && !test.test(child.name())) {
        return false;
      }
    }
    return true;
  }

  /** Some units, and all that lie under them. */
  Set<String> onOrUnder(List<String> tops) {
    List<TopologyVertex> starts = tops.stream().<TopologyVertex>map(Unit::new).toList();
    return new HashSet<>(TopologyGraph.unitNames(() -> new BreadthFirstIterator<>(graph, starts)));
  }

  /** A lone child is looked at from below, since its parent may have thousands of others. */
  private List<DefaultEdge> links(String parent, Collection<String> children) {
    Unit upper = new Unit(parent);
    Set<TopologyVertex> lower = children.stream().map(Unit::new).collect(Collectors.toSet());
    lower.removeIf(child -> !graph.containsVertex(child));
    Set<DefaultEdge> candidates =
        switch (lower.size()) {
          case 0 -> Set.of();
          case 1 -> graph.incomingEdgesOf(lower.iterator().next());
          default -> graph.outgoingEdgesOf(upper);
        };
    return candidates.stream()
        .filter(
            link ->
                graph.getEdgeSource(link).equals(upper)
                    && lower.contains(graph.getEdgeTarget(link)))
        .toList();
  }
}
