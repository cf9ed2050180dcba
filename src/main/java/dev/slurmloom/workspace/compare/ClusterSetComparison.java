package dev.slurmloom.workspace.compare;

import dev.slurmloom.change.Activation;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.workspace.Snapshot;
import java.util.Comparator;
import java.util.List;
import java.util.SequencedMap;
import java.util.stream.Stream;

/**
 * What a change means for one cluster, or for each member of a federation.
 *
 * @param members by folder; a lone cluster has the empty name
 * @param joining the members that only the newer federation has, by folder
 * @param leaving the folders of those that only the older one has
 */
public record ClusterSetComparison(
    SequencedMap<String, DesignComparison> members,
    SequencedMap<String, Snapshot> joining,
    List<String> leaving) {
  /** A line for each member that joins or leaves, with no full stop. */
  public List<String> membership() {
    return Stream.concat(
            joining.keySet().stream().map(member -> member + " joins the federation"),
            leaving.stream().map(member -> member + " leaves the federation"))
        .toList();
  }

  /** The most that any member takes. Who belongs to a federation is changed by hand. */
  public Activation activation() {
    return Stream.concat(
            members.values().stream().map(member -> member.plan().activation()),
            membership().stream().map(_ -> Activation.MANUAL))
        .max(Comparator.naturalOrder())
        .orElse(Activation.NONE);
  }

  public boolean canEndJobs() {
    return members.values().stream().anyMatch(member -> member.plan().canEndJobs());
  }

  /** Whether the change brings a fatal finding or an error. */
  public boolean bringsErrors() {
    return members.values().stream().anyMatch(member -> member.findings().brings(Severity.ERROR))
        || joining.values().stream().anyMatch(member -> member.report().has(Severity.ERROR));
  }
}
