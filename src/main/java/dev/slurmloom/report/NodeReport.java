package dev.slurmloom.report;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.slurmloom.analysis.query.NodeColumn;
import dev.slurmloom.analysis.query.NodeRows;
import dev.slurmloom.cluster.nodes.NodeGroup;
import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.cluster.state.NodeCondition;
import dev.slurmloom.cluster.state.NodeState;
import dev.slurmloom.syntax.CsvText;
import dev.slurmloom.syntax.Json;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What {@code nodes} prints, and the window copies and saves. */
public final class NodeReport {
  /** Scripts depend on these names: add to them, never change them. */
  record Result(int schemaVersion, String hostlist, int nodeCount, List<NodeEntry> nodes) {}

  @JsonInclude(JsonInclude.Include.NON_NULL)
  record NodeEntry(
      String name,
      @Nullable Long cpus,
      @Nullable Long memoryMiB,
      String gres,
      List<String> features,
      @Nullable Long weight,
      List<String> partitions,
      String leaf,
      String rack,
      String version,
      @Nullable String state,
      @Nullable String reason,
      @Nullable Boolean inService,
      List<String> inherited) {}

  private NodeReport() {}

  /** With a header. No cell is a formula to a spreadsheet. */
  public static String table(NodeRows rows, int[] nodes, char separator) {
    List<NodeColumn> columns = List.of(NodeColumn.values());
    StringBuilder out =
        new StringBuilder(CsvText.row(columns.stream().map(NodeColumn::key).toList(), separator))
            .append('\n');
    for (int node : nodes) {
      out.append(
              CsvText.row(
                  columns.stream().map(column -> rows.text(node, column)).toList(), separator))
          .append('\n');
    }
    return out.toString();
  }

  public static String json(NodeRows rows, NodeSet nodes) {
    return Json.write(
        new Result(
            1,
            rows.nodes().fold(nodes),
            nodes.size(),
            nodes.stream().mapToObj(node -> entry(rows, node)).toList()));
  }

  private static NodeEntry entry(NodeRows rows, int node) {
    Optional<NodeGroup> line = rows.nodes().groupOf(node);
    Optional<NodeState> state = rows.state(node);
    return new NodeEntry(
        rows.text(node, NodeColumn.NAME),
        line.map(_ -> rows.number(node, NodeColumn.CPUS)).orElse(null),
        line.map(_ -> rows.number(node, NodeColumn.MEMORY)).orElse(null),
        rows.text(node, NodeColumn.GRES),
        line.map(NodeGroup::features).orElse(List.of()),
        line.map(NodeGroup::weight).orElse(null),
        rows.partitions(node),
        rows.text(node, NodeColumn.LEAF),
        rows.text(node, NodeColumn.RACK),
        rows.text(node, NodeColumn.VERSION),
        state
            .map(known -> known.gravest().word())
            .orElse(rows.nodes().present().contains(node) ? null : NodeCondition.FUTURE.word()),
        state.map(NodeState::reason).orElse(null),
        state.map(NodeState::isInService).orElse(null),
        Stream.of(NodeColumn.values())
            .filter(column -> rows.inherited(node, column).isPresent())
            .map(column -> column == NodeColumn.MEMORY ? "memoryMiB" : column.key())
            .toList());
  }
}
