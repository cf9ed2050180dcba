package dev.slurmloom.analysis.job.placement;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.gres.GresShare;
import dev.slurmloom.cluster.gres.NodeGres;
import dev.slurmloom.text.Words;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.stream.IntStream;

/** {@link OneNodeSearch} has settled on a node that has fewer GPUs than the job asks for. */
record GpuShortfall(JobNeeds job, Cluster cluster, int node, long asked, long present) {
  static Optional<GpuShortfall> of(
      JobNeeds job, Cluster cluster, SortedMap<Integer, NodeShare> placed) {
    int node = placed.firstKey();
    List<Long> counts = placed.firstEntry().getValue().gres();
    return IntStream.range(0, job.addsUpGpus() ? counts.size() : 0)
        .mapToObj(
            i -> new GpuShortfall(job, cluster, node, job.gres.get(i).perJob(), counts.get(i)))
        .filter(each -> each.present < each.asked)
        .findFirst();
  }

  /** Slurm notices, and does not start the job, only where it chooses GPUs device by device. */
  JobOutcome outcome(Optional<JobOutcome> running) {
    String cause =
        "It needs %s on one node. Slurm %s wrongly adds up those of the nodes that it passes over, and settles on %s, which has %d."
            .formatted(Words.count(asked, "GPU"), job.release, cluster.nodes().name(node), present);
    String cure = " --gpus-per-node avoids that.";
    Optional<NodeGres> gres =
        cluster.gres().groups().stream().filter(group -> group.nodes().contains(node)).findFirst();
    if (running.isEmpty() || gres.filter(GpuShortfall::tellsDevicesApart).isPresent()) {
      return JobOutcome.pends(job.partition, cause + " So the job never starts." + cure);
    }
    if (gres.isEmpty() || !cluster.gres().exists()) {
      String doubt = " The node's own gres.conf decides whether it starts with too few, or never.";
      return JobOutcome.of(JobVerdict.UNKNOWN, job.partition.name(), cause + doubt + cure);
    }
    JobOutcome runs = running.get();
    return new JobOutcome(
        JobVerdict.RUNS,
        "It starts with too few GPUs. " + cause + cure,
        runs.partition(),
        runs.allocation(),
        runs.notes());
  }

  private static boolean tellsDevicesApart(NodeGres gres) {
    return gres.detection().isOn()
        || gres.gpus().stream().anyMatch(gpu -> !gpu.type().isEmpty())
        || gres.shares().stream().anyMatch(share -> GresShare.dividesGpus(share.wanted().name()))
        || gres.records().stream()
            .filter(record -> record.name().equals("gpu"))
            .anyMatch(record -> record.has("Type") || record.coresPair().isPresent());
  }
}
