package dev.slurmloom.export;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.Versions;
import dev.slurmloom.release.Behaviour;
import dev.slurmloom.release.Release;
import dev.slurmloom.release.RestartKey;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * What makes a running cluster take up a change.
 *
 * @param release the one that decides: the oldest that a daemon runs
 * @param reasons why a reconfigure will not do, as phrases
 */
public record Activation(Kind kind, Release release, List<String> reasons) {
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
        }
      }
    }
    Kind kind =
        losesJobs ? Kind.RESTART_LOSING_JOBS : reasons.isEmpty() ? Kind.RECONFIGURE : Kind.RESTART;
    return new Activation(kind, release, List.copyOf(reasons));
  }

  public static Activation none(Versions versions) {
    return new Activation(Kind.NONE, decidingRelease(versions), List.of());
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
      case RESTART -> restart + " Running jobs survive it.";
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
          configless
              ? List.of("Stop slurmctld", copy, "Start slurmctld", "Restart every slurmd")
              : List.of("Stop slurmctld", copy, "Restart every slurmd", "Start slurmctld");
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
}
