package dev.slurmloom.ui.tryjob;

import dev.slurmloom.analysis.job.JobTrial;
import dev.slurmloom.analysis.job.request.BadJobOption;
import dev.slurmloom.analysis.job.request.ParsedJob;
import dev.slurmloom.cluster.nodes.NodeTable;
import dev.slurmloom.workspace.Snapshot;
import java.util.List;
import java.util.Set;

/** What the pane shows for one text, worked out off the UI thread. */
sealed interface TryResult {
  /** There is nothing to try. */
  record None(String reason, boolean mistake) implements TryResult {}

  /**
   * A job that was tried.
   *
   * @param hosts the host list of each share of the allocation
   * @param nodes the names of all its nodes
   * @param loads whether slurmctld would start at all
   */
  record Tried(JobTrial trial, List<String> hosts, Set<String> nodes, boolean loads)
      implements TryResult {}

  static TryResult of(Snapshot snapshot, String text) {
    if (!snapshot.cluster().hasSlurmConf()) {
      return new None("Trying a job needs a slurm.conf, and this design has none.", false);
    }
    if (text.isBlank()) {
      return new None(
          "See whether a job runs, pends forever or is rejected on the idle cluster, and what it"
              + " gets on each node.",
          false);
    }
    try {
      ParsedJob job = ParsedJob.parse(text);
      if (job.isOnlyACommand()) {
        return new None(
            "There are no options or #SBATCH lines in this. Options start with a hyphen, as in -N"
                + " 4.",
            false);
      }
      JobTrial trial = JobTrial.of(snapshot.design(), snapshot.analysis(), job);
      NodeTable table = snapshot.cluster().nodes();
      return new Tried(
          trial,
          trial.outcome().allocation().stream().map(share -> table.fold(share.nodes())).toList(),
          Set.copyOf(table.names(trial.outcome().nodes())),
          snapshot.report().loads());
    } catch (BadJobOption bad) {
      return new None(bad.getMessage(), true);
    }
  }
}
