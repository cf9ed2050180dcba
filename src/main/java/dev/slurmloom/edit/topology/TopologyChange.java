package dev.slurmloom.edit.topology;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.nodes.NodeList;
import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.cluster.nodes.NodeTable;
import dev.slurmloom.cluster.topology.Topology;
import dev.slurmloom.cluster.topology.TopologyFlaw;
import dev.slurmloom.cluster.topology.TopologyKind;
import dev.slurmloom.design.Design;
import dev.slurmloom.edit.BatchableChange;
import dev.slurmloom.edit.Edit;
import dev.slurmloom.edit.EditRefused;
import dev.slurmloom.edit.NewNames;
import dev.slurmloom.edit.nodes.NodeMentions;
import dev.slurmloom.edit.splice.HostlistEditor;
import dev.slurmloom.syntax.Limits;
import dev.slurmloom.syntax.YamlFile;
import dev.slurmloom.text.Words;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * One topology while an edit changes it. The edit says what it wants of links and nodes; {@link
 * Wiring} then works out which units are drafts, and what to write.
 */
public final class TopologyChange {
  final Cluster cluster;
  final Topology topology;
  final TopologyKind kind;
  public final Map<String, PlannedUnit> slots = new LinkedHashMap<>();
  final Set<String> deleted = new HashSet<>();

  /** The unit to which each node was moved; the empty name for none. */
  final Map<String, String> moves = new LinkedHashMap<>();

  private TopologyChange(Cluster cluster, Topology topology) {
    this.cluster = cluster;
    this.topology = topology;
    this.kind = topology.kind() == TopologyKind.FLAT ? TopologyKind.TREE : topology.kind();
    topology
        .units()
        .forEach(unit -> slots.put(unit.name(), new PlannedUnit(unit, cluster.nodes())));
  }

  public static Edit edit(String title, String topologyName, Consumer<TopologyChange> change) {
    return Edit.joinable(title, new Changes(topologyName), change);
  }

  /** An edit that deletes units, which takes one walk over the topology however many they are. */
  static Edit deletion(String title, String topologyName, Collection<String> units) {
    return Edit.joinable(title, new Deletions(topologyName), units);
  }

  private record Deletions(String topologyName)
      implements BatchableChange.Maker<Collection<String>> {
    @Override
    public Design make(Design design, Cluster cluster, List<Collection<String>> units) {
      Set<String> all = units.stream().flatMap(Collection::stream).collect(Collectors.toSet());
      return new Changes(topologyName).make(design, cluster, List.of(wiring -> wiring.delete(all)));
    }
  }

  private record Changes(String topologyName)
      implements BatchableChange.Maker<Consumer<TopologyChange>> {
    @Override
    public Design make(Design design, Cluster cluster, List<Consumer<TopologyChange>> changes) {
      Topology topology = topology(cluster, topologyName);
      if (topology.kind() == TopologyKind.FLAT && topology.entry().isPresent()) {
        throw new EditRefused(
            topologyName + " is a flat topology, which has no switches or blocks.");
      }
      Design listed = YamlUnitWriter.withList(design, topology);
      if (!listed.equals(design)) {
        return make(listed, cluster.after(listed), changes);
      }
      TopologyChange rewiring = new TopologyChange(cluster, topology);
      changes.forEach(change -> change.accept(rewiring));
      return new TopologyWriter(rewiring).write(design);
    }
  }

  /** The topology of that name, which must be in a state to be edited. */
  public static Topology topology(Cluster cluster, String name) {
    for (TopologyFlaw flaw : cluster.topologies().flaws()) {
      if (flaw.kind() == TopologyFlaw.Kind.YAML_SCHEMA
          && YamlFile.of(flaw.span().source()).error() != null) {
        throw new EditRefused("Mend " + flaw.span() + " first: " + flaw.cause() + ".");
      }
    }
    return cluster
        .topologies()
        .named(name)
        .orElseThrow(() -> new EditRefused("There is no topology " + name + "."));
  }

  public PlannedUnit slot(String name) {
    PlannedUnit slot = slots.get(name);
    if (slot == null) {
      throw new EditRefused("There is no " + kind.unitNoun() + " " + name + ".");
    }
    return slot;
  }

  PlannedUnit add(String name) {
    NewNames.require(NewNames.problem(name));
    if (slots.size() >= Limits.SWITCHES) {
      throw new EditRefused(
          "A topology can have at most " + Words.count(Limits.SWITCHES, kind.unitNoun()) + ".");
    }
    if (slots.putIfAbsent(name, new PlannedUnit(name)) != null) {
      throw new EditRefused("There is already a " + kind.unitNoun() + " " + name + ".");
    }
    return slot(name);
  }

