package dev.slurmloom.export;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.Versions;
import dev.slurmloom.release.Behaviour;
import dev.slurmloom.release.Release;
import dev.slurmloom.release.RestartKey;
import dev.slurmloom.syntax.Pair;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * What makes a running cluster take up a change.
 *
 * @param release the one that decides: the oldest that a daemon runs
 * @param reasons why a reconfigure will not do, as phrases
 * @param byHand what must be done to slurmctld's saved state while it is stopped
 */
public record Activation(Kind kind, Release release, List<String> reasons, List<String> byHand) {
  /** From least to most disruptive. */
  public enum Kind {
    NONE,
    RECONFIGURE,
    RESTART,
    RESTART_LOSING_JOBS
  }

  /** For files that differ, on the releases of the newer design. */
  public static Activation of(Cluster before, Cluster after, Versions versions) {
    Release release = decidingRelease(versions);
    List<String> reasons = new ArrayList<>();
    List<String> byHand = new ArrayList<>();
    boolean losesJobs = false;
    if (before.hasSlurmConf() && after.hasSlurmConf()) {
      if (!release.has(Behaviour.NODES_BY_RECONFIGURE) && !names(before).equals(names(after))) {
        reasons.add("nodes are added, removed or renamed");
      }
      for (RestartKey key : RestartKey.on(release)) {
        String from = value(key, before, after.release());
        String to = value(key, after, after.release());
        if (!from.equals(to)) {
          reasons.add(key.key() + " changes");
          losesJobs |= key == RestartKey.SELECT_TYPE && RestartKey.losesJobs(from, to);
          if (key == RestartKey.CLUSTER_NAME && !from.isEmpty()) {
            byHand.add(
                "Remove the file clustername from StateSaveLocation, or slurmctld stops with"
                    + " CLUSTER NAME MISMATCH");
          } else if (key == RestartKey.STATE_SAVE_LOCATION) {
            byHand.add("Copy the saved state to the new StateSaveLocation, or all jobs are lost");
          }
        }
      }
      if (!controllers(before).equals(controllers(after))) {
        reasons.add("the controllers change");
      }
    }
    Kind kind =
        losesJobs ? Kind.RESTART_LOSING_JOBS : reasons.isEmpty() ? Kind.RECONFIGURE : Kind.RESTART;
    return new Activation(kind, release, List.copyOf(reasons), List.copyOf(byHand));
  }

  public static Activation none(Versions versions) {
    return new Activation(Kind.NONE, decidingRelease(versions), List.of(), List.of());
  }

  static Release decidingRelease(Versions versions) {
    return Stream.concat(versions.slurmd().keySet().stream(), Stream.of(versions.slurmctld()))
        .min(Comparator.naturalOrder())
        .orElseThrow();
  }

  /** One or two sentences. */
  public String summary() {
    String restart =
        "On Slurm "
            + release
            + " this takes a restart of slurmctld and every slurmd, because "
            + String.join(" and ", reasons)
            + ".";
    return switch (kind) {
      case NONE -> "Slurm's files are the same, so there is nothing to roll out.";
      case RECONFIGURE -> "On Slurm " + release + " this takes a reconfigure.";
      case RESTART ->
          restart
              + (byHand.isEmpty()
                  ? " Running jobs survive it."
                  : " Its saved state must be seen to by hand.");
      case RESTART_LOSING_JOBS -> restart + " All running and pending jobs will be lost.";
    };
  }

  /** In order. */
  public List<String> steps(boolean configless) {
    String copy =
        configless
            ? "Copy the files to every controller, which serves them to the other hosts"
            : "Copy the files to every host";
    return switch (kind) {
      case NONE -> List.of();
      case RECONFIGURE -> List.of(copy, "Run scontrol reconfigure");
      case RESTART, RESTART_LOSING_JOBS ->
          Stream.of(
                  List.of("Stop slurmctld"),
                  byHand,
                  configless
                      ? List.of(copy, "Start slurmctld", "Restart every slurmd")
                      : List.of(copy, "Restart every slurmd", "Start slurmctld"))
              .flatMap(List::stream)
              .toList();
    };
  }

  private static String value(RestartKey key, Cluster cluster, Release release) {
    return cluster.settings().pair(key.key()).isPresent()
        ? cluster.settings().plugin(key.key())
        : key.unsetOn(release);
  }

  private static List<String> names(Cluster cluster) {
    return cluster.nodes().names(cluster.nodes().all());
  }

  private static List<String> controllers(Cluster cluster) {
    return Stream.of("SlurmctldHost", "ControlMachine", "BackupController")
        .flatMap(key -> cluster.settings().all(key).stream())
        .map(Pair::value)
        .toList();
  }
}
