package dev.slurmloom.edit.nodes;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.nodes.NodeGroup;
import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.cluster.partitions.Partition;
import dev.slurmloom.design.Design;
import dev.slurmloom.edit.EditRefused;
import dev.slurmloom.edit.partitions.PartitionEdits;
import dev.slurmloom.edit.settings.SettingEdits;
import dev.slurmloom.edit.splice.ConfPatch;
import dev.slurmloom.edit.splice.HostlistEditor;
import dev.slurmloom.edit.splice.NamedNodes;
import dev.slurmloom.edit.splice.NewConfLine;
import dev.slurmloom.edit.splice.NewNames;
import dev.slurmloom.edit.splice.NodeLineSplitter;
import dev.slurmloom.edit.splice.NodeMentions;
import dev.slurmloom.hostlist.Hostlist;
import dev.slurmloom.hostlist.HostlistItem;
import dev.slurmloom.release.Behaviour;
import dev.slurmloom.syntax.ConfLine;
import dev.slurmloom.syntax.Pair;
import dev.slurmloom.text.SourceText;
import dev.slurmloom.text.Words;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** Writes the line for new nodes, and enters them in partitions and gres.conf. */
public final class NodeAdder {
  /** What belongs to a machine, or to where it stands, rather than to its type. */
  private static final List<String> NOT_COPIED =
      List.of("NodeAddr", "NodeHostname", "BcastAddr", "Reason", "Topology");

  private static final Set<String> OUT_OF_SERVICE = Set.of("DOWN", "DRAIN", "FAIL", "FAILING");

  private NodeAdder() {}

  static Design add(
      Design design,
      Cluster cluster,
      String hostlist,
      Map<String, String> attributes,
      Collection<String> partitions) {
    SourceText file = SettingEdits.slurmConf(design);
    List<String> names = newNames(cluster, hostlist);
    NodeEdits.check(cluster, attributes);
    List<ConfLine> lines = cluster.conf().records("NodeName");
    NewConfLine line = NewConfLine.of("NodeName", written(hostlist, names, cluster));
    for (Map.Entry<String, String> attribute : attributes.entrySet()) {
      String key = attribute.getKey();
      if (!attribute.getValue().isEmpty()) {
        if (NodeAttributes.isPositional(key)) {
          NodeEdits.positional(key, attribute.getValue(), names.size());
        }
        line = line.with(key, attribute.getValue());
      } else if (NodeLineSplitter.canBeEmpty(key)
          && lines.stream()
              .anyMatch(
                  each ->
                      each.isDefault()
                          && NodeLineSplitter.spellings(key).stream()
                              .anyMatch(spelling -> each.pair(spelling).isPresent()))) {
        line = line.with(key, "");
      }
    }
    ConfPatch patch = new ConfPatch(design);
    List<ConfLine> partitionLines = cluster.conf().records("PartitionName");
    if (!lines.isEmpty()) {
      patch.insertAfter(lines.getLast(), line);
    } else if (!partitionLines.isEmpty()) {
      patch.insertBefore(partitionLines.getFirst(), line);
    } else {
      patch.append(file, line);
    }
    return join(
        GresLines.follow(patch.apply(), cluster, names, attributes), cluster, names, partitions);
  }

  /** The line goes right after the model's, where the same DEFAULT lines apply. */
  static Design addLike(Design design, Cluster cluster, String hostlist, String model) {
    SettingEdits.slurmConf(design);
    int node = NamedNodes.defined(cluster, List.of(model)).first();
    List<String> names = newNames(cluster, hostlist);
    NodeGroup group = cluster.nodes().groupOf(node).orElseThrow();
    NewConfLine line = NewConfLine.of("NodeName", written(hostlist, names, cluster));
    for (Pair pair : group.line().pairs().subList(1, group.line().pairs().size())) {
      if (!isPersonal(pair.key(), pair.value())) {
        line = line.with(pair.key(), pair.value());
      }
    }
    if (group.attributes().inherited("Topology").isPresent()) {
      line = line.with("Topology", "");
    }
    ConfPatch patch = new ConfPatch(design).insertAfter(group.line(), line);
    new NodeMentions(patch, design, cluster, Set.of(model), list -> HostlistEditor.add(list, names))
        .inGresConf();
    List<String> partitions =
        cluster.partitions().stream()
            .filter(partition -> partition.nodes().contains(node))
            .map(Partition::name)
            .distinct()
            .toList();
    return join(patch.apply(), cluster, names, partitions);
  }

  /** Whether a pair of a node line is one that a copy of the node must not have. */
  public static boolean isPersonal(String key, String value) {
    return NOT_COPIED.stream().anyMatch(key::equalsIgnoreCase)
        || (key.equalsIgnoreCase("State")
            && OUT_OF_SERVICE.contains(value.toUpperCase(Locale.ROOT)))
        || (key.equalsIgnoreCase("Port") && NodeAttributes.entries("Port", value).size() > 1);
  }

  public static List<String> newNames(Cluster cluster, String hostlist) {
    List<String> names = NewNames.expand(hostlist);
    if (names.isEmpty()) {
      throw new EditRefused("Give the nodes' names, such as node[01-16].");
    }
    if (names.size() + cluster.nodes().size() > Hostlist.MAX_NAMES) {
      throw new EditRefused(
          "A design can have at most " + Words.count(Hostlist.MAX_NAMES, "node") + ".");
    }
    NodeEdits.requireFree(cluster, names, Set.of());
    return names;
  }

  /** The list as typed, unless Slurm would not take it so. */
  private static String written(String hostlist, List<String> names, Cluster cluster) {
    Hostlist typed = HostlistEditor.parse(hostlist.strip());
    boolean suffixRefused =
        !cluster.release().has(Behaviour.TEXT_AFTER_BRACKET)
            && typed.items().stream().anyMatch(HostlistItem::hasSuffix);
    return typed.size() > names.size()
            || suffixRefused
            || typed.text().chars().anyMatch(Character::isWhitespace)
        ? Hostlist.foldInOrder(names)
        : typed.text();
  }

  private static Design join(
      Design design, Cluster before, List<String> names, Collection<String> partitions) {
    if (partitions.isEmpty()) {
      return design;
    }
    Cluster cluster = before.after(design);
    NodeSet added = cluster.nodes().setOf(names);
    ConfPatch patch = new ConfPatch(design);
    partitions.stream()
        .map(name -> PartitionEdits.named(cluster, name))
        .forEach(
            partition ->
                PartitionEdits.hold(
                    patch, cluster, partition, partition.nodes().union(added), Set.of()));
    return patch.apply();
  }
}
