package dev.slurmloom.discovery.listing;

import dev.slurmloom.analysis.job.Gres;
import dev.slurmloom.cluster.Hardware;
import dev.slurmloom.cluster.NodeTable;
import dev.slurmloom.edit.Edit;
import dev.slurmloom.edit.NodeEdits;
import dev.slurmloom.edit.PartitionEdits;
import dev.slurmloom.edit.VersionEdits;
import dev.slurmloom.hostlist.Hostlist;
import dev.slurmloom.hostlist.NaturalOrder;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Writes listed nodes into a slurm.conf. New ones get a line for each type; those that it has get
 * the listing's CPUs, memory and GRES where these differ. Nothing is removed.
 */
public final class NodeImport {
  private static final List<String> POSITIONAL = List.of("NodeHostname", "NodeAddr");
  private static final List<String> SHAPE =
      List.of("CPUs", "Boards", "SocketsPerBoard", "CoresPerSocket", "ThreadsPerCore");

  private NodeImport() {}

  /** Of two records of one node the later counts. */
  public static Edit of(List<ListedNode> listed) {
    return new Edit(
        "Import nodes",
        (design, cluster) -> {
          Map<String, ListedNode> nodes = new TreeMap<>(NaturalOrder::compare);
          for (ListedNode node : listed) {
            int known = cluster.nodes().indexOfHost(node.name());
            nodes.put(known < 0 ? node.name() : cluster.nodes().name(known), node);
          }
          List<Edit> steps = new ArrayList<>(hardware(nodes, cluster.nodes()));
          grouped(nodes, ListedNode::partitions)
              .forEach(
                  (name, members) ->
                      steps.add(
                          cluster.partition(name).isPresent()
                              ? PartitionEdits.addNodes(name, members)
                              : PartitionEdits.add(name, members)));
          grouped(nodes, node -> Stream.ofNullable(node.slurmd()).toList())
              .forEach((release, members) -> steps.add(VersionEdits.setSlurmd(members, release)));
          return Edit.sequence("", steps).apply(design, cluster);
        });
  }

  private static List<Edit> hardware(Map<String, ListedNode> nodes, NodeTable table) {
    List<Edit> steps = new ArrayList<>();
    nodes.keySet().stream()
        .filter(name -> table.indexOf(name) >= 0)
        .collect(
            Collectors.groupingBy(
                name ->
                    differences(
                        Objects.requireNonNull(nodes.get(name)),
                        table.hardware(table.indexOf(name))),
                LinkedHashMap::new,
                Collectors.toList()))
        .forEach(
            (change, names) -> {
              if (!change.isEmpty()) {
                steps.add(NodeEdits.set(names, change));
              }
            });
    nodes.values().stream()
        .filter(node -> table.indexOfHost(node.name()) < 0)
        .collect(Collectors.groupingBy(NodeImport::type, LinkedHashMap::new, Collectors.toList()))
        .forEach((type, alike) -> steps.add(add(type, alike)));
    return steps;
  }

  /** The attributes with each node's own addresses blanked. */
  private static Map<String, String> type(ListedNode node) {
    Map<String, String> type = new LinkedHashMap<>(node.attributes());
    POSITIONAL.forEach(key -> type.replace(key, ""));
    return type;
  }

  private static Edit add(Map<String, String> type, List<ListedNode> alike) {
    Map<String, String> attributes = new LinkedHashMap<>(type);
    for (String key : POSITIONAL) {
      attributes.computeIfPresent(
          key,
          (_, _) ->
              Hostlist.foldInOrder(
                  alike.stream().map(node -> node.attributes().getOrDefault(key, "")).toList()));
    }
    return NodeEdits.add(
        Hostlist.foldInOrder(alike.stream().map(ListedNode::name).toList()), attributes, List.of());
  }

  private static Map<String, String> differences(ListedNode node, Hardware held) {
    Map<String, String> change = new LinkedHashMap<>();
    if (node.number("Boards", 1) * node.number("SocketsPerBoard", 1) != held.sockets()
        || node.number("CoresPerSocket", 1) != held.coresPerSocket()
        || node.number("ThreadsPerCore", 1) != held.threadsPerCore()
        || node.number("CPUs", 1) != held.cpus()) {
      SHAPE.forEach(key -> change.put(key, Long.toString(node.number(key, 1))));
      change.put("Sockets", "");
    }
    if (node.number(ListedNode.MEMORY, 1) != held.realMemory()) {
      change.put(ListedNode.MEMORY, Long.toString(node.number(ListedNode.MEMORY, 1)));
    }
    String gres = node.attributes().get("Gres");
    if (gres != null && !Set.copyOf(Gres.parse(gres)).equals(Set.copyOf(Gres.parse(held.gres())))) {
      change.put("Gres", gres);
    }
    return change;
  }

  private static <K> Map<K, List<String>> grouped(
      Map<String, ListedNode> nodes, Function<ListedNode, List<K>> keys) {
    Map<K, List<String>> groups = new LinkedHashMap<>();
    nodes.forEach(
        (name, node) ->
            keys.apply(node)
                .forEach(key -> groups.computeIfAbsent(key, _ -> new ArrayList<>()).add(name)));
    return groups;
  }
}
