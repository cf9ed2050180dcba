package dev.slurmloom.workspace.upgrade;

import static java.util.Objects.requireNonNull;

import dev.slurmloom.cluster.hosts.DaemonVersions;
import dev.slurmloom.cluster.partitions.Partition;
import dev.slurmloom.hostlist.Hostlist;
import dev.slurmloom.release.NumberNotation;
import dev.slurmloom.release.Release;
import dev.slurmloom.release.ReleaseCompatibility;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.rules.check.OtherRelease;
import dev.slurmloom.text.Words;
import dev.slurmloom.workspace.Snapshot;
import dev.slurmloom.workspace.open.ClusterSet;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.BinaryOperator;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** What one cluster's hosts run, part of the way through an upgrade. */
final class ClusterPrograms {
  private final String folder;
  private final Snapshot snapshot;
  private final SortedMap<Release, List<String>> slurmd = new TreeMap<>();
  private final SortedMap<Release, List<String>> commands = new TreeMap<>();
  private final List<Finding> known = new ArrayList<>();
  private final UpgradeFixes fixes;

  /** A job keeps the slurmstepd and srun that it started with, whatever is upgraded round it. */
  private final NavigableSet<Release> jobs = new TreeSet<>();

  private Release slurmctld;

  ClusterPrograms(ClusterSet.Member member) {
    folder = member.folder();
    snapshot = member.snapshot();
    DaemonVersions versions = snapshot.analysis().versions();
    slurmctld = versions.slurmctld();
    versions
        .slurmd()
        .forEach((release, nodes) -> slurmd.put(release, snapshot.cluster().nodes().names(nodes)));
    commands.putAll(versions.commands());
    List<String> unlisted = versions.notes().loginHostsWithoutRelease();
    if (!unlisted.isEmpty() || commands.isEmpty()) {
      commands.merge(slurmctld, unlisted, ClusterPrograms::both);
    }
    known.addAll(findingsOn(slurmctld));
    fixes = new UpgradeFixes(snapshot);
  }

  Release slurmctld() {
    return slurmctld;
  }

  Release oldest() {
    return Stream.concat(slurmd.keySet().stream(), commands.keySet().stream())
        .reduce(slurmctld, BinaryOperator.minBy(Comparator.naturalOrder()));
  }

  /** The step that lets those jobs end which a release cannot talk to, if there can be any. */
  Optional<String> waitBefore(Release stop) {
    jobs.addAll(slurmd.keySet());
    jobs.addAll(commands.keySet());
    SortedSet<Release> lost = jobs.headSet(ReleaseCompatibility.oldestFor(stop));
    if (lost.isEmpty()) {
      return Optional.empty();
    }
    String step =
        ("Wait until every job that started under %s has ended, since %s would kill it. %s."
                + " squeue -a -t R,S,CG -S S -O JobID,StartTime lists the oldest first: none may"
                + " have started before the last host left %s")
            .formatted(
                String.join(" or ", lost.stream().map(Release::label).toList()),
                stop,
                longestJob(),
                lost.last());
    lost.clear();
    return Optional.of(placed(step));
  }

  private String longestJob() {
    long minutes =
        snapshot.cluster().partitions().stream()
            .mapToLong(Partition::maxMinutes)
            .max()
            .orElse(NumberNotation.UNLIMITED);
    if (minutes == NumberNotation.UNLIMITED) {
      return "MaxTime sets no limit to that";
    }
    int hours = Math.clamp(Math.ceilDiv(minutes, 60), 1, Integer.MAX_VALUE);
    return "MaxTime allows up to "
        + (hours < 48 ? Words.count(hours, "hour") : Words.count(Math.ceilDiv(hours, 24), "day"));
  }

  private String placed(String sentence) {
    return folder.isEmpty() ? sentence : folder + ": " + sentence;
  }

  /** Brings whatever is older up to a release, and says what that takes. */
  void advanceTo(
      Release stop,
      Consumer<UpgradePlan.Setting> settings,
      Consumer<String> cautions,
      Consumer<String> steps) {
    Consumer<String> own = step -> steps.accept(placed(step));
    if (!slurmctld.atLeast(stop)) {
      List<Finding> fresh = OtherRelease.beyond(known, findingsOn(stop));
      known.addAll(fresh);
      fresh.forEach(
          finding ->
              settings.accept(
                  new UpgradePlan.Setting(folder, finding, fixes.options(finding, stop))));
      fixes.cautions(fresh, slurmctld, stop).forEach(caution -> cautions.accept(placed(caution)));
      own.accept(
          "Back up StateSaveLocation, and upgrade slurmctld from " + slurmctld + " to " + stop);
      slurmctld = stop;
    }
    advance(slurmd, "slurmd", stop, own);
    advance(commands, "the commands", stop, own);
  }

  private static void advance(
      SortedMap<Release, List<String>> groups,
      String program,
      Release stop,
      Consumer<String> steps) {
    for (Release from : List.copyOf(groups.headMap(stop).keySet())) {
      List<String> hosts = requireNonNull(groups.remove(from));
      steps.accept(
          "Upgrade "
              + program
              + " on "
              + (hosts.isEmpty() ? "the login hosts" : Hostlist.fold(hosts))
              + " from "
              + from
              + " to "
              + stop);
      groups.merge(stop, hosts, ClusterPrograms::both);
    }
  }

  private List<Finding> findingsOn(Release release) {
    return OtherRelease.findings(snapshot.design(), snapshot.cluster(), release).stream()
        .filter(finding -> finding.severity().atLeast(Severity.WARNING))
        .toList();
  }

  private static List<String> both(List<String> some, List<String> more) {
    return Stream.concat(some.stream(), more.stream()).toList();
  }
}
