package dev.slurmloom.importing.plan;

import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.cluster.nodes.NodeTable;
import dev.slurmloom.cluster.topology.Blocks;
import dev.slurmloom.cluster.topology.Topology;
import dev.slurmloom.cluster.topology.TopologyKind;
import dev.slurmloom.cluster.topology.TopologyUnit;
import dev.slurmloom.edit.Edit;
import dev.slurmloom.edit.topology.BlockEdits;
import dev.slurmloom.edit.topology.UnitSplice;
import dev.slurmloom.text.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jgrapht.Graphs;
import org.jgrapht.graph.DefaultEdge;
import org.jgrapht.graph.DirectedAcyclicGraph;

/**
 * A plan laid over a topology of its kind. The plan decides where its own nodes are. Every other
 * node stays with its neighbours, and under the switches that joined it to the rest.
 */
public final class TopologyMerge {
  private final ExistingFabric held;
  private final TopologyPlan plan;
  private final PlanSource source;
  private final Map<String, String> newNames;
  private final Map<String, PlanUnit> planned = new LinkedHashMap<>();
  private final Map<String, Set<String>> nodes = new LinkedHashMap<>();
  private final DirectedAcyclicGraph<String, DefaultEdge> links =
      new DirectedAcyclicGraph<>(DefaultEdge.class);
  private final Set<String> plannedChildren = new HashSet<>();
  private final Set<String> removed = new LinkedHashSet<>();
  private final List<String> unshown = new ArrayList<>();

  /** For each planned leaf, those of its nodes that the topology has placed. */
  private final Map<String, NodeSet> placed = new LinkedHashMap<>();

  TopologyMerge(Topology topology, NodeTable table, TopologyPlan given, PlanSource source) {
    TopologyPlan byNodeName = given.withNodeNames(table);
    this.source = source;
    this.held = new ExistingFabric(topology, table, byNodeName);
    this.newNames = new NameClashes(held, byNodeName, source, table).newNames();
    this.plan = byNodeName.renamed(newNames);
    NodeSet covered = topology.covered();
    for (PlanUnit unit : plan.units()) {
      planned.put(unit.name(), unit);
      plannedChildren.addAll(unit.children());
      nodesOf(unit.name()).addAll(unit.nodes());
      unit.children().forEach(child -> link(unit.name(), child));
      if (unit.children().isEmpty()) {
        placed.put(unit.name(), table.setOf(unit.nodes()).intersect(covered));
      }
    }
    Map<String, String> leafOf = new HashMap<>();
    plan.units().forEach(unit -> unit.nodes().forEach(node -> leafOf.put(node, unit.name())));
    held.units.stream()
        .filter(TopologyUnit::isLeaf)
        .forEach(leaf -> keepUnshownNodes(leaf, leafOf));
    held.units.stream().filter(unit -> !unit.isLeaf()).forEach(this::keepLinks);
    for (TopologyUnit unit : topology.units()) {
      if (planned.containsKey(unit.name()) && !held.has(unit.name())) {
        nodesOf(unit.name()).addAll(held.unshownOn(unit));
        if (plan.kind() == TopologyKind.TREE && !placed.containsKey(unit.name())) {
          unit.children().forEach(child -> link(unit.name(), child));
        }
      }
    }
  }

  private Set<String> nodesOf(String unit) {
    links.addVertex(unit);
    return nodes.computeIfAbsent(unit, _ -> new LinkedHashSet<>());
  }

  /** Whether the link could be made without a cycle. */
  private boolean link(String parent, String child) {
    try {
      Graphs.addEdgeWithVertices(links, parent, child);
      return true;
    } catch (IllegalArgumentException _) {
      return false;
    }
  }

  private void keepUnshownNodes(TopologyUnit leaf, Map<String, String> leafOf) {
    List<String> staying = held.unshownOn(leaf);
    if (!staying.isEmpty()) {
      unshown.addAll(staying);
      nodesOf(successor(leaf, leafOf).orElse(leaf.name())).addAll(staying);
    }
    if (staying.isEmpty() || !nodes.containsKey(leaf.name())) {
      removeUnlessPlanned(leaf);
    }
  }

  private void removeUnlessPlanned(TopologyUnit unit) {
    if (!planned.containsKey(unit.name())) {
      removed.add(unit.name());
    }
  }

  /** The planned leaf that replaces one of the design's: each has most of the other's nodes. */
  private Optional<String> successor(TopologyUnit leaf, Map<String, String> leafOf) {
    List<String> homes =
        held.nodesOn(leaf).stream().map(leafOf::get).filter(Objects::nonNull).toList();
    return homes.stream()
        .distinct()
        .filter(_ -> source == PlanSource.DUMP)
        .filter(
            home -> {
              NodeSet there = placed.getOrDefault(home, NodeSet.EMPTY);
              return 2 * there.countShared(leaf.nodes()) > Math.max(homes.size(), there.size());
            })
        .findFirst();
  }