  void delete(Set<String> names) {
    names.forEach(name -> slot(name).touched = true);
    deleted.addAll(names);
    slots.keySet().removeAll(names);
    slots.values().forEach(slot -> slot.unlink(names));
  }

  /** Puts every child under every parent. */
  void link(Collection<String> parents, Collection<String> children) {
    if (children.isEmpty() || parents.isEmpty()) {
      return;
    }
    if (kind != TopologyKind.TREE) {
      throw new EditRefused(
          "Only switches can be linked, and "
              + topology.name()
              + " is a "
              + kind.plugin()
              + " topology.");
    }
    Set<String> below =
        below(
            children.stream()
                .filter(
                    child ->
                        !parents.stream().allMatch(parent -> slot(parent).children.contains(child)))
                .toList());
    for (String parent : parents) {
      if (below.contains(parent)) {
        throw new EditRefused(
            EditRefused.Kind.CYCLE,
            "That would make a cycle: " + parent + " would be under itself.");
      }
    }
    for (String parent : parents) {
      if (slot(parent).holdsNodes()) {
        throw new EditRefused(
            EditRefused.Kind.CHILD_UNDER_LEAF,
            parent + " is a leaf, and a switch holds either nodes or switches.");
      }
      children.forEach(slot(parent)::link);
    }
  }

  List<String> parents(String child) {
    return slots.values().stream()
        .filter(slot -> slot.children.contains(child))
        .map(slot -> slot.name)
        .toList();
  }

  /** Takes nodes off every unit but one, which may be none. */
  void takeOffOthers(Collection<String> nodes, String keeper) {
    takeOff(slots.values().stream().filter(slot -> !slot.name.equals(keeper)).toList(), nodes);
    nodes.forEach(node -> moves.put(node, keeper));
  }

  public void takeOff(List<PlannedUnit> units, Collection<String> nodes) {
    NodeSet defined = cluster.nodes().setOf(nodes);
    Set<String> spellings = NodeMentions.spellings(cluster.nodes(), nodes);
    for (PlannedUnit slot : units) {
      NodeList listed = slot.unit == null ? null : slot.unit.listed();
      if (slot.touched
          || listed == null
          || listed.nodes().intersects(defined)
          || listed.unknown().stream().anyMatch(spellings::contains)) {
        slot.setNodes(HostlistEditor.remove(slot.nodes, spellings));
      }
      if (slot.placed.intersects(defined)) {
        slot.placed = slot.placed.minus(defined);
        slot.touched = true;
      }
    }
  }

  /** Lists nodes on a unit, whatever other units list. */
  public void put(PlannedUnit leaf, Collection<String> nodes) {
    if (nodes.isEmpty()) {
      return;
    }
    requireLeaf(leaf);
    NodeTable table = cluster.nodes();
    Set<String> held =
        HostlistEditor.parse(leaf.nodes).names().stream()
            .map(this::nodeName)
            .collect(Collectors.toSet());
    List<String> added = nodes.stream().filter(node -> !held.contains(node)).distinct().toList();
    added.stream()
        .filter(node -> table.indexOfHost(node) < 0)
        .forEach(node -> NewNames.require(NewNames.nodeProblem(node)));
    leaf.setNodes(
        kind == TopologyKind.RING
            ? HostlistEditor.append(leaf.nodes, added)
            : HostlistEditor.add(leaf.nodes, added));
    nodes.forEach(node -> moves.put(node, leaf.name));
  }

  /** The NodeName for a name in a topology file, which may be a NodeHostname. */
  String nodeName(String listed) {
    int node = cluster.nodes().indexOfHost(listed);
    return node < 0 ? listed : cluster.nodes().name(node);
  }

  /** The NodeNames, and the unknown names, that a unit lists or holds. */
  List<String> nodesOf(PlannedUnit slot) {
    return Stream.concat(
            HostlistEditor.parse(slot.nodes).names().stream().map(this::nodeName),
            cluster.nodes().names(slot.placed).stream())
        .distinct()
        .toList();
  }

  void requireLeaf(PlannedUnit slot) {
    if (!slot.children.isEmpty()) {
      throw new EditRefused(
          slot.name + " has switches under it, and a switch holds either nodes or switches.");
    }
  }

  private Set<String> below(List<String> tops) {
    Set<String> seen = new HashSet<>(tops);
    Deque<PlannedUnit> open =
        tops.stream().map(this::slot).collect(Collectors.toCollection(ArrayDeque::new));
    while (!open.isEmpty()) {
      open.pop().children.stream()
          .filter(child -> slots.containsKey(child) && seen.add(child))
          .forEach(child -> open.push(slot(child)));
    }
    return seen;
  }
}
