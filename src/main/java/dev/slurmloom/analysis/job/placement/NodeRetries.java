package dev.slurmloom.analysis.job.placement;

import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.release.Behaviour;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * Slurm's retries. Small nodes can use up a job's node count before its CPUs and GPUs are found, so
 * after each failed try it leaves the smallest out. That can take away the very nodes that would
 * do. A try also leaves its mark: a node that it took offers no more than that from then on.
 */
final class NodeRetries {
  /** After so many tries, like nodes are left out in batches. */
  private static final int SINGLE_TRIES = 32;

  /** What is left of a node's offer, with its CPUs before GRES narrow them. */
  private record Offer(int cpus, NodeShare share, long size) {}

  private final JobNeeds job;
  private final NodeCapacities capacities;
  private final UsableNodes usable;
  private final boolean blamesTaken;
  private final Map<Integer, Offer> marked = new HashMap<>();
  private final BitSet taken = new BitSet();

  NodeRetries(JobNeeds job, NodeCapacities capacities, UsableNodes usable, boolean inTopology) {
    this.job = job;
    this.capacities = capacities;
    this.usable = usable;
    this.blamesTaken = inTopology && job.release.has(Behaviour.RETRY_DROPS_FEWEST_CPUS);
  }

  <T> Optional<T> run(
      NodeSet nodes, NodeSet required, int minNodes, Function<NodeSet, Optional<T>> attempt) {
    marked.clear();
    Optional<T> found = attempt.apply(nodes);
    if (found.isPresent() || !job.search.relaxed()) {
      return found;
    }
    boolean byLevel = !job.release.has(Behaviour.RETRY_DROPS_FEWEST_CPUS);
    long largest = nodes.stream().mapToLong(this::size).max().orElse(0);
    NodeSet left = nodes;
    long level = 0;
    for (int tries = 0; ; tries++) {
      taken.clear();
      found = attempt.apply(left);
      NodeSet optional = left.minus(required);
      NodeSet suspects =
          blamesTaken && !taken.isEmpty() ? optional.intersect(NodeSet.of(taken)) : optional;
      if (found.isPresent() || suspects.isEmpty() || left.size() <= minNodes) {
        return found;
      }
      int smallest =
          suspects.stream().reduce((one, next) -> size(next) < size(one) ? next : one).getAsInt();
      boolean singly = job.release.has(Behaviour.RETRY_DROPS_ONE_NODE);
      level = byLevel ? Math.max(singly ? level : level + 1, size(smallest)) : 0;
      if (byLevel && level >= largest) {
        return Optional.empty();
      }
      long below = singly ? level : level + 1;
      int spare = left.size() - minNodes;
      IntStream dropped =
          IntStream.concat(
              IntStream.concat(
                  IntStream.of(smallest), optional.stream().filter(node -> size(node) < below)),
              tries < SINGLE_TRIES ? IntStream.empty() : someLike(smallest, optional, spare));
      left = left.minus(NodeSet.of(dropped.distinct().limit(spare).toArray()));
    }
  }

  private IntStream someLike(int node, NodeSet among, int spare) {
    NodeSet alike = capacities.types(among).getOrDefault(capacities.capacity(node), NodeSet.EMPTY);
    return alike.stream().limit(Math.min(alike.size(), spare) / 8);
  }

  NodeShare share(int node) {
    Offer offer = marked.isEmpty() ? null : marked.get(node);
    return offer == null ? usable.share(node) : offer.share;
  }

  /** The CPUs of a region before they are cut down to those that go with the job's GRES. */
  long cpusBeforeGres(NodeSet region) {
    return usable.cpusBeforeGres(region)
        - marked.entrySet().stream()
            .filter(each -> region.contains(each.getKey()))
            .mapToLong(each -> usable.cpusBeforeGres(each.getKey()) - each.getValue().cpus)
            .sum();
  }

  /** Notes what a try that has failed had set aside. */
  void mark(Map<Integer, NodeShare> setAside) {
    setAside.forEach(
        (node, share) -> {
          taken.set(node, share.cpus() > 0);
          if (!job.wholeNodes) {
            marked.put(node, after(node, share.cpus()));
          }
        });
  }

  private Offer after(int node, int used) {
    Offer before = marked.get(node);
    int offered = before == null ? usable.cpusBeforeGres(node) : before.cpus;
    int counted = used < share(node).cpus() ? used : offered;
    int cpus =
        job.countsGresInAll() && job.release.has(Behaviour.GPU_DEFAULT_CAPS_CPUS) ? used : counted;
    return new Offer(
        cpus,
        cpus == offered ? share(node) : usable.shareWithin(node, cpus),
        job.release.has(Behaviour.RETRY_DROPS_FEWEST_CPUS)
            ? usable.size(node)
            : usable.size(node) - usable.cpusBeforeGres(node) + counted);
  }

  private long size(int node) {
    Offer offer = marked.get(node);
    return offer == null ? usable.size(node) : offer.size;
  }
}
