package dev.slurmloom.workspace;

import static java.util.Objects.requireNonNull;

import dev.slurmloom.cluster.Servers;
import dev.slurmloom.cluster.Versions;
import dev.slurmloom.hostlist.Hostlist;
import dev.slurmloom.release.Compatibility;
import dev.slurmloom.release.Release;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.rules.versions.OtherRelease;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Moves a cluster's programs forward, in Slurm's order and never outside a window. */
final class UpgradePlanner {
  private final Snapshot snapshot;
  private final boolean hasSlurmdbd;
  private final SortedMap<Release, List<String>> slurmd = new TreeMap<>();
  private final SortedMap<Release, List<String>> commands = new TreeMap<>();
  private final List<Finding> known = new ArrayList<>();
  private Release slurmdbd;
  private Release slurmctld;

  UpgradePlanner(Snapshot snapshot) {
    Versions versions = snapshot.analysis().versions();
    this.snapshot = snapshot;
    this.hasSlurmdbd =
        versions.notes().slurmdbd().isPresent()
            || Servers.usesSlurmdbd(snapshot.cluster().settings());
    this.slurmdbd = versions.slurmdbd();
    this.slurmctld = versions.slurmctld();
    versions
        .slurmd()
        .forEach((release, nodes) -> slurmd.put(release, snapshot.cluster().nodes().names(nodes)));
    versions.commands().forEach((release, hosts) -> commands.put(release, hosts));
    Set<String> listed =
        commands.values().stream().flatMap(List::stream).collect(Collectors.toSet());
    List<String> unlisted =
        versions.notes().loginHosts().stream().filter(host -> !listed.contains(host)).toList();
    if (!unlisted.isEmpty() || commands.isEmpty()) {
      commands.merge(slurmctld, unlisted, UpgradePlanner::both);
    }
    known.addAll(findingsOn(slurmctld));
  }

  List<UpgradePlan.Stop> stopsTo(Release target) {
    List<UpgradePlan.Stop> stops = new ArrayList<>();
    while (oldest() != target) {
      stops.add(advanceTo(next(target)));
    }
    return List.copyOf(stops);
  }

  /** As far as the servers can go; but hosts that this would leave behind catch up first. */
  private Release next(Release target) {
    Release servers = slurmdbd.atLeast(slurmctld) ? slurmctld : slurmdbd;
    Release furthest = Compatibility.nextStop(servers, target);
    return Compatibility.accepts(furthest, oldest())
        ? furthest
        : Compatibility.nextStop(oldest(), servers);
  }

  private Release oldest() {
    return Stream.of(Set.of(slurmdbd), Set.of(slurmctld), slurmd.keySet(), commands.keySet())
        .flatMap(Set::stream)
        .min(Comparator.naturalOrder())
        .orElseThrow();
  }

  private UpgradePlan.Stop advanceTo(Release stop) {
    List<Finding> settings = List.of();
    List<String> steps = new ArrayList<>();
    if (!slurmdbd.atLeast(stop)) {
      if (hasSlurmdbd) {
        steps.add("Back up the database, and upgrade slurmdbd from " + slurmdbd + " to " + stop);
      }
      slurmdbd = stop;
    }
    if (!slurmctld.atLeast(stop)) {
      settings = OtherRelease.beyond(known, findingsOn(stop));
      known.addAll(settings);
      steps.add(
          "Back up StateSaveLocation, and upgrade slurmctld from " + slurmctld + " to " + stop);
      slurmctld = stop;
    }
    advance(slurmd, "slurmd", stop, steps);
    advance(commands, "the commands", stop, steps);
    return new UpgradePlan.Stop(stop, settings, List.copyOf(steps));
  }

  private static void advance(
      SortedMap<Release, List<String>> groups, String program, Release stop, List<String> steps) {
    for (Release from : List.copyOf(groups.headMap(stop).keySet())) {
      List<String> hosts = requireNonNull(groups.remove(from));
      steps.add(
          "Upgrade "
              + program
              + " on "
              + (hosts.isEmpty() ? "the login hosts" : Hostlist.fold(hosts))
              + " from "
              + from
              + " to "
              + stop);
      groups.merge(stop, hosts, UpgradePlanner::both);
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
