package dev.slurmloom.workspace.upgrade;

import dev.slurmloom.release.Release;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.syntax.InputException;
import dev.slurmloom.workspace.open.ClusterSet;
import java.util.Comparator;
import java.util.List;
import java.util.function.BinaryOperator;
import java.util.stream.Collectors;

/**
 * The way from the releases in use to a target. Saved state has the same window as the protocol, so
 * a long way has stops, at each of which every program is upgraded in turn.
 *
 * @param stops none if everything runs the target already
 */
public record UpgradePlan(Release target, List<Stop> stops) {
  /**
   * One release on the way.
   *
   * @param settings what the files must or should change first
   * @param cautions what installing those changes takes, and which jobs it can cost
   * @param steps in order
   */
  public record Stop(
      Release release, List<Setting> settings, List<String> cautions, List<String> steps) {}

  /**
   * A finding of the next release.
   *
   * @param folder the member's; empty outside a federation
   * @param fixOptions those with which the fix command was seen to cure it; none if it does not
   */
  public record Setting(String folder, Finding finding, List<String> fixOptions) {}

  /** One sentence. */
  public String summary() {
    if (stops.isEmpty()) {
      return "Everything runs " + target + " already.";
    }
    String way =
        stops.stream()
            .limit(stops.size() - 1L)
            .map(stop -> stop.release().label())
            .collect(Collectors.joining(", "));
    return "Slurm "
        + target
        + " can be reached "
        + (way.isEmpty() ? "directly." : "by way of " + way + ".");
  }

  /**
   * The newest release that anything runs, and so the oldest target: Slurm cannot be downgraded.
   */
  public static Release newestInUse(ClusterSet clusters) {
    return clusters.members().stream()
        .map(member -> member.snapshot().analysis().versions().readers().getLast())
        .reduce(clusters.slurmdbd(), BinaryOperator.maxBy(Comparator.naturalOrder()));
  }

  /** Throws {@link InputException} if the target is older than something in use. */
  public static UpgradePlan to(Release target, ClusterSet clusters) {
    Release newest = newestInUse(clusters);
    if (!target.atLeast(newest)) {
      throw new InputException(
          "Slurm " + newest + " is in use already, and cannot be downgraded to " + target + ".");
    }
    return new UpgradePlan(target, new UpgradePlanner(clusters).stopsTo(target));
  }
}
