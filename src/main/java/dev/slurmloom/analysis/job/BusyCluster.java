package dev.slurmloom.analysis.job;

import dev.slurmloom.analysis.ClusterNow;
import dev.slurmloom.analysis.job.placement.IdleCluster;
import dev.slurmloom.analysis.job.placement.JobOutcome;
import dev.slurmloom.analysis.job.placement.JobVerdict;
import dev.slurmloom.analysis.job.request.JobOption;
import dev.slurmloom.analysis.job.request.JobRequest;
import dev.slurmloom.analysis.sharing.PartitionSharing;
import dev.slurmloom.analysis.sharing.SelectMode;
import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.cluster.nodes.NodeTable;
import dev.slurmloom.cluster.partitions.Partition;
import dev.slurmloom.cluster.state.NodeCondition;
import dev.slurmloom.text.Words;
import java.util.List;

/** Says what becomes of a job that the idle cluster would run, on the nodes that are there now. */
record BusyCluster(Cluster cluster, IdleCluster idle, ClusterNow now) {
  static final String CAVEAT =
      "This is one valid placement on the nodes that are idle now. Jobs that already wait may get"
          + " them first.";

  JobOutcome submit(JobRequest request) {
    JobOutcome whenIdle = idle.submit(request);
    if (!whenIdle.runs()) {
      return whenIdle;
    }
    JobOutcome atOnce = on(now.idle(), request);
    if (atOnce.runs()) {
      Partition used = cluster.partition(atOnce.partition()).orElseThrow();
      return request.asksWholeNodes() && now.missesWholeNodes(used, atOnce.nodes().size())
          ? JobOutcome.of(
              JobVerdict.UNKNOWN,
              used.name(),
              "The idle nodes have room for it, but for a job of whole nodes Slurm "
                  + cluster.release()
                  + " may not find them among these blocks, and the job then waits.")
          : atOnce;
    }
    Partition partition = cluster.partition(whenIdle.partition()).orElseThrow();
    JobOutcome later = on(now.inService(), request);
    if (!later.runs()) {
      return now.isUp(partition)
          ? JobOutcome.of(
              JobVerdict.WAITS,
              partition.name(),
              "It needs nodes that are out of service. In partition %s those are %s."
                  .formatted(
                      partition.name(),
                      Words.brief(
                          cluster.nodes().fold(now.outOfService().intersect(partition.nodes())))))
          : JobOutcome.of(
              JobVerdict.WAITS,
              partition.name(),
              "Partition " + partition.name() + " is not up, so it starts no new job.");
    }
    Partition home = cluster.partition(later.partition()).orElseThrow();
    if (on(now.idle().union(mayHaveRoom(request, home)), request).runs()) {
      return JobOutcome.of(
          JobVerdict.UNKNOWN,
          home.name(),
          "The idle nodes cannot run it. It may start at once on nodes that other jobs use, which"
              + " their state does not tell; else it runs when those jobs end.");
    }
    return JobOutcome.of(
        JobVerdict.WAITS,
        home.name(),
        "The nodes in service can run it, but those that are idle now cannot: partition %s has %s in service, and %s idle."
            .formatted(
                home.name(),
                Words.count(now.inService().countShared(home.nodes()), "node"),
                Words.number(now.idle().countShared(home.nodes()))));
  }

  /** The nodes in use on which the job may yet start: beside other jobs, or in their place. */
  private NodeSet mayHaveRoom(JobRequest request, Partition partition) {
    PartitionSharing sharing = PartitionSharing.of(cluster, partition);
    boolean preempts = !cluster.settings().plugin("PreemptType").matches("|none");
    if (preempts || sharing.forcesStacking() || request.has(JobOption.OVERSUBSCRIBE)) {
      return now.with(NodeCondition.MIXED).union(now.with(NodeCondition.ALLOCATED));
    }
    return request.asksWholeNodes() || sharing.givesWholeNodes(SelectMode.of(cluster, partition))
        ? NodeSet.EMPTY
        : now.with(NodeCondition.MIXED);
  }

  /** To Slurm, a node that cannot be had is as one that the job excludes. */
  private JobOutcome on(NodeSet usable, JobRequest request) {
    NodeTable nodes = cluster.nodes();
    NodeSet excluded =
        nodes.all().minus(usable).union(nodes.setOf(request.hosts(JobOption.EXCLUDE)));
    JobRequest narrowed =
        excluded.isEmpty() ? request : request.with(JobOption.EXCLUDE, nodes.fold(excluded));
    List<String> up = request.partitions().stream().filter(this::isUp).toList();
    JobOutcome outcome =
        idle.submit(
            up.isEmpty() ? narrowed : narrowed.with(JobOption.PARTITION, String.join(",", up)));
    return outcome.runs() && !isUp(outcome.partition())
        ? JobOutcome.rejected("Its partition is not up.")
        : outcome;
  }

  private boolean isUp(String partition) {
    return cluster.partition(partition).filter(now::isUp).isPresent();
  }
}
