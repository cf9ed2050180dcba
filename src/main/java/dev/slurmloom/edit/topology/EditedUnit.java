package dev.slurmloom.edit.topology;

import dev.slurmloom.cluster.nodes.NameList;
import dev.slurmloom.cluster.nodes.NodeList;
import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.cluster.nodes.NodeTable;
import dev.slurmloom.cluster.topology.Blocks;
import dev.slurmloom.cluster.topology.Flat;
import dev.slurmloom.cluster.topology.Rings;
import dev.slurmloom.cluster.topology.Topology;
import dev.slurmloom.cluster.topology.TopologyUnit;
import dev.slurmloom.cluster.topology.Toruses;
import dev.slurmloom.cluster.topology.Tree;
import dev.slurmloom.edit.splice.HostlistEditor;
import dev.slurmloom.syntax.Declaration;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A switch or block as an edit wants it to be, apart from its links. Rings and toruses, in which a
 * node has a position, have subclasses.
 */
sealed class EditedUnit permits EditedRing, EditedTorus {
  final String name;

  /** What it was before the edit; null for a new one. */
  final @Nullable TopologyUnit before;

  final NodeTable table;

  /** Its list of nodes, as it is to be written. */
  String nodes = "";

  /** The nodes that it holds without listing them, through Topology= on their lines. */
  NodeSet placed = NodeSet.EMPTY;

  @Nullable String linkSpeed;

  /** Whether its lists are to be brought up to date in the file. */
  boolean touched;

  /** Whether new units are to be written next to it, or in the place of deleted ones. */
  boolean attractsNew;

  private final List<NodeList> lists;

  EditedUnit(String name, Topology topology, @Nullable TopologyUnit before, NodeTable table) {
    this.name = name;
    this.before = before;
    this.table = table;
    this.touched = before == null;
    this.lists = before == null ? List.of() : topology.listsOf(before);
    if (before != null) {
      placed = before.nodes();
      lists.forEach(list -> placed = placed.minus(list.nodes()));
      NodeList listed = before.listed();
      nodes = listed != null ? listed.pair().value() : isImplied() ? table.fold(placed) : "";
    }
  }

  /** Takes the unit as it is now, or null for a new one. */
  static EditedUnit of(
      String name, Topology topology, @Nullable TopologyUnit before, NodeTable table) {
    return switch (topology) {
      case Tree _, Blocks _, Flat _ -> new EditedUnit(name, topology, before, table);
      case Rings rings -> new EditedRing(name, rings, before, table);
      case Toruses toruses -> new EditedTorus(name, toruses, before, table);
    };
  }

  final @Nullable Declaration declaration() {
    return before == null ? null : before.declaration();
  }

  /** Whether only Topology= on a node line makes it. */
  final boolean isImplied() {
    return before != null && before.declaration() == null && !before.draft();
  }

  boolean holdsNodes() {
    return !nodes.isBlank() || !placed.isEmpty();
  }

  /** Whether its file gave it a list of nodes with something in it. */
  final boolean listedNodes() {
    return lists.stream().anyMatch(list -> !list.pair().value().isBlank());
  }

  /** Whether a file holds it with no list that an edit could empty. */
  final boolean staysWhenEmpty() {
    if (before == null || before.declaration() == null) {
      return false;
    }
    NameList children = before.childList();
    return before.nodes().isEmpty()
        && !listedNodes()
        && (children == null || children.names().isEmpty());
  }

  /** The names that it lists, as they are spelt there. */
  List<String> listed() {
    return HostlistEditor.parse(nodes).names();
  }

  /** The NodeNames, and the unknown names, that it lists or holds. */
  final List<String> nodeNames() {
    return Stream.concat(listed().stream().map(this::nodeName), table.names(placed).stream())
        .distinct()
        .toList();
  }

  /** The NodeName for a name in a topology file, which may be a NodeHostname. */
  final String nodeName(String listed) {
    int node = table.indexOfHost(listed);
    return node < 0 ? listed : table.name(node);
  }

  /** Lists nodes that it does not list yet. */
  void add(List<String> added) {
    setNodes(HostlistEditor.add(nodes, added));
  }

  /** Takes off some defined nodes, and every name among their spellings. */
  final void takeOff(NodeSet defined, Set<String> spellings) {
    if (touched || lists.isEmpty() || mayList(defined, spellings)) {
      remove(spellings);
    }
    if (placed.intersects(defined)) {
      placed = placed.minus(defined);
      touched = true;
    }
  }

  private boolean mayList(NodeSet defined, Set<String> spellings) {
    for (NodeList list : lists) {
      if (list.nodes().intersects(defined)
          || list.unknown().stream().anyMatch(spellings::contains)) {
        return true;
      }
    }
    return false;
  }

  void remove(Set<String> spellings) {
    setNodes(HostlistEditor.remove(nodes, spellings));
  }

  /** Puts the nodes that it holds in this order, if it has an order. */
  void arrange(List<String> order) {}

  /** Takes nodes from wherever they are, the first of them to a position if it has positions. */
  void takeAt(TopologyChange change, List<String> moved, int position) {
    change.move(moved, this);
  }

  /** Has the writer bring it up to date, given its list of children. */
  void write(UnitWriter writer, String children) {
    Declaration written = declaration();
    if (written == null) {
      writer.add(this, children);
    } else {
      writer.update(written, nodes, children);
    }
  }

  final void setNodes(String list) {
    touched |= !list.equals(nodes);
    nodes = list;
  }
}
