package dev.slurmloom.ui.insert;

import dev.slurmloom.analysis.following.Following;
import dev.slurmloom.analysis.islands.Fabric;
import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.partitions.Partition;
import dev.slurmloom.cluster.topology.Topology;
import dev.slurmloom.cluster.topology.TopologyUnit;
import dev.slurmloom.diagram.scene.DesignView;
import dev.slurmloom.edit.splice.NewNames;
import dev.slurmloom.hostlist.HostName;
import dev.slurmloom.hostlist.Hostlist;
import dev.slurmloom.text.Words;
import dev.slurmloom.ui.state.Selection;
import dev.slurmloom.ui.state.Session;
import dev.slurmloom.workspace.Snapshot;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The design, topology and selection at the moment when a command is given. */
record EditContext(Session session, Cluster cluster, Fabric fabric, Selection selection) {
  static EditContext in(Session session) {
    return new EditContext(
        session, session.snapshot().cluster(), session.fabric(), session.view().selection());
  }

  Topology topology() {
    return fabric.topology();
  }

  /** Whether the canvas shows the real fabric, so that what is added is real too. */
  boolean showsDevices() {
    return session.view().shown() != DesignView.TOPOLOGY;
  }

  String name() {
    return topology().name();
  }

  /** A sentence for a preview, if the topology follows cables; else empty. */
  String recabling() {
    return Following.of(cluster, session.snapshot().design().notes(), topology())
            .networks()
            .isEmpty()
        ? ""
        : " The cables are changed to match.";
  }

  String leafNoun() {
    return topology().unitKind().leafNoun();
  }

  /** Such as Leaves, or Rings. */
  String leafLabel() {
    return Words.capitalised(Words.plural(leafNoun()));
  }

  List<String> units(Predicate<TopologyUnit> which) {
    return topology().units().stream().filter(which).map(TopologyUnit::name).toList();
  }

  /** Continues the names that most leaves have. */
  String nextLeaf() {
    String stem =
        units(TopologyUnit::isLeaf).stream()
            .map(HostName::of)
            .filter(HostName::isNumbered)
            .collect(Collectors.groupingBy(HostName::prefix, TreeMap::new, Collectors.counting()))
            .entrySet()
            .stream()
            .max(Map.Entry.comparingByValue())
            .map(Map.Entry::getKey)
            .orElse(leafNoun());
    return NewNames.nextUnit(topology(), stem);
  }

  List<String> selectedUnits() {
    return Hostlist.sort(selection.units());
  }

  List<String> selectedLeaves() {
    return Hostlist.sort(units(unit -> unit.isLeaf() && selection.units().contains(unit.name())));
  }

  /** The defined nodes selected, and those under or in whatever else is selected. */
  List<String> reach() {
    return cluster.nodes().names(selection.reach(fabric, cluster));
  }

  /**
   * Selects what a later state has and this one lacks: units if there are any, else nodes, else
   * partitions.
   */
  void selectMade(Snapshot after) {
    Cluster later = after.cluster();
    Stream.<Supplier<Selection>>of(
            () ->
                Selection.ofUnits(
                    after.analysis().fabric(name()).topology().units().stream()
                        .map(TopologyUnit::name)
                        .filter(unit -> topology().unit(unit).isEmpty())
                        .toList()),
            () ->
                Selection.ofNodes(
                    later.nodes().names(later.nodes().all()).stream()
                        .filter(node -> cluster.nodes().indexOf(node) < 0)
                        .toList()),
            () ->
                Selection.ofPartitions(
                    later.partitions().stream()
                        .map(Partition::name)
                        .filter(name -> cluster.partition(name).isEmpty())
                        .toList()))
        .map(Supplier::get)
        .filter(made -> !made.isEmpty())
        .findFirst()
        .ifPresent(session.view()::reveal);
  }
}
