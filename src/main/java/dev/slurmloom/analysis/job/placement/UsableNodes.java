package dev.slurmloom.analysis.job.placement;

import dev.slurmloom.analysis.memory.NodeCapacity;
import dev.slurmloom.cluster.nodes.NodeSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/** What each of some nodes can give to a job. */
final class UsableNodes {
  private final int[] cpusOfNode;
  private final Map<NodeCapacity, UsableCpus> byType = new LinkedHashMap<>();
  private final NavigableMap<Integer, NodeSet> byCpus = new TreeMap<>();
  private final NodeSet usable;

  UsableNodes(JobNeeds job, NodeCapacities inventory, NodeSet candidates, boolean starting) {
    this.cpusOfNode = new int[inventory.size()];
    inventory
        .types(candidates)
        .forEach(
            (capacity, nodes) -> {
              UsableCpus offer = UsableCpus.of(job, capacity, starting);
              byType.put(capacity, offer);
              if (offer.cpus() > 0) {
                byCpus.merge(offer.cpus(), nodes, NodeSet::union);
                nodes.stream().forEach(node -> cpusOfNode[node] = offer.cpus());
              }
            });
    this.usable = NodeSet.unionOf(byCpus.values());
  }

  /** The nodes that offer anything. */
  NodeSet usable() {
    return usable;
  }

  int cpus(int node) {
    return cpusOfNode[node];
  }

  Map<NodeCapacity, UsableCpus> byType() {
    return byType;
  }

  /** The CPUs of the best few nodes of a region. */
  long mostCpus(NodeSet region, int nodes) {
    long total = 0;
    int left = nodes;
    for (Map.Entry<Integer, NodeSet> level : byCpus.descendingMap().entrySet()) {
      int taken = Math.min(left, level.getValue().countShared(region));
      total += (long) taken * level.getKey();
      left -= taken;
    }
    return total;
  }
}
