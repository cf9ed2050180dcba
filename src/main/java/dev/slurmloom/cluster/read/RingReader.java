package dev.slurmloom.cluster.read;

import dev.slurmloom.cluster.nodes.NodeList;
import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.cluster.topology.Rings;
import dev.slurmloom.cluster.topology.Topology;
import dev.slurmloom.cluster.topology.TopologyKind;
import dev.slurmloom.cluster.topology.TopologyUnit;
import dev.slurmloom.release.NumberNotation;
import dev.slurmloom.syntax.Declaration;
import dev.slurmloom.syntax.Pair;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Reads rings, and the order of their nodes. */
final class RingReader extends KindReader {
  private final Map<String, List<Integer>> orders = new HashMap<>();

  RingReader(String name, Context context) {
    super(name, TopologyKind.RING, context);
  }

  @Override
  Topology build(Topology.Parts parts) {
    return new Rings(parts, orders);
  }

  @Override
  void readUnit(Declaration declaration, Pair named, String nodesKey, String childrenKey) {
    NodeList listed = nodeList(declaration, nodesKey);
    add(TopologyUnit.written(declaration, named, listed, null, List.of()));
    if (listed != null) {
      List<Integer> order =
          listed.names().stream()
              .map(context.nodes()::indexOfHost)
              .filter(node -> node >= 0)
              .toList();
      orders.putIfAbsent(named.value(), new ArrayList<>(order));
    }
  }

  @Override
  void takeOff(NodeSet nodes) {
    super.takeOff(nodes);
    orders.values().forEach(order -> order.removeIf(nodes::contains));
  }

  @Override
  Optional<String> place(List<String> path, NodeSet nodes) {
    takeOff(nodes);
    String ring = path.getFirst();
    long position = path.size() == 2 ? NumberNotation.integer(path.getLast()).orElse(-1) : -1;
    if (position < 0 || position >= Rings.MAX_SIZE) {
      return Optional.of("a ring takes ring:position, from 0 to 15");
    }
    if (unit(ring).isEmpty()) {
      if (position != 0) {
        return Optional.of("the position in the new ring " + ring + " must be 0");
      }
      add(TopologyUnit.unwritten(ring, false));
    }
    List<Integer> order = orders.computeIfAbsent(ring, _ -> new ArrayList<>());
    if (order.size() + nodes.size() > Rings.MAX_SIZE) {
      return Optional.of("ring " + ring + " is full");
    }
    nodes.stream().forEach(node -> order.add(position > order.size() ? 0 : (int) position, node));
    putOn(ring, nodes);
    return Optional.empty();
  }
}
