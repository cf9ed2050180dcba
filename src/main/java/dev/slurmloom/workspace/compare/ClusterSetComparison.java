package dev.slurmloom.workspace.compare;

import dev.slurmloom.change.Activation;
import dev.slurmloom.change.jobs.JobImpact;
import dev.slurmloom.disk.Disk;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.syntax.InputException;
import dev.slurmloom.syntax.Limits;
import dev.slurmloom.workspace.Snapshot;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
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

  /** Whether it can cost jobs: one of those listed or, with no listing, any. */
  public boolean mayCostJobs(Optional<JobImpact> listed) {
    return listed.map(jobs -> jobs.mayCostJobs(canEndJobs())).orElse(canEndJobs());
  }

  /** What the change does to the jobs in a file of squeue's or sacct's; - is standard input. */
  public JobImpact impactOn(Path file) {
    DesignComparison comparison = members.get("");
    if (comparison == null) {
      throw new InputException("--jobs takes the jobs of one cluster; name a member's folder.");
    }
    if (file.toString().equals("-")) {
      return comparison.impactOn(System.in, "standard input");
    }
    try (InputStream in = Files.newInputStream(file)) {
      if (Files.size(file) > Limits.JOB_LISTING_BYTES) {
        throw new InputException(
            file
                + ": the listing is over the limit of "
                + (Limits.JOB_LISTING_BYTES >> 30)
                + " GiB.");
      }
      return comparison.impactOn(in, file.toString());
    } catch (IOException e) {
      throw new InputException(file + ": cannot be read: " + Disk.reason(e), e);
    }
  }
}
