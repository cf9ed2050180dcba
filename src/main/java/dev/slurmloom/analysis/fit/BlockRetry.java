package dev.slurmloom.analysis.fit;

import dev.slurmloom.analysis.fit.BlockAttempt.Member;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Sets nodes aside between Slurm's tries at placing a job. Each way tells whether to try again. */
final class BlockRetry {
  private final List<Member> left;
  private final int size;
  private final Set<Member> everTaken = new HashSet<>();
  private int mostCpus;
  private int threshold = 1;

  /** Nodes are removed from this very list. */
  BlockRetry(List<Member> left, int size) {
    this.left = left;
    this.size = size;
  }

  /** The newer way: of some nodes, the first with the fewest CPUs. */
  boolean dropFewestCpus(Predicate<Member> among) {
    return left.size() > size
        && left.stream()
            .filter(among)
            .min(Comparator.comparingInt(Member::cpus).thenComparingInt(Member::node))
            .map(left::remove)
            .orElse(false);
  }

  /**
   * The older way: a node that a try has taken counts as one CPU from then on. A threshold rises
   * until some node is at or below it, but never reaches the largest node. The first such node
   * goes, with every later one that is below the threshold.
   */
  boolean dropLeastNeeded(Predicate<Member> taken) {
    left.stream().filter(taken).forEach(everTaken::add);
    if (mostCpus == 0) {
      mostCpus = left.stream().mapToInt(this::cpus).max().orElse(0);
    }
    threshold = Math.max(threshold, left.stream().mapToInt(this::cpus).min().orElse(0));
    if (threshold >= mostCpus || left.size() <= size) {
      return false;
    }
    List<Member> low =
        left.stream()
            .filter(member -> cpus(member) <= threshold)
            .sorted(Comparator.comparingInt(Member::node))
            .toList();
    left.removeAll(
        low.stream()
            .filter(member -> member.equals(low.getFirst()) || cpus(member) < threshold)
            .limit(left.size() - size)
            .collect(Collectors.toSet()));
    return true;
  }

  private int cpus(Member member) {
    return everTaken.contains(member) ? 1 : member.cpus();
  }
}
