package dev.slurmloom.edit;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.nodes.NodeTable;
import dev.slurmloom.cluster.partitions.Partition;
import dev.slurmloom.cluster.topology.TopologyUnit;
import dev.slurmloom.design.FileRole;
import dev.slurmloom.design.notes.Position;
import dev.slurmloom.edit.nodes.HardwareEdits;
import dev.slurmloom.edit.nodes.HardwareField;
import dev.slurmloom.edit.nodes.NodeEdits;
import dev.slurmloom.edit.partitions.PartitionEdits;
import dev.slurmloom.edit.settings.SettingEdits;
import dev.slurmloom.edit.splice.NewNames;
import dev.slurmloom.edit.topology.FormatEdits;
import dev.slurmloom.edit.topology.TopologyEdits;
import dev.slurmloom.syntax.ConfLine;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Edits of every kind that make sense for a cluster, though some will be refused. */
public final class RandomEdits {
  /** An edit, and all that it should do to the facts. */
  record Predicted(Edit edit, Consumer<Facts> effect) {}

  private final Random random;
  private final Cluster cluster;
  private final String topology;
  private final String fresh;

  private RandomEdits(Random random, Cluster cluster) {
    this.random = random;
    this.cluster = cluster;
    this.topology = cluster.topologies().standard().name();
    this.fresh = "new" + random.nextInt(1_000_000);
  }

  /** Applying it may throw {@link EditRefused}. */
  public static Edit next(Random random, Cluster cluster) {
    return predicted(random, cluster).edit();
  }

  static Predicted predicted(Random random, Cluster cluster) {
    RandomEdits edits = new RandomEdits(random, cluster);
    return switch (random.nextInt(9)) {
      case 0, 1, 2, 3 -> edits.ofTopology();
      case 4, 5, 6 -> edits.ofNodes();
      case 7 -> edits.ofPartition();
      default -> edits.ofDesign();
    };
  }

  private Predicted ofTopology() {
    List<String> units =
        cluster.topologies().standard().units().stream().map(TopologyUnit::name).toList();
    String unit = one(units);
    String other = one(units);
    List<String> nodes = nodes();
    return switch (random.nextInt(13)) {
      case 11 ->
          new Predicted(
              TopologyEdits.duplicate(topology, List.of(unit)),
              facts -> {
                String copy = NewNames.next(unit, units::contains);
                facts.add("unit", copy);
                facts.matching("link", unit).stream()
                    .filter(row -> units.contains(row.getLast()))
                    .forEach(row -> facts.add("link", copy, row.getLast()));
                facts
                    .matching("link", "*", unit)
                    .forEach(row -> facts.add("link", row.get(1), copy));
              });
      case 12 ->
          new Predicted(
              TopologyEdits.splitLeaf(topology, unit),
              facts -> {
                String lower = NewNames.free(unit + "-nodes", units::contains);
                for (List<String> row : facts.matching("holds", unit)) {
                  facts.add("unit", lower);
                  facts.add("link", unit, lower);
                  facts.add("holds", lower, row.getLast());
                }
                facts.remove("holds", unit);
              });
      case 0 ->
          new Predicted(
              TopologyEdits.addUnits(topology, List.of(fresh)), facts -> facts.add("unit", fresh));
      case 1 ->
          new Predicted(
              TopologyEdits.addLeaf(topology, fresh, nodes), facts -> move(facts, nodes, fresh));
      case 2, 3 ->
          new Predicted(
              TopologyEdits.link(topology, List.of(unit), List.of(other)),
              facts -> facts.add("link", unit, other));
      case 4 ->
          new Predicted(
              TopologyEdits.setParents(topology, List.of(unit), List.of()),
              facts -> facts.remove("link", "*", unit));
      case 5, 6 ->
          new Predicted(
              TopologyEdits.moveNodes(topology, nodes, unit), facts -> move(facts, nodes, unit));
      case 7 ->
          new Predicted(
              TopologyEdits.unplaceNodes(topology, nodes),
              facts -> nodes.forEach(node -> facts.remove("holds", "*", node)));
      case 8 ->
          new Predicted(
              TopologyEdits.rename(topology, unit, fresh),
              facts -> facts.rename(Facts.OF_UNITS, unit, fresh));
      case 9 ->
          new Predicted(
              TopologyEdits.setNodes(topology, unit, nodes),
              facts -> {
                facts.remove("holds", unit);
                move(facts, nodes, unit);
              });
      default ->
          new Predicted(
              TopologyEdits.delete(topology, List.of(unit)),
              facts -> facts.forget(Facts.OF_UNITS, unit));
    };
  }

