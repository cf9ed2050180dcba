package dev.slurmloom.analysis.query;

import dev.slurmloom.analysis.Analysis;
import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.nodes.NodeGroup;
import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.cluster.nodes.NodeTable;
import dev.slurmloom.cluster.partitions.Partition;
import dev.slurmloom.cluster.state.NodeCondition;
import dev.slurmloom.cluster.state.NodeState;
import dev.slurmloom.cluster.topology.Topology;
import dev.slurmloom.cluster.topology.TopologyUnit;
import dev.slurmloom.hostlist.NaturalOrder;
import dev.slurmloom.network.Device;
import dev.slurmloom.syntax.Pair;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What the node table says of each node. Cells are worked out as they are asked for. */
public final class NodeRows {
  /** One key of an order. */
  public record SortKey(NodeColumn column, boolean rising) {}

  private final Analysis analysis;
  private final Cluster cluster;
  private final NodeTable nodes;
  private final String[] leaves;

  /** The leaves are those of one topology. */
  public NodeRows(Analysis analysis, Topology topology) {
    this.analysis = analysis;
    cluster = analysis.cluster();
    nodes = cluster.nodes();
    leaves = new String[nodes.size()];
    Arrays.fill(leaves, "");
    for (TopologyUnit unit : topology.units()) {
      for (int node : unit.nodes().toArray()) {
        leaves[node] = leaves[node].isEmpty() ? unit.name() : leaves[node] + "," + unit.name();
      }
    }
  }

  public NodeTable nodes() {
    return nodes;
  }

  /** Plain: a number has no separators, and memory is in MiB. Empty where nothing is known. */
  public String text(int node, NodeColumn column) {
    Optional<NodeGroup> line = nodes.groupOf(node);
    return switch (column) {
      case NAME -> nodes.name(node);
      case CPUS, MEMORY, WEIGHT -> line.isEmpty() ? "" : Long.toString(number(node, column));
      case GRES -> nodes.hardware(node).gres();
      case FEATURES -> String.join(",", line.map(NodeGroup::features).orElse(List.of()));
      case PARTITIONS -> String.join(",", partitions(node));
      case LEAF -> leaves[node];
      case RACK ->
          cluster
              .cabling()
              .device(nodes.name(node))
              .or(() -> cluster.cabling().device(nodes.hostname(node)))
              .map(Device::rack)
              .orElse("");
      case VERSION -> analysis.versions().slurmdOf(node).label();
      case STATE ->
          state(node)
              .map(NodeState::label)
              .orElse(nodes.present().contains(node) ? "" : NodeCondition.FUTURE.label());
      case REASON -> state(node).map(NodeState::reason).orElse("");
    };
  }

  public long number(int node, NodeColumn column) {
    return switch (column) {
      case CPUS -> nodes.hardware(node).cpus();
      case MEMORY -> nodes.hardware(node).realMemory();
      case WEIGHT -> nodes.groupOf(node).map(NodeGroup::weight).orElse(1L);
      default -> throw new IllegalArgumentException(column + " holds no number");
    };
  }

  public List<String> partitions(int node) {
    return cluster.partitions().stream()
        .filter(each -> each.nodes().contains(node))
        .map(Partition::name)
        .distinct()
        .toList();
  }

  public Optional<NodeState> state(int node) {
    return analysis.now().map(now -> now.state(node));
  }

  /** The pair of a DEFAULT line that gives a cell its value, if the node's own line has no say. */
  public Optional<Pair> inherited(int node, NodeColumn column) {
    List<String> keys =
        switch (column) {
          case CPUS ->
              List.of(
                  "CPUs",
                  "Procs",
                  "Sockets",
                  "SocketsPerBoard",
                  "Boards",
                  "CoresPerSocket",
                  "ThreadsPerCore");
          case MEMORY -> List.of("RealMemory");
          case GRES -> List.of("Gres");
          case FEATURES -> List.of("Feature", "Features");
          case WEIGHT -> List.of("Weight");
          default -> List.of();
        };
    return nodes
        .groupOf(node)
        .filter(group -> keys.stream().noneMatch(key -> group.line().pair(key).isPresent()))
        .flatMap(
            group ->
                keys.stream()
                    .flatMap(key -> group.attributes().inherited(key).stream())
                    .findFirst());
  }

  /** Ties keep Slurm's order. */
  public int[] sorted(NodeSet some, List<SortKey> keys) {
    int[] order = some.toArray();
    for (SortKey key : keys.reversed()) {
      int[] ranks = ranks(order, key.column);
      long[] packed = new long[order.length];
      for (int at = 0; at < order.length; at++) {
        packed[at] = (long) (key.rising ? ranks[at] : -ranks[at]) << 32 | at;
      }
      Arrays.sort(packed);
      int[] before = order;
      order = Arrays.stream(packed).mapToInt(each -> before[(int) each]).toArray();
    }
    return order;
  }

  /** Numbers come out right in natural order. States go by gravity. */
  private int[] ranks(int[] order, NodeColumn column) {
    if (column == NodeColumn.NAME) {
      return order;
    }
    if (column == NodeColumn.STATE && analysis.now().isPresent()) {
      return Arrays.stream(order)
          .map(node -> state(node).orElseThrow().gravest().ordinal())
          .toArray();
    }
    List<String> texts = Arrays.stream(order).mapToObj(node -> text(node, column)).toList();
    Map<String, Integer> ranks = new HashMap<>();
    texts.stream()
        .distinct()
        .sorted(Comparator.comparing(String::isEmpty).thenComparing(NaturalOrder::compare))
        .forEach(text -> ranks.put(text, ranks.size()));
    return texts.stream().mapToInt(text -> ranks.getOrDefault(text, 0)).toArray();
  }
}
