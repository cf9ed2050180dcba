package dev.slurmloom.cluster.read;

import dev.slurmloom.cluster.nodes.NodeGroup;
import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.cluster.nodes.NodeTable;
import dev.slurmloom.cluster.topology.Rings;
import dev.slurmloom.cluster.topology.TopologyBuilder;
import dev.slurmloom.cluster.topology.TopologyFlaw;
import dev.slurmloom.cluster.topology.TopologyKind;
import dev.slurmloom.cluster.topology.TopologyUnit;
import dev.slurmloom.cluster.topology.TorusPoint;
import dev.slurmloom.cluster.topology.TorusShape;
import dev.slurmloom.release.Behaviour;
import dev.slurmloom.release.Numbers;
import dev.slurmloom.release.Release;
import dev.slurmloom.syntax.Pair;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Applies Topology= on node lines, which overrides the topology file. */
record NodeLineTopologyReader(
    List<TopologyBuilder> topologies, Release release, List<TopologyFlaw> flaws) {
  void place(NodeTable nodes) {
    Map<String, List<NodeGroup>> byValue = new LinkedHashMap<>();
    for (NodeGroup group : nodes.runs()) {
      group
          .attributes()
          .text("Topology")
          .filter(value -> !value.isEmpty() && !group.nodes().isEmpty())
          .ifPresent(value -> byValue.computeIfAbsent(value, _ -> new ArrayList<>()).add(group));
    }
    // Slurm places nodes in name order, which decides their positions in a ring.
    List<List<NodeGroup>> inOrder = new ArrayList<>(byValue.values());
    inOrder.sort(Comparator.comparingInt(groups -> groups.getFirst().nodes().first()));
    for (List<NodeGroup> groups : inOrder) {
      place(
          groups.getFirst().attributes().pair("Topology").orElseThrow(),
          NodeSet.unionOf(groups.stream().map(NodeGroup::nodes).toList()));
    }
  }

  private void place(Pair pair, NodeSet nodes) {
    Set<TopologyBuilder> named = new HashSet<>();
    for (String part : pair.value().split(",")) {
      List<String> path = Arrays.stream(part.split(":")).filter(step -> !step.isEmpty()).toList();
      if (path.isEmpty()) {
        continue;
      }
      TopologyBuilder topology =
          topologies.stream()
              .filter(each -> each.name.equals(path.getFirst()))
              .findFirst()
              .orElse(null);
      if (topology == null) {
        flaws.add(
            new TopologyFlaw(
                TopologyFlaw.Kind.NODE_TOPOLOGY_NAME, pair.valueSpan(), path.getFirst()));
      } else {
        named.add(topology);
        move(topology, path.subList(1, path.size()), nodes)
            .ifPresent(
                cause ->
                    flaws.add(
                        new TopologyFlaw(
                            TopologyFlaw.Kind.NODE_PLACEMENT, pair.valueSpan(), cause)));
      }
    }
    if (release.has(Behaviour.NODE_LEAVES_UNNAMED_TOPOLOGIES)) {
      topologies.stream()
          .filter(topology -> !named.contains(topology))
          .forEach(topology -> remove(topology, nodes));
    }
  }

  private static void remove(TopologyBuilder topology, NodeSet nodes) {
    topology.units().stream()
        .filter(unit -> unit.nodes().intersects(nodes))
        .toList()
        .forEach(unit -> topology.moveNodes(unit.name(), held -> held.minus(nodes)));
    topology.orders.values().forEach(order -> order.removeIf(nodes::contains));
    topology.shapes.values().forEach(shape -> shape.cells().values().removeIf(nodes::contains));
  }

  /** Returns why the nodes cannot go there, if they cannot. */
  private static Optional<String> move(TopologyBuilder topology, List<String> path, NodeSet nodes) {
    if (path.isEmpty()) {
      remove(topology, nodes);
      return topology.kind == TopologyKind.TREE || topology.kind == TopologyKind.FLAT
          ? Optional.empty()
          : Optional.of("it names no " + topology.kind.unitNoun());
    }
    // Slurm makes the switches while the nodes are still on their old leaf.
    Optional<String> unmade =
        topology.kind == TopologyKind.TREE ? makeSwitches(topology, path) : Optional.empty();
    remove(topology, nodes);
    Optional<String> failure =
        switch (topology.kind) {
          case TREE, FLAT -> unmade;
          case BLOCK ->
              topology.unit(String.join(":", path)).isPresent()
                  ? Optional.empty()
                  : Optional.of("there is no block " + String.join(":", path));
          case RING -> addToRing(topology, path, nodes);
          case TORUS -> addToTorus(topology, path, nodes);
        };
    if (failure.isEmpty()) {
      String target = topology.kind == TopologyKind.TREE ? path.getLast() : path.getFirst();
      topology.moveNodes(target, held -> held.union(nodes));
    }
    return failure;
  }

  private static Optional<String> makeSwitches(TopologyBuilder tree, List<String> path) {
    TopologyUnit current = null;
    for (String name : path) {
      if (tree.unit(name).isEmpty()) {
        if (current == null) {
          return Optional.of("there is no switch " + name);
        }
        if (!current.nodes().isEmpty()) {
          return Optional.of(
              "the new switch "
                  + name
                  + " cannot hang under "
                  + current.name()
                  + ", which has nodes");
        }
        tree.add(TopologyUnit.unwritten(name, false));
        tree.change(current.name(), parent -> parent.withChild(name));
      }
      current = tree.unit(name).orElseThrow();
    }
    return current == null || current.isLeaf()
        ? Optional.empty()
        : Optional.of(current.name() + " is not a leaf switch");
  }

  private static Optional<String> addToRing(
      TopologyBuilder rings, List<String> path, NodeSet nodes) {
    String ring = path.getFirst();
    long position = path.size() == 2 ? Numbers.integer(path.getLast()).orElse(-1) : -1;
    if (position < 0 || position >= Rings.MAX_SIZE) {
      return Optional.of("a ring takes ring:position, from 0 to 15");
    }
    if (rings.unit(ring).isEmpty()) {
      if (position != 0) {
        return Optional.of("the position in the new ring " + ring + " must be 0");
      }
      rings.add(TopologyUnit.unwritten(ring, false));
    }
    List<Integer> order = rings.orders.computeIfAbsent(ring, _ -> new ArrayList<>());
    if (order.size() + nodes.size() > Rings.MAX_SIZE) {
      return Optional.of("ring " + ring + " is full");
    }
    nodes.stream().forEach(node -> order.add(position > order.size() ? 0 : (int) position, node));
    return Optional.empty();
  }

  private static Optional<String> addToTorus(
      TopologyBuilder toruses, List<String> path, NodeSet nodes) {
    TorusShape shape = toruses.shapes.get(path.getFirst());
    if (shape == null) {
      return Optional.of("there is no torus " + path.getFirst());
    }
    if (path.size() != 4 || !path.stream().skip(1).allMatch(axis -> axis.matches("\\d{1,5}"))) {
      return Optional.of("a torus takes torus:x:y:z");
    }
    TorusPoint at =
        new TorusPoint(
            Integer.parseInt(path.get(1)),
            Integer.parseInt(path.get(2)),
            Integer.parseInt(path.get(3)));
    if (!at.plus(new TorusPoint(1, 1, 1)).fitsIn(shape.dims())) {
      return Optional.of("the position lies outside the " + shape.dims() + " torus");
    }
    boolean taken =
        nodes.size() > 1
            || shape.cells().putIfAbsent(shape.dims().indexOf(at), nodes.first()) != null;
    return taken ? Optional.of("another node has that position in the torus") : Optional.empty();
  }
}