  private Predicted ofNodes() {
    List<String> nodes = nodes();
    String node = nodes.getFirst();
    return switch (random.nextInt(7)) {
      case 5 ->
          new Predicted(
              HardwareEdits.set(
                  nodes,
                  Map.of(
                      HardwareField.SOCKETS,
                      "2",
                      HardwareField.CORES,
                      "3",
                      HardwareField.THREADS,
                      "1")),
              facts ->
                  nodes.forEach(
                      each -> {
                        facts.remove("node", each, "CPUs");
                        facts.add("node", each, "CPUs", "6");
                      }));
      case 6 ->
          new Predicted(
              PartitionEdits.add(fresh, nodes),
              facts -> {
                facts.add("partition", fresh);
                nodes.forEach(each -> facts.add("member", fresh, each));
                cluster.conf().records("PartitionName").stream()
                    .filter(ConfLine::isDefault)
                    .flatMap(line -> line.pair("MaxTime").stream())
                    .reduce((_, last) -> last)
                    .ifPresent(pair -> facts.add("limit", fresh, "MaxTime", pair.value()));
                if (cluster.partitions().isEmpty()) {
                  facts.add("default", fresh);
                }
              });
      case 0 ->
          new Predicted(
              NodeEdits.rename(node, fresh), facts -> facts.rename(_ -> true, node, fresh));
      case 1 ->
          new Predicted(
              NodeEdits.delete(nodes),
              facts -> nodes.forEach(each -> facts.forget(_ -> true, each)));
      case 2 ->
          new Predicted(
              NodeEdits.addLike(fresh, node),
              facts -> {
                facts.add("address", fresh, fresh, fresh);
                facts
                    .matching("node", node)
                    .forEach(row -> facts.add("node", fresh, row.get(2), row.get(3)));
                facts.remove("node", fresh, "Reason");
                facts
                    .matching("device", node)
                    .forEach(row -> facts.add("device", fresh, row.getLast()));
                facts
                    .matching("member", "*", node)
                    .forEach(row -> facts.add("member", row.get(1), fresh));
                cluster
                    .nodes()
                    .groupOf(cluster.nodes().indexOf(node))
                    .flatMap(group -> group.attributes().text("Port"))
                    .filter(port -> port.matches("\\d+"))
                    .ifPresent(port -> facts.add("port", fresh, port));
              });
      default -> {
        String key = one(List.of("RealMemory", "Features", "Weight"));
        String value =
            key.equals("Features") ? one(List.of("", "fast")) : one(List.of("16", "9000"));
        yield new Predicted(
            NodeEdits.set(nodes, Map.of(key, value)),
            facts ->
                nodes.forEach(
                    each -> {
                      facts.remove("node", each, key);
                      if (!value.isEmpty()) {
                        facts.add("node", each, key, value);
                      }
                    }));
      }
    };
  }

  private Predicted ofPartition() {
    String partition = one(cluster.partitions().stream().map(Partition::name).toList());
    List<String> nodes = nodes();
    return switch (random.nextInt(6)) {
      case 0 ->
          new Predicted(
              PartitionEdits.rename(partition, fresh),
              facts -> facts.rename(Facts.OF_UNITS.negate(), partition, fresh));
      case 1 ->
          new Predicted(
              PartitionEdits.delete(partition),
              facts -> facts.forget(Facts.OF_UNITS.negate(), partition));
      case 2 ->
          new Predicted(
              PartitionEdits.addNodes(partition, nodes),
              facts -> nodes.forEach(node -> facts.add("member", partition, node)));
      case 3 ->
          new Predicted(
              PartitionEdits.removeNodes(partition, nodes),
              facts -> nodes.forEach(node -> facts.remove("member", partition, node)));
      case 4 ->
          new Predicted(
              PartitionEdits.set(partition, "MaxTime", "90"),
              facts -> {
                facts.remove("limit", partition, "MaxTime");
                facts.add("limit", partition, "MaxTime", "90");
              });
      default ->
          new Predicted(
              PartitionEdits.makeDefault(partition),
              facts -> {
                facts.remove("default");
                facts.add("default", partition);
              });
    };
  }

  private Predicted ofDesign() {
    return switch (random.nextInt(4)) {
      case 0 -> new Predicted(FormatEdits.convert(FileRole.TOPOLOGY_CONF), _ -> {});
      case 1 -> new Predicted(FormatEdits.convert(FileRole.TOPOLOGY_YAML), _ -> {});
      case 2 ->
          new Predicted(
              SettingEdits.set("MaxJobCount", "5000"),
              facts -> {
                facts.remove("setting", "MaxJobCount");
                facts.add("setting", "MaxJobCount", "5000");
              });
      default ->
          new Predicted(
              TopologyEdits.pin(topology, Map.of("s1", new Position(random.nextInt(900), 40))),
              _ -> {});
    };
  }

  private static void move(Facts facts, List<String> nodes, String unit) {
    facts.add("unit", unit);
    for (String node : nodes) {
      facts.remove("holds", "*", node);
      facts.add("holds", unit, node);
    }
  }

  /** A run of neighbours, which often empties a leaf, with a gap now and then. */
  private List<String> nodes() {
    NodeTable table = cluster.nodes();
    if (table.size() == 0) {
      return List.of("none");
    }
    int first = random.nextInt(table.size());
    return IntStream.range(first, Math.min(table.size(), first + 1 + random.nextInt(6)))
        .filter(node -> node == first || random.nextInt(6) > 0)
        .mapToObj(table::name)
        .toList();
  }

  private String one(List<String> choices) {
    return choices.isEmpty() ? "none" : choices.get(random.nextInt(choices.size()));
  }
}
