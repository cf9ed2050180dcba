package dev.slurmloom.analysis.job;

import dev.slurmloom.analysis.memory.Capacity;
import dev.slurmloom.cluster.nodes.NodeSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/** What each of some nodes can give to a job. */
final class Offers {
  private final int[] cpusOfNode;
  private final Map<Capacity, Offer> byType = new LinkedHashMap<>();
  private final NavigableMap<Integer, NodeSet> byCpus = new TreeMap<>();
  private final NodeSet usable;

  Offers(Demand job, Inventory inventory, NodeSet candidates, boolean starting) {
    this.cpusOfNode = new int[inventory.size()];
    inventory
        .types(candidates)
        .forEach(
            (capacity, nodes) -> {
              Offer offer = Offer.of(job, capacity, starting);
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

  Map<Capacity, Offer> byType() {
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
