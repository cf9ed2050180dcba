package dev.slurmloom.rules.check;

import dev.slurmloom.analysis.Analysis;
import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.design.Design;
import dev.slurmloom.design.DesignFile;
import dev.slurmloom.design.FileRole;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Report;
import dev.slurmloom.rules.Rule;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.rules.Subject;
import dev.slurmloom.rules.cgroup.CgroupRules;
import dev.slurmloom.rules.following.FollowingRules;
import dev.slurmloom.rules.gres.GresRules;
import dev.slurmloom.rules.imported.ImportRules;
import dev.slurmloom.rules.network.NetworkRules;
import dev.slurmloom.rules.nodes.NodeRules;
import dev.slurmloom.rules.resources.ResourceRules;
import dev.slurmloom.rules.settings.SettingsRules;
import dev.slurmloom.rules.topology.TopologyRules;
import dev.slurmloom.rules.versions.VersionRules;
import dev.slurmloom.text.Span;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** All rules, and running them. Each sub-package lists its own. */
public final class Rules {
  /** {@link SharedFiles} runs the other rules on other releases, so it stands in this package. */
  public static final List<Rule> OF_VERSIONS =
      Stream.concat(
              VersionRules.ALL.stream(), Stream.of(new SharedFiles(), new OldReleaseAssumed()))
          .toList();

  private static final List<Rule> ALL =
      Stream.of(
              SettingsRules.ALL,
              NodeRules.ALL,
              ResourceRules.ALL,
              GresRules.ALL,
              CgroupRules.ALL,
              TopologyRules.ALL,
              OF_VERSIONS,
              NetworkRules.ALL,
              FollowingRules.ALL,
              ImportRules.ALL)
          .flatMap(List::stream)
          .toList();

  private static final List<Rule> MAY_BE_FATAL = ALL.stream().filter(Rule::mayBeFatal).toList();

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
    return check(subject, ALL);
  }

  /** Only what stops slurmctld, for much less work. */
  public static List<Finding> fatal(Subject subject) {
    return check(subject, MAY_BE_FATAL).findings().stream()
        .filter(finding -> finding.severity() == Severity.FATAL)
        .toList();
  }

  private static Report check(Subject subject, List<Rule> rules) {
    FindingCollector found = new FindingCollector();
    ALL.stream().filter(Rule::disownsFile).forEach(rule -> rule.check(subject, found));
    if (found.findings().stream().noneMatch(finding -> finding.severity() == Severity.FATAL)) {
      Subject rest = withoutFilesOf(found.findings(), subject);
      rules.stream().filter(rule -> !rule.disownsFile()).forEach(rule -> rule.check(rest, found));
    }
    return report(found.findings(), subject.design());
  }

  /** Puts findings in order, masks their secrets, and sets apart those that the notes accept. */
  public static Report report(List<Finding> found, Design design) {
    List<Finding> standing = new ArrayList<>();
    List<Report.Accepted> accepted = new ArrayList<>();
    List<Finding> shown = shown(found);
    IdentityHashMap<Finding, String> reasons = Acceptances.reasons(shown, design.notes());
    for (Finding finding : shown) {
      Optional.ofNullable(reasons.get(finding))
          .ifPresentOrElse(
              reason -> accepted.add(new Report.Accepted(finding, reason)),
              () -> standing.add(finding));
    }
    return new Report(FoldedNotes.in(standing), List.copyOf(accepted), design.carriedPaths());
  }

  /** One rule's findings as a report has them, accepted or not. */
  static List<Finding> ofRule(String id, Subject subject) {
    FindingCollector found = new FindingCollector();
    byId(id).ifPresent(rule -> rule.check(subject, found));
    return shown(found.findings());
  }

  private static List<Finding> shown(List<Finding> found) {
    return found.stream().sorted(ORDER).map(SecretMask::applyTo).toList();
  }

  /**
   * Slurm starts despite these files, so it reads nothing of them, and the rest is checked alone.
   */
  private static Subject withoutFilesOf(List<Finding> disowning, Subject subject) {
    if (disowning.isEmpty()) {
      return subject;
    }
    Design design = subject.design();
    for (Finding finding : disowning) {
      DesignFile file =
          subject.design().file(Objects.requireNonNull(finding.span()).file()).orElseThrow();
      boolean readAsEmpty =
          finding.severity() == Severity.ERROR || file.role() == FileRole.INCLUDED;
      design = readAsEmpty ? design.with(file.withRaw("")) : design.without(file.path());
    }
    Cluster cluster = subject.cluster().after(design, subject.release());
    return new Subject(design, new Analysis(cluster, design.notes()), subject.releaseAssumed());
  }
}
