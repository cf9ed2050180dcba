package dev.slurmloom.edit.topology;

import dev.slurmloom.cluster.nodes.NameList;
import dev.slurmloom.cluster.nodes.NodeList;
import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.cluster.nodes.NodeTable;
import dev.slurmloom.cluster.topology.TopologyUnit;
import dev.slurmloom.syntax.Declaration;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A switch, block or ring as an edit wants it to be. */
final class PlannedUnit {
  final String name;

  /** What it was before the edit; null for a new one. */
  final @Nullable TopologyUnit unit;

  /** Its list of nodes, as it is to be written. */
  String nodes;

  /** The nodes that it holds without listing them, through Topology= on their lines. */
  NodeSet placed;

  final Set<String> children = new LinkedHashSet<>();
  @Nullable String linkSpeed;

  /** Whether its lists are to be brought up to date in the file. */
  boolean touched;

  /** Whether new units are to be written next to it, or in the place of deleted ones. */
  boolean attractsNew;

  PlannedUnit(String name) {
    this.name = name;
    this.unit = null;
    this.nodes = "";
    this.placed = NodeSet.EMPTY;
    this.touched = true;
  }

  PlannedUnit(TopologyUnit unit, NodeTable table) {
    this.name = unit.name();
    this.unit = unit;
    NodeList listed = unit.listed();
    this.placed = listed == null ? unit.nodes() : unit.nodes().minus(listed.nodes());
    this.nodes = listed != null ? listed.pair().value() : isImplied() ? table.fold(placed) : "";
    children.addAll(unit.children());
  }

  @Nullable Declaration declaration() {
    return unit == null ? null : unit.declaration();
  }

  /** Whether only Topology= on a node line makes it. */
  boolean isImplied() {
    return unit != null && unit.declaration() == null && !unit.draft();
  }

  boolean holdsNodes() {
    return !nodes.isBlank() || !placed.isEmpty();
  }

  /** Whether a file holds it with no list that an edit could empty. */
  boolean staysWhenEmpty() {
    if (unit == null || unit.declaration() == null) {
      return false;
    }
    NameList listed = unit.childList();
    boolean hadNodes =
        !unit.nodes().isEmpty()
            || (unit.listed() != null && !unit.listed().pair().value().isBlank());
    return !hadNodes && (listed == null || listed.names().isEmpty());
  }

  void setNodes(String list) {
    touched |= !list.equals(nodes);
    nodes = list;
  }

  void link(String child) {
    touched |= children.add(child);
  }

  void unlink(Collection<String> gone) {
    touched |= children.removeIf(gone::contains);
  }
}
