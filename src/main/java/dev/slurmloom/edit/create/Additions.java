package dev.slurmloom.edit.create;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.topology.Topology;
import dev.slurmloom.edit.Edit;
import dev.slurmloom.edit.EditRefused;
import dev.slurmloom.edit.nodes.HardwareEdits;
import dev.slurmloom.edit.nodes.NodeAdder;
import dev.slurmloom.edit.nodes.NodeEdits;
import dev.slurmloom.edit.nodes.NodeSpec;
import dev.slurmloom.edit.partitions.PartitionEdits;
import dev.slurmloom.edit.splice.NamedNodes;
import dev.slurmloom.edit.splice.NewNames;
import dev.slurmloom.edit.topology.TopologyChange;
import dev.slurmloom.edit.topology.TopologyEdits;
import dev.slurmloom.hostlist.Hostlist;
import dev.slurmloom.text.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Everything that one form adds, as one step. A switch, leaf or partition that is named and does
 * not exist yet is made.
 */
public final class Additions {
  private Additions() {}

  /** Puts every child under every parent, first splitting parents that hold nodes if told to. */
  public static Edit link(
      String topology, List<String> parents, List<String> children, boolean splitLeaves) {
    Edit link = TopologyEdits.link(topology, parents, children);
    return Edit.planned(
        link.name(),
        cluster -> {
          if (parents.isEmpty() || children.isEmpty()) {
            return List.of();
          }
          List<Edit> steps =
              new ArrayList<>(
                  missing(
                      cluster,
                      topology,
                      Stream.concat(children.stream(), parents.stream()).toList()));
          if (splitLeaves) {
            parents.forEach(parent -> steps.add(TopologyEdits.splitLeaf(topology, parent)));
          }
          steps.add(link);
          return steps;
        });
  }

  /** Deals nodes out over leaves; with no leaves, takes them out of the topology. */
  public static Edit place(String topology, List<String> nodes, List<String> leaves) {
    if (leaves.isEmpty()) {
      return TopologyEdits.unplaceNodes(topology, nodes);
    }
    Edit deal =
        leaves.size() == 1
            ? TopologyEdits.moveNodes(topology, nodes, leaves.getFirst())
            : TopologyEdits.dealNodes(topology, nodes, leaves);
    return Edit.planned(
        deal.name(),
        cluster ->
            Stream.concat(missing(cluster, topology, leaves).stream(), Stream.of(deal)).toList());
  }

  /** Without a slurm.conf, the names just go on the leaves. */
  public static Edit nodes(
      String topology,
      String hostlist,
      NodeSpec spec,
      List<String> partitions,
      List<String> leaves) {
    return Edit.planned(
        "Add " + Words.brief(hostlist.strip()),
        cluster -> {
          List<String> names = NodeAdder.newNames(cluster, hostlist);
          List<Edit> steps = new ArrayList<>();
          if (cluster.hasSlurmConf()) {
            steps.add(NodeEdits.add(hostlist, Map.of(), List.of()));
            steps.add(HardwareEdits.set(names, spec.hardware()));
            if (!spec.others().isEmpty()) {
              steps.add(NodeEdits.set(names, spec.others()));
            }
            for (String name : partitions) {
              steps.add(PartitionEdits.join(cluster, name, names));
              if (cluster.partition(name).isEmpty() && !leaves.isEmpty()) {
                steps.add(PartitionEdits.useTopology(name, topology));
              }
            }
          } else if (leaves.isEmpty()) {
            throw new EditRefused(
                "Name a leaf: with no slurm.conf, a node exists only where the topology lists it.");
          }
          if (!leaves.isEmpty()) {
            steps.add(place(topology, names, leaves));
          }
          return steps;
        });
  }

  /**
   * Adds nodes that copy the models in turn, starting over if there are more of them. New leaves go
   * under the parents of the first model's leaf.
   */
  public static Edit nodesLike(
      String topology, List<String> models, String hostlist, List<String> leaves) {
    return Edit.planned(
        "Add " + Words.brief(hostlist.strip()),
        cluster -> {
          List<String> names = NodeAdder.newNames(cluster, hostlist);
          List<Edit> steps = new ArrayList<>(copies(cluster, models, names));
          if (!leaves.isEmpty()) {
            steps.addAll(missing(cluster, topology, leaves));
            Topology shown = TopologyChange.topology(cluster, topology);
            int model = cluster.nodes().indexOf(models.getFirst());
            List<String> parents =
                shown.units().stream()
                    .filter(unit -> unit.nodes().contains(model))
                    .limit(1)
                    .flatMap(unit -> shown.graph().parents(unit.name()).stream())
                    .toList();
            steps.add(
                TopologyEdits.link(
                    topology,
                    parents,
                    leaves.stream().filter(leaf -> shown.unit(leaf).isEmpty()).toList()));
            steps.add(place(topology, names, leaves));
          }
          return steps;
        });
  }

  /** Copies nodes under the next names, each to its model's leaf. A torus has no room for more. */
  public static Edit duplicateNodes(String topology, List<String> models) {
    String title = "Duplicate " + NewNames.brief(models);
    return Edit.planned(
        title,
        cluster -> {
          List<String> names = NewNames.followingNodes(cluster.nodes(), models);
          List<Edit> steps = new ArrayList<>(copies(cluster, models, names));
          Topology shown = TopologyChange.topology(cluster, topology);

          Map<String, String> copyOf =
              IntStream.range(0, models.size())
                  .boxed()
                  .collect(Collectors.toMap(models::get, names::get));
          if (!shown.units().isEmpty() && !shown.kind().hasFixedSize()) {
            steps.add(TopologyEdits.placeCopies(topology, copyOf));
          }
          return steps;
        });
  }

  /** One line for each run of models that share a line and their partitions. */
  public static List<Edit> copies(Cluster cluster, List<String> models, List<String> names) {
    NamedNodes.defined(cluster, models);
    if (!cluster.hasSlurmConf()) {
      return List.of();
    }
    record Kind(int line, List<Boolean> partitions) {}
    Map<Kind, String> modelOf = new HashMap<>();
    Map<String, List<String>> copies = new LinkedHashMap<>();
    for (int i = 0; i < names.size(); i++) {
      String model = models.get(i % models.size());
      int node = cluster.nodes().indexOf(model);
      Kind kind =
          new Kind(
              cluster.nodes().groupOf(node).orElseThrow().nodes().first(),
              cluster.partitions().stream()
                  .map(partition -> partition.nodes().contains(node))
                  .toList());
      copies
          .computeIfAbsent(modelOf.computeIfAbsent(kind, _ -> model), _ -> new ArrayList<>())
          .add(names.get(i));
    }
    return copies.entrySet().stream()
        .map(copy -> NodeEdits.addLike(Hostlist.fold(copy.getValue()), copy.getKey()))
        .toList();
  }

  private static List<Edit> missing(Cluster cluster, String topology, List<String> units) {
    Topology shown = TopologyChange.topology(cluster, topology);
    List<String> missing =
        units.stream().distinct().filter(unit -> shown.unit(unit).isEmpty()).toList();
    return missing.isEmpty() ? List.of() : List.of(TopologyEdits.addUnits(topology, missing));
  }
}
