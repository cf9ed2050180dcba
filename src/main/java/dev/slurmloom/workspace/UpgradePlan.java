package dev.slurmloom.workspace;

import dev.slurmloom.cluster.Versions;
import dev.slurmloom.release.Release;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.syntax.InputException;
import java.util.Arrays;
import java.util.List;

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
   * @param steps in order
   */
  public record Stop(Release release, List<Finding> settings, List<String> steps) {}

  /** The releases that can be reached: Slurm cannot be downgraded. */
  public static List<Release> targets(Snapshot snapshot) {
    Versions versions = snapshot.analysis().versions();
    return Arrays.stream(Release.values())
        .filter(
            release ->
                release.atLeast(versions.readers().getLast())
                    && release.atLeast(versions.slurmdbd()))
        .toList();
  }

  /** Throws {@link InputException} if the target is older than something in use. */
  public static UpgradePlan to(Release target, Snapshot snapshot) {
    List<Release> targets = targets(snapshot);
    if (!targets.contains(target)) {
      throw new InputException(
          "Slurm "
              + targets.getFirst()
              + " is in use already, and cannot be downgraded to "
              + target
              + ".");
    }
    return new UpgradePlan(target, new UpgradePlanner(snapshot).stopsTo(target));
  }
}
