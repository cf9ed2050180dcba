package dev.slurmloom.analysis.query;

import dev.slurmloom.cluster.nodes.Hardware;
import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.cluster.nodes.NodeTable;
import java.util.Map;
import java.util.function.Function;
import java.util.function.ToLongFunction;

/**
 * What some nodes have together, FUTURE ones left out.
 *
 * @param memory RealMemory, in MiB
 */
public record NodeTotals(int nodes, long cores, long cpus, long gpus, long memory) {
  /** Gives the totals of any set of a table's nodes. */
  public static Function<NodeSet, NodeTotals> in(NodeTable table) {
    Map<Hardware, NodeSet> byHardware = table.byHardware();
    return some -> {
      NodeSet present = some.intersect(table.present());
      ToLongFunction<ToLongFunction<Hardware>> sum =
          amount ->
              byHardware.entrySet().stream()
                  .mapToLong(
                      each ->
                          amount.applyAsLong(each.getKey()) * each.getValue().countShared(present))
                  .sum();
      return new NodeTotals(
          present.size(),
          sum.applyAsLong(Hardware::cores),
          sum.applyAsLong(Hardware::cpus),
          sum.applyAsLong(Hardware::gpus),
          sum.applyAsLong(hardware -> hardware.realMemory() > 1 ? hardware.realMemory() : 0));
    };
  }
}
