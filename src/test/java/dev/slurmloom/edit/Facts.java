package dev.slurmloom.edit;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.nodes.NodeGroup;
import dev.slurmloom.cluster.nodes.NodeTable;
import dev.slurmloom.cluster.partitions.Partition;
import dev.slurmloom.cluster.topology.TopologyUnit;
import dev.slurmloom.design.Design;
import dev.slurmloom.design.FileRole;
import dev.slurmloom.design.IncludeWalk;
import dev.slurmloom.hostlist.Hostlist;
import dev.slurmloom.syntax.ConfLine;
import dev.slurmloom.syntax.Pair;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** All that a design resolves to, as rows of words that a test can predict. */
public final class Facts {
  /**
   * A switch and a partition may have the same name, so rows are told apart by their first word.
   */
  public static final Predicate<String> OF_UNITS = Set.of("unit", "link", "holds")::contains;

  private final Set<List<String>> rows = new HashSet<>();

  Facts(Design design, Cluster cluster) {
    NodeTable table = cluster.nodes();
    for (NodeGroup group : table.groups()) {
      for (int i = 0; i < group.names().names().size(); i++) {
        node(group, i);
      }
    }
    for (Partition partition : cluster.partitions()) {
      add("partition", partition.name());
      table.names(partition.nodes()).forEach(node -> add("member", partition.name(), node));
      Stream.of("MaxTime", "Alternate")
          .forEach(
              key ->
                  partition
                      .attributes()
                      .text(key)
                      .ifPresent(value -> add("limit", partition.name(), key, value)));
    }
    cluster.partitions().stream()
        .filter(partition -> partition.attributes().isYes("Default"))
        .forEach(partition -> add("default", partition.name()));
    cluster
        .namedSets()
        .forEach(set -> table.names(set.nodes()).forEach(node -> add("set", set.name(), node)));
    for (TopologyUnit unit : cluster.topologies().standard().units()) {
      add("unit", unit.name());
      unit.children().forEach(child -> add("link", unit.name(), child));
      Stream.concat(table.names(unit.nodes()).stream(), unit.unknownNodes().stream())
          .forEach(node -> add("holds", unit.name(), node));
    }
    cluster
        .conf()
        .records("DownNodes")
        .forEach(line -> Hostlist.expand(line.head().value()).forEach(node -> add("down", node)));
    Stream.of("SuspendExcNodes", "SuspendExcParts")
        .forEach(
            key ->
                Hostlist.expand(cluster.settings().text(key).orElse("").replaceAll(":\\d+", ""))
                    .forEach(name -> add("awake", name)));
    Stream.of("ClusterName", "DefMemPerCPU", "MaxJobCount")
        .forEach(
            key -> cluster.settings().text(key).ifPresent(value -> add("setting", key, value)));
    for (ConfLine line :
        IncludeWalk.from(FileRole.GRES_CONF, design, cluster.release()).records("NodeName")) {
      Hostlist.expand(line.head().value())
          .forEach(node -> add("device", node, line.pair("File").map(Pair::value).orElse("")));
    }
  }

  private void node(NodeGroup group, int position) {
    String name = group.names().names().get(position);
    add("node", name, "CPUs", String.valueOf(group.hardware().cpus()));
    group.features().forEach(feature -> add("node", name, "Features", feature));
    Stream.of("RealMemory", "Gres", "Reason", "Weight")
        .forEach(
            key -> group.attributes().text(key).ifPresent(value -> add("node", name, key, value)));
    add("address", name, group.hostname(position), group.address(position));
    group
        .attributes()
        .text("Port")
        .map(ports -> Hostlist.expand(ports.startsWith("[") ? ports : "[" + ports + "]"))
        .ifPresent(ports -> add("port", name, ports.get(ports.size() == 1 ? 0 : position)));
  }

  public void add(String... row) {
    rows.add(List.of(row));
  }

  /** Removes the rows that start with these words, where * stands for any. */
  public void remove(String... start) {
    rows.removeAll(matching(start));
  }

  public List<List<String>> matching(String... start) {
    return rows.stream()
        .filter(
            row ->
                row.size() >= start.length
                    && IntStream.range(0, start.length)
                        .allMatch(i -> start[i].equals("*") || start[i].equals(row.get(i))))
        .toList();
  }

  public void forget(Predicate<String> kind, String name) {
    rows.removeIf(row -> kind.test(row.getFirst()) && row.contains(name));
  }

  public void rename(Predicate<String> kind, String from, String to) {
    List<List<String>> renamed =
        rows.stream()
            .map(
                row ->
                    row.stream()
                        .map(word -> word.equals(from) && kind.test(row.getFirst()) ? to : word)
                        .toList())
            .toList();
    rows.clear();
    rows.addAll(renamed);
  }

  /** The rows that the other lacks, as text. */
  public List<String> beyond(Facts other) {
    return rows.stream()
        .filter(row -> !other.rows.contains(row))
        .map(row -> String.join(" ", row))
        .sorted()
        .toList();
  }
}
