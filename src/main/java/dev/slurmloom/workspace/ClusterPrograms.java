package dev.slurmloom.workspace;

import static java.util.Objects.requireNonNull;

import dev.slurmloom.cluster.Versions;
import dev.slurmloom.hostlist.Hostlist;
import dev.slurmloom.release.Release;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.rules.versions.OtherRelease;
import dev.slurmloom.rules.versions.Siblings;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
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
  private Release slurmctld;

  ClusterPrograms(ClusterSet.Member member) {
    folder = member.folder();
    snapshot = member.snapshot();
    Versions versions = snapshot.analysis().versions();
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
  }

  Release slurmctld() {
    return slurmctld;
  }

  Release oldest() {
    return Stream.concat(slurmd.keySet().stream(), commands.keySet().stream())
        .reduce(slurmctld, BinaryOperator.minBy(Comparator.naturalOrder()));
  }

  /** Brings whatever is older up to a release, and says what that takes. */
  void advanceTo(Release stop, Consumer<Siblings.Fault> settings, Consumer<String> steps) {
    Consumer<String> own = step -> steps.accept(folder.isEmpty() ? step : folder + ": " + step);
    if (!slurmctld.atLeast(stop)) {
      List<Finding> fresh = OtherRelease.beyond(known, findingsOn(stop));
      known.addAll(fresh);
      fresh.forEach(finding -> settings.accept(new Siblings.Fault(folder, finding)));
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
