package dev.slurmloom.change;

import dev.slurmloom.hostlist.Hostlist;
import java.util.List;
import java.util.Locale;

/**
 * Jobs that a change could kill or requeue.
 *
 * @param names the nodes or partitions concerned, as the kind says; none for the other kinds
 * @param cause a phrase that completes "because ..."
 */
public record JobRisk(Kind kind, List<String> names, String cause) {
  /** Which jobs, from few to many. */
  public enum Kind {
    /** Those that hold one of the nodes. */
    ON_NODES,
    /** Pending or running ones that require or exclude one of the nodes by name. */
    NAMING_NODES,
    /** Pending or running ones that list one of the partitions. */
    IN_PARTITION,
    RUNNING,
    ALL;

    /** As the table and JSON spell it. */
    public String label() {
      return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
  }

  public List<String> nodes() {
    return kind == Kind.ON_NODES || kind == Kind.NAMING_NODES ? names : List.of();
  }

  public List<String> partitions() {
    return kind == Kind.IN_PARTITION ? names : List.of();
  }

  /** Such as {@code Jobs running on n[1-2]}. */
  public String jobs() {
    return switch (kind) {
      case ON_NODES -> "Jobs running on " + Hostlist.fold(names);
      case NAMING_NODES -> "Jobs that require or exclude " + Hostlist.fold(names) + " by name";
      case IN_PARTITION -> "Running and pending jobs in " + partitionsInWords();
      case RUNNING -> "All running jobs";
      case ALL -> "All running and pending jobs";
    };
  }

  /** One sentence. */
  public String summary() {
    return jobs() + " can be lost, because " + cause + ".";
  }

  /** What to do before the change so that it costs none of these jobs, as one sentence. */
  public String safeWay() {
    return switch (kind) {
      case ON_NODES -> "Drain " + Hostlist.fold(names) + " and wait until no job runs there.";
      case NAMING_NODES ->
          "Let those jobs finish, or take the names out of their ReqNodeList and ExcNodeList with"
              + " scontrol update.";
      case IN_PARTITION ->
          "Keep "
              + partitionsInWords()
              + " with State=DRAIN until no job is left in "
              + (names.size() == 1 ? "it." : "them.");
      case RUNNING -> "Set every partition to State=DOWN and wait until no job runs.";
      case ALL -> "Set every partition to State=DRAIN and wait until the queue is empty.";
    };
  }

  private String partitionsInWords() {
    return (names.size() == 1 ? "partition " : "partitions ") + String.join(", ", names);
  }
}
