package dev.slurmloom.ui.nodes;

import dev.slurmloom.analysis.Analysis;
import dev.slurmloom.analysis.ClusterNow;
import dev.slurmloom.analysis.query.NodeColumn;
import dev.slurmloom.analysis.query.NodeRows;
import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.cluster.nodes.NodeTable;
import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * What the Nodes pane shows for one query, worked out off the UI thread.
 *
 * @param longest for each column, about the length of its longest text; 0 where no node has one
 * @param largestJobs of the partitions that hold these nodes; empty without a state
 */
@SuppressWarnings("ArrayRecordComponent") // It is never compared, and a list would box every node.
record NodeOverview(
    NodeRows rows,
    int[] order,
    Map<NodeColumn, Integer> longest,
    String largestJobs,
    List<String> caveats) {
  private static final int MEASURED = 300;

  static NodeOverview of(LiveQuery.Matches matches, String topology, List<NodeRows.SortKey> keys) {
    Analysis analysis = matches.snapshot().analysis();
    NodeRows rows = new NodeRows(analysis, analysis.fabric(topology).topology());
    Optional<ClusterNow> now = analysis.now();
    // With a state and no order chosen, what is wrong comes first.
    List<NodeRows.SortKey> order =
        keys.isEmpty() && now.isPresent()
            ? List.of(new NodeRows.SortKey(NodeColumn.STATE, true))
            : keys;
    return new NodeOverview(
        rows,
        rows.sorted(matches.nodes(), order),
        longest(rows, analysis),
        now.map(state -> largestJobs(analysis.cluster(), state, matches.nodes())).orElse(""),
        now.map(ClusterNow::caveats).orElse(List.of()));
  }

  /** Measures a sample of all nodes, so that the columns keep still while a query is typed. */
  private static Map<NodeColumn, Integer> longest(NodeRows rows, Analysis analysis) {
    NodeTable nodes = rows.nodes();
    int[] sample =
        Stream.of(
                IntStream.iterate(
                    0, node -> node < nodes.size(), node -> node + 1 + nodes.size() / MEASURED),
                nodes.runs().stream().limit(MEASURED).mapToInt(run -> run.nodes().first()),
                IntStream.of(nodes.all().minus(nodes.present()).first()),
                analysis.now().stream()
                    .mapToInt(now -> now.where(state -> !state.reason().isEmpty()).first()),
                analysis.now().stream()
                    .flatMap(now -> now.troubles().values().stream())
                    .limit(MEASURED)
                    .mapToInt(NodeSet::first))
            .flatMapToInt(some -> some)
            .filter(node -> node >= 0)
            .toArray();
    Map<NodeColumn, Integer> longest = new EnumMap<>(NodeColumn.class);
    for (NodeColumn column : NodeColumn.values()) {
      int least = column == NodeColumn.REASON || column == NodeColumn.STATE ? 0 : 1;
      int found =
          Arrays.stream(sample)
              .map(
                  node ->
                      rows.text(node, column).length()
                          + (rows.inherited(node, column).isPresent() ? 2 : 0))
              .max()
              .orElse(0);
      longest.put(column, Math.max(least, found));
    }
    return longest;
  }

  /** The partition that these nodes make up most of comes first. */
  private static String largestJobs(Cluster cluster, ClusterNow now, NodeSet nodes) {
    return cluster.partitions().stream()
        .filter(partition -> partition.nodes().intersects(nodes))
        .sorted(
            Comparator.comparingDouble(
                partition ->
                    -(double) partition.nodes().countShared(nodes) / partition.nodes().size()))
        .limit(50)
        .map(
            partition ->
                "%s %d / %d"
                    .formatted(
                        partition.name(),
                        now.largestJob(partition).inService(),
                        now.largestJob(partition).now()))
        .collect(Collectors.joining("  ·  "));
  }
}