  /** A switch stays as long as it leads to something that the plan does not place. */
  private void keepLinks(TopologyUnit parent) {
    String name = parent.name();
    boolean inPlan = planned.containsKey(name);
    if (placed.containsKey(name)) {
      return;
    }
    List<String> left =
        parent.children().stream().filter(child -> !removed.contains(child)).toList();
    List<String> unplanned = left.stream().filter(child -> !planned.containsKey(child)).toList();
    if (inPlan) {
      unplanned.forEach(child -> link(name, child));
      left.stream().filter(this::hasUnstatedParent).forEach(child -> link(name, child));
    } else if (unplanned.stream().anyMatch(this::isWritten)
        || (source == PlanSource.TABLE && plannedChildren.isEmpty())
        || (source == PlanSource.TABLE
            && left.stream().anyMatch(this::hasUnstatedParent)
            && left.stream().noneMatch(plannedChildren::contains))) {
      nodesOf(name);
      left.forEach(child -> link(name, child));
      adopt(name);
      if (links.outDegreeOf(name) == 0) {
        nodes.remove(name);
        removed.add(name);
      }
    } else {
      removed.add(name);
    }
  }

  private boolean isWritten(String unit) {
    return held.topology.unit(unit).filter(found -> !found.draft()).isPresent();
  }

  private boolean hasUnstatedParent(String unit) {
    return source == PlanSource.TABLE
        && planned.containsKey(unit)
        && !plannedChildren.contains(unit);
  }

  /**
   * Puts the plan's leaves under a kept switch if most of their nodes were, by the fewest links.
   */
  private void adopt(String parent) {
    NodeSet under = held.topology.under(parent);
    Set<String> reached = links.getDescendants(parent);
    Set<String> missing = new HashSet<>();
    Set<String> foreign = new HashSet<>();
    placed.forEach(
        (leaf, there) -> {
          if (!reached.contains(leaf) && (!there.isEmpty() || held.has(leaf))) {
            boolean isNew = source == PlanSource.DUMP || !isWritten(leaf);
            boolean belongs =
                isNew
                    ? 2 * there.countShared(under) > there.size()
                    : under.containsAll(held.topology.under(leaf));
            (belongs ? missing : foreign).add(leaf);
          }
        });
    if (!missing.isEmpty()) {
      planned.keySet().stream()
          .filter(unit -> !plannedChildren.contains(unit))
          .forEach(root -> adopt(parent, root, missing, foreign));
    }
  }

  private void adopt(String parent, String unit, Set<String> missing, Set<String> foreign) {
    Set<String> below = new HashSet<>(links.getDescendants(unit));
    below.add(unit);
    if (Collections.disjoint(missing, below)) {
      return;
    }
    if (Collections.disjoint(foreign, below) && link(parent, unit)) {
      missing.removeAll(below);
    } else if (planned.containsKey(unit)) {
      Objects.requireNonNull(planned.get(unit))
          .children()
          .forEach(child -> adopt(parent, child, missing, foreign));
    }
  }

  /** The plan under the names that it is written with. */
  public TopologyPlan plan() {
    return plan;
  }

  public String topology() {
    return held.topology.name();
  }

  public String nameOf(String plannedUnit) {
    return newNames.getOrDefault(plannedUnit, plannedUnit);
  }

  /** Whether the plan leaves a unit of the design as it is. */
  public boolean leavesAlone(String unit) {
    return isWritten(unit) && !held.has(unit) && !planned.containsKey(unit);
  }

  /** What the result has that the plan does not say, in sentences. */
  public List<String> notices() {
    List<String> notices = new ArrayList<>();
    if (!unshown.isEmpty()) {
      notices.add(
          "Not in the import, and kept with their neighbours: " + Words.hosts(unshown) + ".");
    }
    List<String> others =
        held.topology.units().stream().map(TopologyUnit::name).filter(this::leavesAlone).toList();
    if (!others.isEmpty()) {
      notices.add("Not in the import, and left as they are: " + Words.hosts(others) + ".");
    }
    newNames.forEach(
        (name, other) ->
            notices.add(
                "The design has another " + name + ", so the imported one is " + other + "."));
    return notices;
  }

  Edit edit() {
    boolean nothingStays =
        held.topology.units().stream()
            .allMatch(
                unit ->
                    removed.contains(unit.name())
                        || (plan.kind() != TopologyKind.TREE && held.has(unit.name())));
    if (nothingStays && unshown.isEmpty()) {
      return PlanEdits.replace(plan, topology());
    }
    List<UnitSplice.Wanted> wanted = new ArrayList<>();
    nodes.forEach(
        (name, on) ->
            wanted.add(
                new UnitSplice.Wanted(
                    name,
                    List.copyOf(on),
                    Graphs.successorListOf(links, name),
                    Optional.ofNullable(planned.get(name)).map(PlanUnit::comment).orElse(""))));
    Edit splice = UnitSplice.of(topology(), wanted, removed);
    // The sizes bear on the blocks that stay too.
    return plan.blockSizes().isEmpty()
            || (held.topology instanceof Blocks blocks && !blocks.sizes().isEmpty())
        ? splice
        : splice.then(BlockEdits.setSizes(topology(), plan.blockSizes()));
  }
}
