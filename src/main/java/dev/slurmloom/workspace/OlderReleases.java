package dev.slurmloom.workspace;

import dev.slurmloom.release.Release;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.syntax.Limits;
import dev.slurmloom.syntax.Span;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What would stop slurmctld if the release that was assumed is too new. */
public final class OlderReleases {
  private static final Release OLDEST = Release.V22_05;

  /** A finding that is fatal on these releases, oldest first, and not on the assumed one. */
  public record Fatal(List<Release> releases, Finding finding) {
    /** Such as {@code 22.05 to 24.11}. */
    public String range() {
      return releases.size() == 1
          ? releases.getFirst().label()
          : releases.getFirst() + " to " + releases.getLast();
    }
  }

  private OlderReleases() {}

  /** Nothing unless the snapshot's release is assumed, or if no release holds so many nodes. */
  public static List<Fatal> fatalOn(Snapshot snapshot) {
    if (!snapshot.releaseAssumed() || snapshot.cluster().nodes().size() > Limits.SLURM_NODES) {
      return List.of();
    }
    Set<String> known = fatal(snapshot).map(OlderReleases::identity).collect(Collectors.toSet());
    Map<String, Fatal> found = new LinkedHashMap<>();
    for (Release release : Release.checked()) {
      if (release.atLeast(OLDEST) && !release.atLeast(snapshot.release())) {
        fatal(snapshot.on(release))
            .filter(finding -> !known.contains(identity(finding)))
            .forEach(
                finding ->
                    found.merge(
                        identity(finding),
                        new Fatal(List.of(release), finding),
                        (earlier, later) ->
                            new Fatal(
                                Stream.concat(earlier.releases.stream(), Stream.of(release))
                                    .distinct()
                                    .toList(),
                                later.finding)));
      }
    }
    return List.copyOf(found.values());
  }

  private static Stream<Finding> fatal(Snapshot snapshot) {
    return snapshot.report().findings().stream()
        .filter(finding -> finding.severity() == Severity.FATAL);
  }

  /** Not the message, which may name the release. */
  private static String identity(Finding finding) {
    Span span = finding.span();
    return finding.rule() + (span == null ? "" : span.file() + ":" + span.start());
  }
}
