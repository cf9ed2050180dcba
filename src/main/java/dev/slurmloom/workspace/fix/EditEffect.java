package dev.slurmloom.workspace.fix;

import dev.slurmloom.rules.Finding;
import dev.slurmloom.workspace.Snapshot;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * What an edit does to the findings and to the largest jobs.
 *
 * @param added findings of a rule and severity that has more of them than before
 * @param resolved likewise, where it has fewer
 */
public record EditEffect(List<Finding> added, List<Finding> resolved, List<JobChange> jobs) {
  /** A partition whose largest -N changes. */
  public record JobChange(String partition, int before, int after) {
    @Override
    public String toString() {
      return "Partition " + partition + ": largest job -N " + before + " becomes -N " + after;
    }
  }

  public static EditEffect between(Snapshot before, Snapshot after) {
    Map<String, Integer> later = largestJobs(after);
    List<JobChange> jobs = new ArrayList<>();
    largestJobs(before)
        .forEach(
            (name, was) -> {
              int now = later.getOrDefault(name, was);
              if (now != was) {
                jobs.add(new JobChange(name, was, now));
              }
            });
    return new EditEffect(surplus(after, before), surplus(before, after), jobs);
  }

  private static Map<String, Integer> largestJobs(Snapshot snapshot) {
    Map<String, Integer> jobs = new LinkedHashMap<>();
    snapshot
        .cluster()
        .partitions()
        .forEach(
            partition ->
                jobs.putIfAbsent(partition.name(), snapshot.analysis().largestJob(partition)));
    return jobs;
  }

  private static List<Finding> surplus(Snapshot more, Snapshot fewer) {
    Map<String, List<Finding>> others = byKind(fewer);
    List<Finding> surplus = new ArrayList<>();
    byKind(more)
        .forEach(
            (kind, findings) -> {
              List<Finding> known = others.getOrDefault(kind, List.of());
              Set<String> messages =
                  known.stream().map(Finding::message).collect(Collectors.toSet());
              findings.stream()
                  .sorted(Comparator.comparing(finding -> messages.contains(finding.message())))
                  .limit(Math.max(0, findings.size() - known.size()))
                  .forEach(surplus::add);
            });
    return surplus;
  }

  private static Map<String, List<Finding>> byKind(Snapshot snapshot) {
    return snapshot.report().findings().stream()
        .collect(
            Collectors.groupingBy(
                finding -> finding.severity() + finding.rule(),
                LinkedHashMap::new,
                Collectors.toList()));
  }
}
