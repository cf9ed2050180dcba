package dev.slurmloom.analysis.job.placement;

import dev.slurmloom.analysis.job.request.GresRequest;
import dev.slurmloom.analysis.memory.NodeCapacity;
import dev.slurmloom.cluster.nodes.Gres;
import dev.slurmloom.cluster.nodes.NodeSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;

/**
 * Looking for a single node, 26.05 adds up the GPUs of all that it passes over. It settles on the
 * one at which the job's count is reached, even if that node has too few of its own.
 */
record OneNodeSearch(JobNeeds job, NodeCapacities capacities, UsableNodes usable) {
  private record Step(NodeCapacity type, long counted) {}

  Optional<SortedMap<Integer, NodeShare>> pick() {
    NodeSet required = job.submission.required();
    NodeSet nodes = required.isEmpty() ? usable.nodes() : usable.nodes().intersect(required);
    if (job.minNodes > 1 || required.size() > 1) {
      return Optional.empty();
    }
    long[] missing = job.gres.stream().mapToLong(GresRequest::perJob).toArray();
    Map<Step, NodeShare> known = new HashMap<>();
    long counted = 0;
    for (int node :
        nodes.stream().boxed().sorted(Comparator.comparingLong(capacities::weight)).toList()) {
      NodeShare share =
          known.computeIfAbsent(new Step(capacities.capacity(node), counted), this::offer);
      boolean enough = share.cpus() >= job.cpus;
      for (int i = 0; i < share.gres().size(); i++) {
        missing[i] = Math.max(0, missing[i] - share.gres().get(i));
        counted = Math.max(counted, job.gres.get(i).perJob() - missing[i]);
        enough &= missing[i] == 0;
      }
      if (enough) {
        return Optional.of(new TreeMap<>(Map.of(node, withAllItCanGive(node, share))));
      }
    }
    return Optional.empty();
  }

  private NodeShare offer(Step step) {
    ChosenNodes alone = new ChosenNodes(job, new NodePicker.Goal(1, 1, 1, job.cpus));
    NodeShare share = NodeFit.of(job, step.type, step.counted, usable.isForStarting());
    return share.cpus() > 0 && alone.add(0, step.type, share)
        ? alone.shares().firstEntry().getValue()
        : NodeShare.none(share.shortage());
  }

  /** Once the node is chosen, the job takes its GPUs there as if none had been counted. */
  private NodeShare withAllItCanGive(int node, NodeShare share) {
    List<Gres> owned = Gres.parse(capacities.capacity(node).hardware().gres());
    List<Long> counts =
        IntStream.range(0, job.gres.size())
            .mapToObj(
                i ->
                    Math.max(
                        share.gres().get(i),
                        Math.min(job.gres.get(i).perJob(), job.gres.get(i).availableIn(owned))))
            .toList();
    return new NodeShare(share.cpus(), share.gpuCpus(), share.tasks(), counts, share.shortage());
  }
}
