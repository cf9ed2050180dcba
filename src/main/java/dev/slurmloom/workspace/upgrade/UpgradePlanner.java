package dev.slurmloom.workspace.upgrade;

import dev.slurmloom.cluster.hosts.Servers;
import dev.slurmloom.release.Release;
import dev.slurmloom.release.ReleaseCompatibility;
import dev.slurmloom.workspace.open.ClusterSet;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.BinaryOperator;
import java.util.function.Function;

/**
 * Moves the programs that share a slurmdbd forward, in Slurm's order and never outside a window.
 */
final class UpgradePlanner {
  private final List<ClusterPrograms> clusters;
  private final boolean hasSlurmdbd;
  private Release slurmdbd;

  UpgradePlanner(ClusterSet set) {
    clusters = set.members().stream().map(ClusterPrograms::new).toList();
    hasSlurmdbd =
        set.members().stream()
            .map(ClusterSet.Member::snapshot)
            .anyMatch(
                snapshot ->
                    snapshot.analysis().versions().notes().slurmdbd().isPresent()
                        || Servers.usesSlurmdbd(snapshot.cluster().settings()));
    slurmdbd = set.slurmdbd();
  }

  List<UpgradePlan.Stop> stopsTo(Release target) {
    List<UpgradePlan.Stop> stops = new ArrayList<>();
    while (oldest(ClusterPrograms::oldest) != target) {
      stops.add(advanceTo(next(target)));
    }
    return List.copyOf(stops);
  }

  /** As far as the servers can go; but hosts that this would leave behind catch up first. */
  private Release next(Release target) {
    Release servers = oldest(ClusterPrograms::slurmctld);
    Release oldest = oldest(ClusterPrograms::oldest);
    Release furthest = ReleaseCompatibility.nextStop(servers, target);
    return ReleaseCompatibility.accepts(furthest, oldest)
        ? furthest
        : ReleaseCompatibility.nextStop(oldest, servers);
  }

  /** Of slurmdbd and of some program in each cluster. */
  private Release oldest(Function<ClusterPrograms, Release> program) {
    return clusters.stream()
        .map(program)
        .reduce(slurmdbd, BinaryOperator.minBy(Comparator.naturalOrder()));
  }

  private UpgradePlan.Stop advanceTo(Release stop) {
    List<UpgradePlan.Setting> settings = new ArrayList<>();
    List<String> cautions = new ArrayList<>();
    List<String> steps = new ArrayList<>();
    clusters.forEach(cluster -> cluster.waitBefore(stop).ifPresent(steps::add));
    if (!slurmdbd.atLeast(stop)) {
      if (hasSlurmdbd) {
        steps.add("Back up the database, and upgrade slurmdbd from " + slurmdbd + " to " + stop);
      }
      slurmdbd = stop;
    }
    clusters.forEach(cluster -> cluster.advanceTo(stop, settings::add, cautions::add, steps::add));
    return new UpgradePlan.Stop(
        stop, List.copyOf(settings), List.copyOf(cautions), List.copyOf(steps));
  }
}
