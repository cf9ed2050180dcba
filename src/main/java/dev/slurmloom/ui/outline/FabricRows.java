package dev.slurmloom.ui.outline;

import dev.slurmloom.analysis.islands.Fabric;
import dev.slurmloom.analysis.islands.Island;
import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.cluster.nodes.NodeTable;
import dev.slurmloom.cluster.topology.Flat;
import dev.slurmloom.cluster.topology.Topology;
import dev.slurmloom.cluster.topology.TopologyUnit;
import dev.slurmloom.diagram.scene.IslandColours;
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
  private final OutlineSeverities severities;
  private final OutlineFolds folds;
  private final Set<String> route;
  private final Set<String> soughtUnits;
  private final @Nullable String soughtNode;
  private final List<OutlineRow> rows = new ArrayList<>();

  /**
   * @param sought the rows above its unit or node are opened, if it holds just one
   */
  FabricRows(
      Fabric fabric,
      NodeTable nodes,
      OutlineSeverities severities,
      OutlineFolds folds,
      Selection sought) {
    this.fabric = fabric;
    this.topology = fabric.topology();
    this.nodes = nodes;
    this.severities = severities;
    this.folds = folds;
    soughtNode =
        sought.nodes().size() == 1 && sought.units().isEmpty()
            ? sought.nodes().iterator().next()
            : null;
    soughtUnits = sought.units();
    route = route();
  }

  List<OutlineRow> list(IslandColours colours) {
    List<Island> islands = fabric.islands();
    List<String> labels = fabric.islandLabels();
    for (int i = 0; i < islands.size(); i++) {
      island(islands.get(i), labels.get(i), colours.of(islands.get(i)));
    }
    List<String> idle =
        topology.units().stream()
            .map(TopologyUnit::name)
            .filter(unit -> fabric.islandOf(unit).isEmpty())
            .toList();
    // Drafts under a switch of an island are listed there.
    if (!roots(idle).isEmpty()) {
      group(
          new OutlineRow(
                  topology.name() + "\nidle", 1, new OutlineItem.Caption(), "With no nodes", "")
              .toned(OutlineRow.Tone.MUTED),
          idle,
          true);
    }
    if (topology instanceof Flat) {
      nodeGroup("All nodes", nodes.all(), OutlineRow.Tone.PLAIN);
    } else {
      nodeGroup(
          "Not in topology",
          fabric.unplaced(),
          severities.onNodes(fabric.unplaced()) == null
              ? OutlineRow.Tone.PLAIN
              : OutlineRow.Tone.DANGER);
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
    OutlineRow row =
        new OutlineRow(
            topology.name() + "\nisland " + island.name(),
            1,
            new OutlineItem.IslandItem(island.name()),
            label,
            Words.number(island.nodes().size()));
    group(
        row.coloured(series),
        island.units(),
        isSmall() || (fabric.islands().size() == 1 && roots.size() <= FEW_UNITS));
  }

  private void group(OutlineRow heading, List<String> units, boolean openAtFirst) {
    OutlineRow row =
        fold(
            heading,
            openAtFirst,
            units.stream().anyMatch(route::contains)
                || (soughtUnits.size() == 1 && units.containsAll(soughtUnits)));
    rows.add(row.marked(row.isOpen() ? null : severities.within(units)));
    if (row.isOpen()) {
      roots(units).forEach(root -> unit(topology.name(), 2, root, List.of()));
    }
  }

  private void unit(String parentKey, int depth, String name, List<String> above) {
    String key = parentKey + "\n/" + name;
    TopologyUnit unit = topology.unit(name).orElse(null);
    if (unit == null) {
      rows.add(
          new OutlineRow(key, depth, new OutlineItem.Caption(), name, "undefined")
              .toned(OutlineRow.Tone.DANGER));
      return;
    }
    boolean repeats = above.contains(name);
    OutlineRow row =
        new OutlineRow(
            key,
            depth,
            new OutlineItem.UnitItem(name),
            name,
            repeats ? "cycle" : Words.number(fabric.under(name).size()));
    boolean holdsAny = !unit.isLeaf() || !unit.nodes().isEmpty() || !unit.unknownNodes().isEmpty();
    if (repeats || !holdsAny) {
      rows.add(
          row.toned(repeats ? OutlineRow.Tone.DANGER : OutlineRow.Tone.PLAIN)
              .marked(severities.onUnit(name)));
      return;
    }
    // A switch with several parents is listed under each, but starts open only under the first.
    boolean atHome = isHome(above, name);
    row = fold(row, atHome && isSmall() && isHomeOfAChild(unit), atHome && route.contains(name));
    rows.add(row.marked(row.isOpen() ? severities.onUnit(name) : severities.within(List.of(name))));
    if (row.isOpen()) {
      List<String> path = Stream.concat(above.stream(), Stream.of(name)).toList();
      unit.children().stream().distinct().forEach(child -> unit(key, depth + 1, child, path));
      nodes(row, unit.nodes());
      unit.unknownNodes().stream()
          .distinct()
          .forEach(
              node ->
                  rows.add(
                      new OutlineRow(
                              key + "\n" + node,
                              depth + 1,
                              new OutlineItem.NodeItem(node),
                              node,
                              "undefined")
                          .toned(OutlineRow.Tone.MUTED)));
    }
  }

  private void nodeGroup(String label, NodeSet members, OutlineRow.Tone tone) {
    if (members.isEmpty()) {
      return;
    }
    OutlineRow heading =
        new OutlineRow(
                topology.name() + "\n" + label,
                1,
                new OutlineItem.NodesItem(members),
                label,
                Words.number(members.size()))
            .toned(tone);
    OutlineRow row = fold(heading, false, holdsSought(members));
    rows.add(row.marked(severities.onNodes(members)));
    if (row.isOpen()) {
      nodes(row, members);
    }
  }

  private void nodes(OutlineRow parent, NodeSet members) {
    for (int node : members.toArray()) {
      String name = nodes.name(node);
      boolean future = !nodes.present().contains(node);
      rows.add(
          new OutlineRow(
                  parent.key() + "\n" + name,
                  parent.depth() + 1,
                  new OutlineItem.NodeItem(name),
                  name,
                  future ? "future" : "")
              .toned(future ? OutlineRow.Tone.MUTED : OutlineRow.Tone.PLAIN)
              .marked(severities.onNodes(NodeSet.of(node))));
    }
  }

  private OutlineRow fold(OutlineRow row, boolean openAtFirst, boolean leadsToSought) {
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
        .filter(unit -> topology.graph().isRoot(unit) || entries.contains(unit))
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
