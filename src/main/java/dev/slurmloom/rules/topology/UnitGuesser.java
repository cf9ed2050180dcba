package dev.slurmloom.rules.topology;

import static java.util.Objects.requireNonNull;

import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.cluster.nodes.NodeTable;
import dev.slurmloom.cluster.topology.Topology;
import dev.slurmloom.cluster.topology.TopologyUnit;
import dev.slurmloom.edit.Edit;
import dev.slurmloom.edit.topology.TopologyEdits;
import dev.slurmloom.hostlist.HostName;
import dev.slurmloom.rules.Fix;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Guesses the units of left-out nodes from the nearest placed node whose name differs only in its
 * number.
 */
final class UnitGuesser {
  private final Topology topology;
  private final Map<String, List<String>> nodesByUnit = new LinkedHashMap<>();
  private final int lost;

  UnitGuesser(NodeTable nodes, Topology topology, NodeSet lost) {
    this.topology = topology;
    this.lost = lost.size();
    @Nullable TopologyUnit[] unitOf = new TopologyUnit[nodes.size()];
    for (TopologyUnit unit : topology.units()) {
      for (int node : unit.isLeaf() ? unit.nodes().toArray() : new int[0]) {
        unitOf[node] = unit;
      }
    }
    // The node table is in name order, so the candidates lie just before and after each gap.
    int before = -1;
    int after = -1;
    for (int node : lost.toArray()) {
      for (; after < node || (after < unitOf.length && unitOf[after] == null); after++) {
        before = after >= 0 && unitOf[after] != null ? after : before;
      }
      HostName name = HostName.of(nodes.name(node));
      long toBefore = distance(name, nodes, before);
      long toAfter = distance(name, nodes, after);
      if (Math.min(toBefore, toAfter) < Long.MAX_VALUE) {
        TopologyUnit unit = requireNonNull(unitOf[toBefore <= toAfter ? before : after]);
        nodesByUnit.computeIfAbsent(unit.name(), _ -> new ArrayList<>()).add(name.name());
      }
    }
  }

  private static long distance(HostName name, NodeTable nodes, int other) {
    if (other < 0 || other >= nodes.size() || !name.isNumbered()) {
      return Long.MAX_VALUE;
    }
    HostName neighbour = HostName.of(nodes.name(other));
    return neighbour.hasPrefixOf(name)
        ? Math.abs(neighbour.number() - name.number())
        : Long.MAX_VALUE;
  }

  /** Whether every node has a neighbour, and no unit would more than double. */
  boolean arePlausible() {
    return nodesByUnit.values().stream().mapToInt(List::size).sum() == lost
        && nodesByUnit.entrySet().stream()
            .allMatch(guess -> guess.getValue().size() <= topology.under(guess.getKey()).size());
  }

  /** Empty if no node has a neighbour. */
  Optional<Fix> fix() {
    List<Edit> moves = new ArrayList<>();
    nodesByUnit.forEach(
        (unit, nodes) -> moves.add(TopologyEdits.placeNodes(topology.name(), nodes, unit)));
    String label =
        moves.size() == 1
            ? "Add to " + nodesByUnit.keySet().iterator().next()
            : "Add each beside its neighbours by name";
    return moves.isEmpty()
        ? Optional.empty()
        : Optional.of(Fix.unsafe(Edit.together(label, moves)));
  }
}
