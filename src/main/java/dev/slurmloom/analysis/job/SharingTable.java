package dev.slurmloom.analysis.job;

import dev.slurmloom.analysis.Analysis;
import dev.slurmloom.analysis.job.placement.IdleCluster;
import dev.slurmloom.analysis.job.placement.JobOutcome;
import dev.slurmloom.analysis.job.request.JobOption;
import dev.slurmloom.analysis.job.request.JobRequest;
import dev.slurmloom.analysis.job.request.ParsedJob;
import dev.slurmloom.analysis.sharing.PartitionSharing;
import dev.slurmloom.analysis.sharing.SelectMode;
import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.partitions.Partition;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** What a one-task job gets in a partition, and is charged, under each way of asking. */
public final class SharingTable {
  /**
   * One way of asking.
   *
   * @param gets in plain words; the reason if the job does not run
   * @param share what it holds on the node; empty if it does not run
   */
  public record Row(String options, String gets, Optional<JobOutcome.Share> share) {}

  private static final List<String> WAYS =
      List.of("", "--oversubscribe", "--exclusive", "--exclusive --mem=0");

  private SharingTable() {}

  /**
   * A plain job, --oversubscribe, --exclusive, and --exclusive --mem=0, each on one node of the
   * partition.
   */
  public static List<Row> of(Analysis analysis, Partition partition, int node) {
    Cluster cluster = analysis.cluster();
    IdleCluster idle = new IdleCluster(analysis);
    SelectMode select = SelectMode.of(cluster, partition);
    PartitionSharing sharing = PartitionSharing.of(cluster, partition);
    int nodes = Math.min(partition.minNodes(), cluster.nodes().size());
    long memory = cluster.nodes().hardware(node).usableMemory();
    List<Row> rows = new ArrayList<>();
    for (String options : WAYS) {
      JobRequest request =
          ParsedJob.parse(options)
              .request()
              .with(JobOption.PARTITION, partition.name())
              .with(JobOption.NODES, Integer.toString(nodes))
              .with(JobOption.NODELIST, cluster.nodes().name(node));
      JobOutcome outcome = idle.submit(request);
      Optional<JobOutcome.Share> share =
          outcome.allocation().stream().filter(each -> each.nodes().contains(node)).findFirst();
      String gets =
          share
              .map(held -> gets(request, select, sharing, held.memory() >= memory))
              .orElse(outcome.verdict().label() + ": " + outcome.reason());
      rows.add(new Row(options.isEmpty() ? "Plain job" : options, gets, share));
    }
    return rows;
  }

  private static String gets(
      JobRequest request, SelectMode select, PartitionSharing sharing, boolean allMemory) {
    boolean whole = request.asksWholeNodes() || sharing.givesWholeNodes(select);
    boolean invited =
        sharing.mode() == PartitionSharing.Mode.YES && request.has(JobOption.OVERSUBSCRIBE);
    String unit = select.unit().noun();
    if (allMemory && select.tracksMemory()) {
      return whole ? "Whole node, alone" : "One " + unit + ", but all memory, so alone";
    }
    if (sharing.forcesStacking() || invited) {
      String jobs = "up to " + sharing.count() + " jobs" + (invited ? " that ask" : "");
      return whole ? "All CPUs, but " + jobs + " on each" : "One " + unit + ", held by " + jobs;
    }
    return whole
        ? "Whole node, alone"
        : "Own " + unit + (sharing.oneUser() ? "; node shared with own jobs" : "; node shared");
  }
}
