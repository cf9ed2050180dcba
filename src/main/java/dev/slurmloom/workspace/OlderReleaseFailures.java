package dev.slurmloom.workspace;

import static java.util.stream.Collectors.toMap;

import dev.slurmloom.release.Release;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.check.OtherRelease;
import dev.slurmloom.syntax.Limits;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** What would stop slurmctld if the release that was assumed is too new. */
public final class OlderReleaseFailures {
  private static final Release OLDEST = Release.V22_05;

  /** A finding that is fatal on these releases, oldest first, and not on the assumed one. */
  public record Fatal(List<Release> releases, Finding finding) {
    /** Such as {@code 22.05 to 24.11}. */
    public String range() {
      return releases.size() == 1
          ? releases.getFirst().label()
          : releases.getFirst() + " to " + releases.getLast();
    }

    private Fatal and(Fatal later) {
      return new Fatal(
          Stream.concat(releases.stream(), later.releases.stream()).distinct().toList(),
          later.finding);
    }
  }

  private OlderReleaseFailures() {}

  /** Nothing unless the snapshot's release is assumed, or if no release holds so many nodes. */
  public static List<Fatal> fatalOn(Snapshot snapshot) {
    if (!snapshot.releaseAssumed() || snapshot.cluster().nodes().size() > Limits.SLURM_NODES) {
      return List.of();
    }
    Map<Release, List<Finding>> byRelease =
        Release.checked().parallelStream()
            .filter(release -> release.atLeast(OLDEST) && !release.atLeast(snapshot.release()))
            .collect(
                toMap(
                    release -> release,
                    release -> OtherRelease.fatal(snapshot.design(), snapshot.cluster(), release)));
    Map<OtherRelease.Identity, Fatal> found = new LinkedHashMap<>();
    new TreeMap<>(byRelease)
        .forEach(
            (release, fatal) -> {
              for (Finding finding : OtherRelease.beyond(snapshot.report().findings(), fatal)) {
                found.merge(
                    new OtherRelease.Identity(finding),
                    new Fatal(List.of(release), finding),
                    Fatal::and);
              }
            });
    return List.copyOf(found.values());
  }
}
