package dev.slurmloom.analysis.job.placement;

import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.cluster.partitions.Partition;
import dev.slurmloom.text.Words;
import java.util.List;
import java.util.Locale;

/**
 * What a request comes to.
 *
 * @param reason in sentences: the limit that binds, or where the job runs
 * @param partition where it runs or waits; empty if it is rejected
 * @param allocation one valid placement, if it runs
 * @param notes what Slurm changes or adds that the user may not expect
 */
public record JobOutcome(
    JobVerdict verdict,
    String reason,
    String partition,
    List<Share> allocation,
    List<String> notes) {

  /**
   * Nodes on each of which a job holds the same. Memory is in MiB, and 0 where it is not scheduled.
   */
  public record Share(NodeSet nodes, int cpus, long memory, long gpus) {
    public String memoryLabel() {
      return memory == 0 ? "not scheduled" : Words.number(memory) + " MiB";
    }
  }

  public static JobOutcome rejected(String reason) {
    return new JobOutcome(JobVerdict.REJECTED, reason, "", List.of(), List.of());
  }

  /** For a job that is given no nodes. */
  public static JobOutcome of(JobVerdict verdict, String partition, String reason) {
    return new JobOutcome(verdict, reason, partition, List.of(), List.of());
  }

  static JobOutcome pends(Partition partition, String reason) {
    return of(JobVerdict.PENDS, partition.name(), reason);
  }

  /** The same answer, but not to be relied on. */
  public JobOutcome doubted(String doubt) {
    String otherwise =
        "Apart from that: " + verdict.label().toLowerCase(Locale.ROOT) + ". " + reason;
    return new JobOutcome(JobVerdict.UNKNOWN, doubt, "", List.of(), List.of(otherwise));
  }

  public boolean runs() {
    return verdict == JobVerdict.RUNS;
  }

  public NodeSet nodes() {
    return NodeSet.unionOf(allocation.stream().map(Share::nodes).toList());
  }

  public long gpus() {
    return allocation.stream().mapToLong(share -> share.gpus * share.nodes.size()).sum();
  }

  public long cpus() {
    return allocation.stream().mapToLong(share -> (long) share.cpus * share.nodes.size()).sum();
  }
}
