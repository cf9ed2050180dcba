package dev.slurmloom.change;

import dev.slurmloom.release.Release;
import java.util.List;

/**
 * What it takes to bring a running cluster from one design to another, and which jobs it can cost.
 *
 * @param release the oldest of those that the daemons run on which it takes this much
 * @param reasons why a reconfigure will not do, as phrases
 * @param steps in order, with no full stop
 */
public record ChangePlan(
    Activation activation,
    Release release,
    List<String> reasons,
    List<String> steps,
    List<JobRisk> risks) {
  /**
   * On the releases that the newer design states.
   *
   * @param everyHost whether hosts get files of their own even from a configless controller
   */
  public static ChangePlan of(Configuration before, Configuration after, boolean everyHost) {
    return new Planner(before, after).plan(everyHost);
  }

  /** Whether some running or pending job could be killed or requeued. */
  public boolean canEndJobs() {
    return !risks.isEmpty();
  }

  /** One or two sentences; the risks have their own. */
  public String summary() {
    String on = "On Slurm " + release + " this takes ";
    String because = ", because " + String.join(" and ", reasons) + ".";
    String restart = "a restart of slurmctld and every slurmd";
    return switch (activation) {
      case NONE -> "Slurm's files are the same, so there is nothing to roll out.";
      case RECONFIGURE -> on + "a reconfigure." + (canEndJobs() ? "" : " It ends no job.");
      case RESTART -> on + restart + because + (canEndJobs() ? "" : " Running jobs survive it.");
      case MANUAL -> on + "work by hand and " + restart + because;
      case UNKNOWN -> on + "perhaps " + restart + ", or more" + because;
    };
  }
}
