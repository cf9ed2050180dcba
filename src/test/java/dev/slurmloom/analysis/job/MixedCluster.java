package dev.slurmloom.analysis.job;

import dev.slurmloom.analysis.job.placement.JobOutcome;
import dev.slurmloom.analysis.job.request.ParsedJob;
import dev.slurmloom.design.Designs;
import dev.slurmloom.release.Release;
import dev.slurmloom.rules.Findings;
import dev.slurmloom.workspace.Snapshot;
import java.util.stream.Collectors;

/**
 * One node each of 12 cores and 24 GiB (a), 20 and 64 (b), 24 and 256 (c), and 12 two-thread cores
 * and 24 (h).
 */
public record MixedCluster(Snapshot snapshot) {
  public static final String CONF =
      """
      ClusterName=mixed
      SlurmctldHost=head
      SelectType=select/cons_tres
      SelectTypeParameters=CR_Core_Memory
      NodeName=a Sockets=2 CoresPerSocket=6 RealMemory=24576 Features=old
      NodeName=b Sockets=2 CoresPerSocket=10 RealMemory=65536
      NodeName=c Sockets=2 CoresPerSocket=12 RealMemory=262144
      NodeName=h Sockets=2 CoresPerSocket=6 ThreadsPerCore=2 RealMemory=24576 Features=old
      """;

  /** With one default partition p of all nodes, which has these settings. */
  public static MixedCluster of(String partition, Release release) {
    return ofConf(CONF + "PartitionName=p Nodes=ALL Default=YES " + partition + "\n", release);
  }

  public static MixedCluster ofConf(String slurmConf, Release release) {
    return new MixedCluster(Findings.check(Designs.of("slurm.conf", slurmConf), release));
  }

  public JobTrial trial(String job) {
    return JobTrial.of(snapshot.design(), snapshot.analysis(), ParsedJob.parse(job));
  }

  /** Each share as {@code nodes cpus/memory}, or the verdict of a job that does not run. */
  public String answer(String job) {
    JobOutcome outcome = trial(job).outcome();
    return !outcome.runs()
        ? outcome.verdict().id()
        : outcome.allocation().stream()
            .map(
                share ->
                    snapshot.cluster().nodes().fold(share.nodes())
                        + " "
                        + share.cpus()
                        + "/"
                        + share.memory())
            .collect(Collectors.joining(", "));
  }
}
