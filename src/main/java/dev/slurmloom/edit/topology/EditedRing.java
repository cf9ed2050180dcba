package dev.slurmloom.edit.topology;

import dev.slurmloom.cluster.nodes.NodeTable;
import dev.slurmloom.cluster.topology.Rings;
import dev.slurmloom.cluster.topology.TopologyUnit;
import dev.slurmloom.edit.EditRefused;
import dev.slurmloom.edit.splice.HostlistEditor;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A ring as an edit wants it to be. Its list is in ring order. */
final class EditedRing extends EditedUnit {
  private final Rings rings;

  EditedRing(String name, Rings rings, @Nullable TopologyUnit before, NodeTable table) {
    super(name, rings, before, table);
    this.rings = rings;
  }

  @Override
  void add(List<String> added) {
    setNodes(HostlistEditor.append(nodes, added));
  }

  @Override
  void arrange(List<String> order) {
    if (!nodeNames().equals(order)) {
      Map<String, String> spellings = new HashMap<>();
      listed().forEach(spelling -> spellings.put(nodeName(spelling), spelling));
      setNodes(
          HostlistEditor.setInOrder(
              nodes, order.stream().map(node -> spellings.getOrDefault(node, node)).toList()));
    }
  }

  /** The nodes that were at the position and after it make room. */
  @Override
  void takeAt(TopologyChange change, List<String> moved, int position) {
    List<Integer> positions = rings.order(name);
    List<String> order = new ArrayList<>(nodeNames());
    NodeLineTopologyEdits.requireNoPosition(change, rings.under(name).union(table.setOf(moved)));
    change.move(moved, this);
    if (position < positions.size()) {
      int at = order.indexOf(table.name(positions.get(position)));
      order.removeAll(new HashSet<>(moved));
      order.addAll(Math.clamp(at, 0, order.size()), moved);
      arrange(order);
    }
  }

  @Override
  void write(UnitWriter writer, String children) {
    if (HostlistEditor.parse(nodes).size() > Rings.MAX_SIZE) {
      throw new EditRefused(
          "A ring holds at most " + Rings.MAX_SIZE + " nodes, and " + name + " would have more.");
    }
    super.write(writer, children);
  }
}
