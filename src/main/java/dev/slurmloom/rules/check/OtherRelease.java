package dev.slurmloom.rules.check;

import dev.slurmloom.analysis.Analysis;
import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.design.Design;
import dev.slurmloom.design.notes.ReleaseNotes;
import dev.slurmloom.release.Release;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.rules.Subject;
import dev.slurmloom.text.Span;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A design's files as they would fare if every host ran some other release. */
public final class OtherRelease {
  /** What makes a finding the same one on another release. */
  public record Identity(String rule, Severity severity, @Nullable Span span) {
    public Identity(Finding finding) {
      this(finding.rule(), finding.severity(), finding.span());
    }
  }

  private OtherRelease() {}

  public static List<Finding> findings(Design design, Cluster cluster, Release release) {
    return Rules.check(subject(design, cluster, release)).findings();
  }

  public static List<Finding> fatal(Design design, Cluster cluster, Release release) {
    return Rules.fatal(subject(design, cluster, release));
  }

  static Subject subject(Design design, Cluster cluster, Release release) {
    Design uniform = design.withNotes(notes -> notes.withVersions(_ -> ReleaseNotes.EMPTY));
    return new Subject(uniform, new Analysis(cluster.after(uniform, release), uniform.notes()));
  }

  /** The findings that are not among the known ones. Wording may differ from release to release. */
  public static List<Finding> beyond(List<Finding> known, List<Finding> findings) {
    Set<Identity> seen = known.stream().map(Identity::new).collect(Collectors.toSet());
    return findings.stream().filter(finding -> !seen.contains(new Identity(finding))).toList();
  }
}
