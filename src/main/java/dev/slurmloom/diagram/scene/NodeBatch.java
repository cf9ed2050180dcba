package dev.slurmloom.diagram.scene;

import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.cluster.nodes.NodeTable;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Some of the nodes that a topology leaves out, with their host list. */
public record NodeBatch(String hosts, NodeSet nodes) {
  /** More batches than this never fit in the tray. */
  public static final int MOST = 40;

  private static final Pattern NUMBERS = Pattern.compile("\\d+");

  /** Groups nodes whose names differ only in their numbers. */
  static List<NodeBatch> families(NodeSet nodes, NodeTable table) {
    Map<String, List<Integer>> families = new LinkedHashMap<>();
    for (int node : nodes.toArray()) {
      String family = NUMBERS.matcher(table.name(node)).replaceAll("#");
      families.computeIfAbsent(family, _ -> new ArrayList<>()).add(node);
    }
    return families.values().stream()
        .limit(MOST)
        .map(members -> NodeSet.of(members.stream().mapToInt(Integer::intValue).toArray()))
        .map(members -> new NodeBatch(table.fold(members), members))
        .toList();
  }
}
