package dev.slurmloom.importing.listing;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.nodes.NodeTable;
import dev.slurmloom.edit.Edit;
import dev.slurmloom.edit.nodes.NodeEdits;
import dev.slurmloom.edit.partitions.PartitionEdits;
import dev.slurmloom.edit.partitions.VersionEdits;
import dev.slurmloom.hostlist.Hostlist;
import dev.slurmloom.hostlist.NaturalOrder;
import dev.slurmloom.rules.imported.ImportRemark;
import dev.slurmloom.text.Words;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Writes listed nodes into a slurm.conf. New ones get a line for each type; those that it has get
 * only what their lines leave out. Nothing is removed or overwritten.
 */
public final class NodeImport {
  private static final List<String> POSITIONAL = List.of("NodeHostname", "NodeAddr");
  private static final int MOST_NOTICES = 20;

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
                              ? join(name, members, cluster.nodes())
                              : PartitionEdits.add(name, members)));
          grouped(nodes, node -> Stream.ofNullable(node.slurmd()).toList())
              .forEach((release, members) -> steps.add(VersionEdits.setSlurmd(members, release)));
          return Edit.sequence("", steps).apply(design, cluster);
        });
  }

  /** The nodes to which slurm.conf gives more than they were listed with. */
  public static List<ImportRemark> shortfalls(List<ListedNode> listed, NodeTable table) {
    return known(listed, table).stream().flatMap(node -> node.shortfalls().stream()).toList();
  }

  /** What the listing adds to the design's own nodes, and where it gives way to them. */
  public static List<String> notices(List<ListedNode> listed, Cluster cluster) {
    Map<String, List<String>> nodes = new LinkedHashMap<>();
    for (KnownNode node : known(listed, cluster.nodes())) {
      List<String> said = new ArrayList<>();
      if (!node.blanks().isEmpty()) {
        said.add("filled in from the listing: " + String.join(", ", node.blanks().keySet()));
      }
      List<String> passed = new ArrayList<>(node.passedOver());
      int index = cluster.nodes().indexOf(node.name());
      node.listed().partitions().stream()
          .filter(
              name ->
                  cluster.partition(name).filter(held -> !held.nodes().contains(index)).isPresent())
          .forEach(name -> passed.add("partition " + name));
      if (!passed.isEmpty()) {
        said.add("slurm.conf stays as it is, where the listing has " + String.join(", ", passed));
      }
      said.forEach(text -> nodes.computeIfAbsent(text, _ -> new ArrayList<>()).add(node.name()));
    }
    List<String> notices = new ArrayList<>();
    nodes.forEach((text, names) -> notices.add(Words.hosts(names) + ": " + text + "."));
    return notices.size() <= MOST_NOTICES
        ? notices
        : Stream.concat(
                notices.stream().limit(MOST_NOTICES),
                Stream.of(
                    "The listing differs from slurm.conf in "
                        + Words.count(notices.size() - MOST_NOTICES, "more way")
                        + "."))
            .toList();
  }

  private static Collection<KnownNode> known(Collection<ListedNode> listed, NodeTable table) {
    Map<String, KnownNode> known = new TreeMap<>(NaturalOrder::compare);
    listed.forEach(
        each -> KnownNode.of(each, table).ifPresent(node -> known.put(node.name(), node)));
    return known.values();
  }

  /** Which of its own nodes a partition holds is the admin's choice. */
  private static Edit join(String partition, List<String> members, NodeTable table) {
    List<String> added = members.stream().filter(name -> table.indexOf(name) < 0).toList();
    return added.isEmpty()
        ? Edit.sequence("", List.of())
        : PartitionEdits.addNodes(partition, added);
  }

  private static List<Edit> hardware(Map<String, ListedNode> nodes, NodeTable table) {
    List<Edit> steps = new ArrayList<>();
    known(nodes.values(), table).stream()
        .collect(
            Collectors.groupingBy(
                KnownNode::blanks,
                LinkedHashMap::new,
                Collectors.mapping(KnownNode::name, Collectors.toList())))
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
