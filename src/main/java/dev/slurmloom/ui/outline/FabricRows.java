package dev.slurmloom.ui.outline;

import dev.slurmloom.analysis.islands.Fabric;
import dev.slurmloom.analysis.islands.Island;
import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.cluster.nodes.NodeTable;
import dev.slurmloom.cluster.topology.Flat;
import dev.slurmloom.cluster.topology.Topology;
import dev.slurmloom.cluster.topology.TopologyUnit;
import dev.slurmloom.text.Words;
import dev.slurmloom.ui.state.Selection;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The islands, switches and nodes of one fabric. Nothing is listed under a row that is closed. */
final class FabricRows {
  /** A fabric of no more units than this starts with all its switches listed. */
  private static final int FEW_UNITS = 20;

  private final Fabric fabric;
  private final Topology topology;
  private final NodeTable nodes;
  private final Marks marks;
  private final Folds folds;
  private final Set<String> route;
  private final Set<String> soughtUnits;
  private final @Nullable String soughtNode;
  private final List<Row> rows = new ArrayList<>();

  /**
   * @param sought the rows above its unit or node are opened, if it holds just one
   */
  FabricRows(Fabric fabric, NodeTable nodes, Marks marks, Folds folds, Selection sought) {
    this.fabric = fabric;
    this.topology = fabric.topology();
    this.nodes = nodes;
    this.marks = marks;
    this.folds = folds;
    soughtNode =
        sought.nodes().size() == 1 && sought.units().isEmpty()
            ? sought.nodes().iterator().next()
            : null;
    soughtUnits = sought.units();
    route = route();
  }

  List<Row> list() {
    List<Island> islands = fabric.islands();
    List<String> labels = fabric.islandLabels();
    for (int series = 0; series < islands.size(); series++) {
      island(islands.get(series), labels.get(series), series);
    }
    List<String> idle =
        topology.units().stream()
            .map(TopologyUnit::name)
            .filter(unit -> fabric.islandOf(unit).isEmpty())
            .toList();
    if (!idle.isEmpty()) {
      group(
          new Row(topology.name() + "\nidle", 1, new Item.Caption(), "With no nodes", "")
              .toned(Row.Tone.MUTED),
          idle,
          true);
    }
    if (topology instanceof Flat) {
      nodeGroup("All nodes", nodes.all(), Row.Tone.PLAIN);
    } else {
      nodeGroup(
          "Not in topology",
          fabric.unplaced(),
          marks.onNodes(fabric.unplaced()) == null ? Row.Tone.PLAIN : Row.Tone.DANGER);
    }
    return rows;
  }

  private void island(Island island, String label, int series) {
    List<String> roots = roots(island.units());
    if (roots.equals(List.of(label))) {
      int first = rows.size();
      unit(topology.name(), 1, label, List.of());
      rows.set(first, rows.get(first).coloured(series));
      return;
    }
    Row row =
        new Row(
            topology.name() + "\nisland " + island.name(),
            1,
            new Item.IslandItem(island.name()),
            label,
            Words.number(island.nodes().size()));
    group(
        row.coloured(series),
        island.units(),
        isSmall() || (fabric.islands().size() == 1 && roots.size() <= FEW_UNITS));
  }

  private void group(Row heading, List<String> units, boolean openAtFirst) {
    Row row =
        fold(
            heading,
            openAtFirst,
            units.stream().anyMatch(route::contains)
                || (soughtUnits.size() == 1 && units.containsAll(soughtUnits)));
    rows.add(row.marked(row.isOpen() ? null : marks.within(units)));
    if (row.isOpen()) {
      roots(units).forEach(root -> unit(topology.name(), 2, root, List.of()));
    }
  }

