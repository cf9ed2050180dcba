package dev.slurmloom.importing.plan;

import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.cluster.nodes.NodeTable;
import dev.slurmloom.cluster.topology.TopologyUnit;
import dev.slurmloom.network.tree.UniqueSwitchNames;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Tells a plan's units that are the design's own from those that only bear the same name. */
final class NameClashes {
  private final ExistingFabric held;
  private final TopologyPlan plan;
  private final PlanSource source;
  private final NodeTable table;
  private final NodeSet covered;
  private final NodeSet placed;
  private final Map<String, PlanUnit> planned = new HashMap<>();
  private final Map<String, List<String>> parents = new HashMap<>();

  NameClashes(ExistingFabric held, TopologyPlan plan, PlanSource source, NodeTable table) {
    this.held = held;
    this.plan = plan;
    this.source = source;
    this.table = table;
    this.covered = held.topology.covered();
    this.placed = table.setOf(held.shown).intersect(covered);
    for (PlanUnit unit : plan.units()) {
      planned.put(unit.name(), unit);
      unit.children()
          .forEach(
              child -> parents.computeIfAbsent(child, _ -> new ArrayList<>()).add(unit.name()));
    }
  }

  /** A free name for each unit whose own is another's. The next import gives the same ones. */
  Map<String, String> newNames() {
    Set<String> taken = new HashSet<>(planned.keySet());
    held.topology.units().stream()
        .map(TopologyUnit::name)
        .filter(name -> !held.has(name))
        .forEach(taken::add);
    UniqueSwitchNames free = new UniqueSwitchNames(taken);
    Map<String, String> renamed = new LinkedHashMap<>();
    for (PlanUnit unit : plan.units()) {
      String name = unit.name();
      while (held.topology.unit(name).filter(old -> !isSame(unit, old)).isPresent()) {
        name = free.claim(unit.name());
        renamed.put(unit.name(), name);
      }
    }
    return renamed;
  }

  private boolean isSame(PlanUnit unit, TopologyUnit old) {
    boolean sameRole = old.isLeaf() == unit.children().isEmpty();
    if (old.draft()) {
      return true;
    }
    if (held.has(old.name())) {
      return sameRole
          || (old.unknownNodes().isEmpty() && placed.containsAll(held.topology.under(old.name())));
    }
    if (source == PlanSource.DUMP
        || !sameRole
        || held.topology.under(old.name()).intersects(placed)) {
      return false;
    }
    // A table may put a node on a leaf that it says nothing else of, or a new leaf under a switch.
    if (parents.isEmpty()) {
      return held.joins(old.name(), placed);
    }
    return old.isLeaf()
        ? parents.getOrDefault(unit.name(), List.of()).stream()
            .filter(held::has)
            .flatMap(parent -> held.topology.unit(parent).stream())
            .anyMatch(parent -> parent.children().contains(old.name()))
        : isAllNew(unit);
  }

  private boolean isAllNew(PlanUnit unit) {
    return unit.children().isEmpty()
        ? held.topology.unit(unit.name()).isEmpty()
            && !table.setOf(unit.nodes()).intersects(covered)
        : unit.children().stream()
            .map(planned::get)
            .filter(Objects::nonNull)
            .allMatch(this::isAllNew);
  }
}
