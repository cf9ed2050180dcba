package dev.slurmloom.analysis.job.placement;

import dev.slurmloom.analysis.memory.NodeCapacity;
import dev.slurmloom.cluster.nodes.Gres;
import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.release.Behaviour;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.ToLongFunction;

/** What each of some nodes can give to a job. */
final class UsableNodes {
  private final JobNeeds job;
  private final NodeCapacities capacities;
  private final boolean starting;
  private final NodeShare[] shares;
  private final Map<NodeCapacity, NodeSet> types;
  private final Map<NodeCapacity, NodeShare> byType = new LinkedHashMap<>();
  private final Map<NodeCapacity, Long> sizes = new HashMap<>();
  private final Map<NodeCapacity, Integer> plainCpus = new HashMap<>();
  private final NodeSet usable;

  UsableNodes(JobNeeds job, NodeCapacities capacities, NodeSet candidates, boolean starting) {
    this.job = job;
    this.capacities = capacities;
    this.starting = starting;
    this.shares = new NodeShare[capacities.size()];
    this.types = capacities.types(candidates);
    types.forEach(
        (capacity, nodes) -> {
          NodeShare share = NodeFit.of(job, capacity, starting);
          byType.put(capacity, share);
          nodes.stream().forEach(node -> shares[node] = share);
        });
    types.keySet().removeIf(type -> share(type).cpus() == 0);
    this.usable = NodeSet.unionOf(types.values());
  }

  /** The nodes that can give anything. */
  NodeSet nodes() {
    return usable;
  }

  /** Whether this is for starting the job, and not only for accepting it. */
  boolean isForStarting() {
    return starting;
  }

  NodeShare share(int node) {
    return shares[node];
  }

  NodeShare share(NodeCapacity type) {
    return Objects.requireNonNull(byType.get(type));
  }

  int cpus(int node) {
    return shares[node].cpus();
  }

  /** Of nodes with the same Weight, Slurm prefers those that can give the job more GPUs. */
  long weight(int node) {
    long gpus = job.gres.isEmpty() ? 0 : Math.min(shares[node].gpus(job), 255);
    return capacities.weight(node) * 256 - gpus;
  }

  /** The measure by which Slurm drops small nodes when a search has failed. */
  long size(int node) {
    return job.gres.isEmpty()
        ? cpus(node)
        : Objects.requireNonNull(
            sizes.computeIfAbsent(capacities.capacity(node), this::sizeWithGpus));
  }

  private long sizeWithGpus(NodeCapacity type) {
    long cpus = cpusBeforeGres(type);
    long gpus = gpusBeforeCpus(type);
    return job.release.has(Behaviour.RETRY_DROPS_FEWEST_CPUS)
        ? cpus * Math.max(1, gpus)
        : cpus + gpus;
  }

  /** What a node gives if it offers no more than some CPUs. */
  NodeShare shareWithin(int node, int cpus) {
    return NodeFit.within(cpus, job, capacities.capacity(node), starting);
  }

  int cpusBeforeGres(int node) {
    return cpusBeforeGres(capacities.capacity(node));
  }

  /** The CPUs of a region before they are cut down to those that go with the job's GRES. */
  long cpusBeforeGres(NodeSet region) {
    return types.entrySet().stream()
        .mapToLong(
            type -> (long) cpusBeforeGres(type.getKey()) * type.getValue().countShared(region))
        .sum();
  }

  private int cpusBeforeGres(NodeCapacity type) {
    return Objects.requireNonNull(
        plainCpus.computeIfAbsent(
            type, _ -> UsableCpus.of(job, type).withinMemory(job, type, false).cpus()));
  }

  private long gpusBeforeCpus(NodeCapacity type) {
    List<Gres> owned = Gres.parse(type.hardware().gres());
    long byMemory =
        job.memoryPerGpu > 0 && job.select.tracksMemory()
            ? type.memory() / job.memoryPerGpu
            : Long.MAX_VALUE;
    return job.gpus().mapToLong(gpu -> Math.min(gpu.availableIn(owned), byMemory)).sum();
  }

  List<NodeShortage> shortages() {
    return byType.values().stream().map(NodeShare::shortage).toList();
  }

  /** The CPUs of the best few nodes of a region. */
  long mostCpus(NodeSet region, int nodes) {
    return most(NodeShare::cpus, region, nodes);
  }

  /** The same for one of {@link JobNeeds#gres}. */
  long mostGres(int index, NodeSet region, int nodes) {
    return most(share -> share.gres().get(index), region, nodes);
  }

  private long most(ToLongFunction<NodeShare> amount, NodeSet region, int nodes) {
    NavigableMap<Long, Integer> nodesByAmount = new TreeMap<>(Collections.reverseOrder());
    types.forEach(
        (type, members) ->
            nodesByAmount.merge(
                amount.applyAsLong(share(type)), members.countShared(region), Integer::sum));
    long total = 0;
    int left = nodes;
    for (Map.Entry<Long, Integer> level : nodesByAmount.entrySet()) {
      int taken = Math.min(left, level.getValue());
      total += taken * level.getKey();
      left -= taken;
    }
    return total;
  }
}