  private void unit(String parentKey, int depth, String name, List<String> above) {
    String key = parentKey + "\n/" + name;
    TopologyUnit unit = topology.unit(name).orElse(null);
    if (unit == null) {
      rows.add(new Row(key, depth, new Item.Caption(), name, "undefined").toned(Row.Tone.DANGER));
      return;
    }
    boolean repeats = above.contains(name);
    Row row =
        new Row(
            key,
            depth,
            new Item.UnitItem(name),
            name,
            repeats ? "cycle" : Words.number(fabric.under(name).size()));
    boolean holdsAny = !unit.isLeaf() || !unit.nodes().isEmpty() || !unit.unknownNodes().isEmpty();
    if (repeats || !holdsAny) {
      rows.add(row.toned(repeats ? Row.Tone.DANGER : Row.Tone.PLAIN).marked(marks.onUnit(name)));
      return;
    }
    // A switch with several parents is listed under each, but starts open only under the first.
    boolean atHome = isHome(above, name);
    row = fold(row, atHome && isSmall() && isHomeOfAChild(unit), atHome && route.contains(name));
    rows.add(row.marked(row.isOpen() ? marks.onUnit(name) : marks.within(List.of(name))));
    if (row.isOpen()) {
      List<String> path = Stream.concat(above.stream(), Stream.of(name)).toList();
      unit.children().stream().distinct().forEach(child -> unit(key, depth + 1, child, path));
      nodes(row, unit.nodes());
      unit.unknownNodes().stream()
          .distinct()
          .forEach(
              node ->
                  rows.add(
                      new Row(
                              key + "\n" + node,
                              depth + 1,
                              new Item.NodeItem(node),
                              node,
                              "undefined")
                          .toned(Row.Tone.MUTED)));
    }
  }

  private void nodeGroup(String label, NodeSet members, Row.Tone tone) {
    if (members.isEmpty()) {
      return;
    }
    Row heading =
        new Row(
                topology.name() + "\n" + label,
                1,
                new Item.NodesItem(members),
                label,
                Words.number(members.size()))
            .toned(tone);
    Row row = fold(heading, false, holdsSought(members));
    rows.add(row.marked(marks.onNodes(members)));
    if (row.isOpen()) {
      nodes(row, members);
    }
  }

  private void nodes(Row parent, NodeSet members) {
    for (int node : members.toArray()) {
      String name = nodes.name(node);
      boolean future = !nodes.present().contains(node);
      rows.add(
          new Row(
                  parent.key() + "\n" + name,
                  parent.depth() + 1,
                  new Item.NodeItem(name),
                  name,
                  future ? "future" : "")
              .toned(future ? Row.Tone.MUTED : Row.Tone.PLAIN)
              .marked(marks.onNodes(NodeSet.of(node))));
    }
  }

  private Row fold(Row row, boolean openAtFirst, boolean leadsToSought) {
    if (leadsToSought) {
      folds.set(row.key(), true);
    }
    return row.folded(folds.of(row.key(), openAtFirst));
  }

  private boolean isSmall() {
    return topology.units().size() <= FEW_UNITS;
  }

  private boolean isHome(List<String> above, String unit) {
    return above.isEmpty() || parents(unit).getFirst().equals(above.getLast());
  }

  /** Whether it is the first parent of any of its children. */
  private boolean isHomeOfAChild(TopologyUnit unit) {
    return unit.children().stream()
        .map(this::parents)
        .anyMatch(parents -> parents.isEmpty() || parents.getFirst().equals(unit.name()));
  }

  /** Those with no parent, and one switch of each cycle that nothing is above. */
  private List<String> roots(List<String> units) {
    Set<String> entries = new HashSet<>();
    topology.graph().cycles().stream()
        .filter(cycle -> cycle.stream().allMatch(unit -> cycle.containsAll(parents(unit))))
        .forEach(cycle -> entries.add(Collections.min(cycle)));
    return units.stream()
        .filter(unit -> parents(unit).isEmpty() || entries.contains(unit))
        .toList();
  }

  /** The units that must be open for what is sought to be listed. */
  private Set<String> route() {
    Optional<String> step = Optional.empty();
    if (soughtNode != null) {
      step =
          topology.units().stream()
              .filter(unit -> holdsSought(unit.nodes()) || unit.unknownNodes().contains(soughtNode))
              .map(TopologyUnit::name)
              .findFirst();
    } else if (soughtUnits.size() == 1) {
      step = parents(soughtUnits.iterator().next()).stream().findFirst();
    }
    Set<String> units = new HashSet<>();
    while (step.isPresent() && units.add(step.get())) {
      step = parents(step.get()).stream().findFirst();
    }
    return units;
  }

  private boolean holdsSought(NodeSet members) {
    int node = soughtNode == null ? -1 : nodes.indexOf(soughtNode);
    return node >= 0 && members.contains(node);
  }

  private List<String> parents(String unit) {
    return topology.graph().parents(unit);
  }
}
