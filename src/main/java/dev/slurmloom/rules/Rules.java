package dev.slurmloom.rules;

import dev.slurmloom.rules.topology.TopologyRules;
import dev.slurmloom.syntax.Span;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** All rules, and running them. Each sub-package lists its own. */
public final class Rules {
  private static final List<Rule> ALL = Stream.of(TopologyRules.ALL).flatMap(List::stream).toList();

  private static final Comparator<Finding> ORDER =
      Comparator.comparing(Finding::severity)
          .thenComparing(
              Finding::span,
              Comparator.nullsLast(Comparator.comparing(Span::file).thenComparingInt(Span::start)));

  private Rules() {}

  public static List<Rule> all() {
    return ALL;
  }

  public static Optional<Rule> byId(String id) {
    return ALL.stream().filter(rule -> rule.id().equals(id)).findFirst();
  }

  public static Report check(Subject subject) {
    List<Finding> found = new ArrayList<>();
    ALL.forEach(rule -> rule.check(subject, found::add));
    found.sort(ORDER);
    List<Finding> standing = new ArrayList<>();
    List<Report.Accepted> accepted = new ArrayList<>();
    for (Finding finding : found) {
      Acceptances.reason(subject.design().notes(), finding)
          .ifPresentOrElse(
              reason -> accepted.add(new Report.Accepted(finding, reason)),
              () -> standing.add(finding));
    }
    return new Report(List.copyOf(standing), List.copyOf(accepted));
  }
}
