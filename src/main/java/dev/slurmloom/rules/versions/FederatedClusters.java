package dev.slurmloom.rules.versions;

import dev.slurmloom.analysis.Analysis;
import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.hosts.DaemonVersions;
import dev.slurmloom.cluster.hosts.Servers;
import dev.slurmloom.cluster.settings.Settings;
import dev.slurmloom.release.Release;
import dev.slurmloom.release.ReleaseCompatibility;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.FindingTarget;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * The clusters of a federation, as the rules look at them.
 *
 * @param statedSlurmdbd the release that the federation's own slurmloom.json gives slurmdbd
 */
public record FederatedClusters(String name, Optional<Release> statedSlurmdbd, List<Sibling> all) {
  /** A member, known by its folder, which unlike its ClusterName is sure to be unique. */
  public record Sibling(String folder, Analysis analysis) {
    public Cluster cluster() {
      return analysis.cluster();
    }
  }

  /**
   * A finding on the federation.
   *
   * @param folder the member that it is about, and that its fixes edit; empty if there is none
   */
  public record Fault(String folder, Finding finding) {}

  /**
   * As the federation states it; else the newest that a member states, or that a controller runs.
   */
  public Optional<Release> slurmdbd() {
    return statedSlurmdbd
        .or(
            () ->
                all.stream()
                    .flatMap(member -> member.analysis().versions().notes().slurmdbd().stream())
                    .max(Comparator.naturalOrder()))
        .or(
            () ->
                all.stream()
                    .map(member -> member.cluster().controllerRelease())
                    .max(Comparator.naturalOrder()));
  }

  /** The slurmdbd that most members use, as host and port. */
  public Optional<String> database() {
    List<String> used = all.stream().flatMap(member -> databaseOf(member).stream()).toList();
    return used.stream()
        .max(Comparator.comparingInt(database -> Collections.frequency(used, database)));
  }

  public static Optional<String> databaseOf(Sibling member) {
    Settings settings = member.cluster().settings();
    long port = settings.number("AccountingStoragePort").orElse(6819);
    return Servers.databases(settings).stream()
        .findFirst()
        .map(host -> host.name().toLowerCase(Locale.ROOT) + ":" + port);
  }

  /** Worst first. What a member's own check finds is not repeated. */
  public List<Fault> check() {
    List<Fault> faults = new ArrayList<>();
    VersionRules.OF_FEDERATIONS.forEach(rule -> rule.check(this, faults::add));
    for (Sibling member : all) {
      Release slurmdbd = slurmdbd().orElseThrow();
      DaemonVersions own = member.analysis().versions();
      for (DaemonClient client : DaemonClient.ofSlurmdbd(own, slurmdbd)) {
        boolean foundAlready = !ReleaseCompatibility.accepts(own.slurmdbd(), client.release());
        if (!foundAlready) {
          new VersionOrder()
              .of(client)
              .or(() -> new VersionWindow().of(client))
              .ifPresent(
                  finding -> faults.add(new Fault(member.folder(), ofFederation(member, finding))));
        }
      }
    }
    faults.sort(Comparator.comparing(fault -> fault.finding().severity()));
    return List.copyOf(faults);
  }

  /** With no fix: slurmdbd's release is not the member's to change. */
  private static Finding ofFederation(Sibling member, Finding finding) {
    return new Finding(
        finding.rule(),
        finding.severity(),
        "In " + member.folder() + ", " + finding.message(),
        finding.consequence(),
        null,
        FindingTarget.NOTHING,
        List.of());
  }
}
