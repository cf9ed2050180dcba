package dev.slurmloom.edit.topology;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.cluster.topology.Topology;
import dev.slurmloom.cluster.topology.TopologyFlaw;
import dev.slurmloom.cluster.topology.TopologyKind;
import dev.slurmloom.cluster.topology.TopologyUnit;
import dev.slurmloom.design.Design;
import dev.slurmloom.edit.BatchableChange;
import dev.slurmloom.edit.Edit;
import dev.slurmloom.edit.EditRefused;
import dev.slurmloom.edit.splice.NewNames;
import dev.slurmloom.edit.splice.NodeMentions;
import dev.slurmloom.syntax.Limits;
import dev.slurmloom.syntax.YamlFile;
import dev.slurmloom.text.Words;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/**
 * One topology while an edit changes it. The edit says what its graph and the nodes of its units
 * become; {@link TopologyWriter} then splices the difference into the files.
 */
public final class TopologyChange {
  final Cluster cluster;
  final Topology topology;
  final TopologyKind kind;
  final EditedGraph graph;
  final Map<String, EditedUnit> units = new LinkedHashMap<>();
  final Set<String> deleted = new HashSet<>();

  /** The unit to which each node was moved; the empty name for none. */
  final Map<String, String> moves = new LinkedHashMap<>();

  private TopologyChange(Cluster cluster, Topology topology) {
    this.cluster = cluster;
    this.topology = topology;
    this.kind = topology.unitKind();
    this.graph = new EditedGraph(topology.graph());
    for (TopologyUnit unit : topology.units()) {
      units.put(unit.name(), EditedUnit.of(unit.name(), topology, unit, cluster.nodes()));
    }
  }

  static Edit edit(String title, String topologyName, Consumer<TopologyChange> step) {
    return Edit.joinable(title, new Changes(topologyName), step);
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
      return new Changes(topologyName).make(design, cluster, List.of(change -> change.delete(all)));
    }
  }

  private record Changes(String topologyName)
      implements BatchableChange.Maker<Consumer<TopologyChange>> {
    @Override
    public Design make(Design design, Cluster cluster, List<Consumer<TopologyChange>> changes) {
      Topology topology = topology(cluster, topologyName);
      if (!topology.takesUnits()) {
        throw new EditRefused(
            topologyName + " is a flat topology, which has no switches or blocks.");
      }
      Design listed = YamlUnitWriter.withList(design, topology);
      if (!listed.equals(design)) {
        return make(listed, cluster.after(listed), changes);
      }
      TopologyChange change = new TopologyChange(cluster, topology);
      changes.forEach(step -> step.accept(change));
      return new TopologyWriter(change).write(design);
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

  EditedUnit unit(String name) {
    EditedUnit edited = units.get(name);
    if (edited == null) {
      throw new EditRefused("There is no " + kind.unitNoun() + " " + name + ".");
    }
    return edited;
  }

  EditedUnit add(String name) {
    NewNames.require(NewNames.problem(name));
    if (units.size() >= Limits.SWITCHES) {
      throw new EditRefused(
          "A topology can have at most " + Words.count(Limits.SWITCHES, kind.unitNoun()) + ".");
    }
    if (units.putIfAbsent(name, EditedUnit.of(name, topology, null, cluster.nodes())) != null) {
      throw new EditRefused("There is already a " + kind.unitNoun() + " " + name + ".");
    }
    graph.add(name);
    return unit(name);
  }

  void delete(Set<String> names) {
    names.forEach(
        name -> graph.parents(unit(name).name).forEach(parent -> unit(parent).touched = true));
    deleted.addAll(names);
    units.keySet().removeAll(names);
    names.forEach(graph::remove);
  }

  /** Puts every child under every parent, unless Slurm would refuse the result. */
  void link(Collection<String> parents, Collection<String> children) {
    if (children.isEmpty() || parents.isEmpty()) {
      return;
    }
    if (!kind.hasLinks()) {
      throw new EditRefused(
          "Only switches can be linked, and "
              + topology.name()
              + " is a "
              + kind.plugin()
              + " topology.");
    }
    Set<String> below =
        graph.onOrUnder(
            parents.stream()
                .flatMap(parent -> graph.notUnder(unit(parent).name, children).stream())
                .distinct()
                .map(child -> unit(child).name)
                .toList());
    for (String parent : parents) {
      if (below.contains(parent)) {
        throw new EditRefused(
            EditRefused.Kind.CYCLE,
            "That would make a cycle: " + parent + " would be under itself.");
      }
    }
    for (String parent : parents) {
      if (unit(parent).holdsNodes()) {
        throw new EditRefused(
            EditRefused.Kind.CHILD_UNDER_LEAF,
            parent + " is a leaf, and a switch holds either nodes or switches.");
      }
      addLinks(parent, children);
    }
  }

  /** As {@link #link}, for links that are known to be sound. */
  void addLinks(String parent, Collection<String> children) {
    unit(parent).touched |= graph.link(parent, children);
  }

  void unlink(String parent, Collection<String> children) {
    unit(parent).touched |= graph.unlink(parent, children);
  }

  /** Puts nodes on one unit, and takes them off all others. */
  void move(Collection<String> nodes, EditedUnit leaf) {
    takeOffOthers(nodes, leaf.name);
    put(leaf, nodes);
  }

  /** Takes nodes off every unit but one, which may be none. */
  void takeOffOthers(Collection<String> nodes, String keeper) {
    takeOff(units.values().stream().filter(unit -> !unit.name.equals(keeper)).toList(), nodes);
    nodes.forEach(node -> moves.put(node, keeper));
  }

  void takeOff(Collection<EditedUnit> holders, Collection<String> nodes) {
    NodeSet defined = cluster.nodes().setOf(nodes);
    Set<String> spellings = NodeMentions.spellings(cluster.nodes(), nodes);
    holders.forEach(unit -> unit.takeOff(defined, spellings));
  }

  /** Lists nodes on a unit, whatever other units list. */
  void put(EditedUnit leaf, Collection<String> nodes) {
    if (nodes.isEmpty()) {
      return;
    }
    if (!graph.children(leaf.name).isEmpty()) {
      throw new EditRefused(
          leaf.name + " has switches under it, and a switch holds either nodes or switches.");
    }
    Set<String> held = leaf.listed().stream().map(leaf::nodeName).collect(Collectors.toSet());
    List<String> added = nodes.stream().filter(node -> !held.contains(node)).distinct().toList();
    requireNodeNames(added);
    leaf.add(added);
    nodes.forEach(node -> moves.put(node, leaf.name));
  }

  /** Refuses an undefined name that no node could have. */
  void requireNodeNames(List<String> nodes) {
    nodes.stream()
        .filter(node -> cluster.nodes().indexOfHost(node) < 0)
        .forEach(node -> NewNames.require(NewNames.nodeProblem(node)));
  }
}
