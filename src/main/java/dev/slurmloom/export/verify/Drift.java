package dev.slurmloom.export.verify;

import static java.util.Objects.requireNonNull;

import dev.slurmloom.cluster.hosts.HostRole;
import dev.slurmloom.export.manifest.Manifest;
import dev.slurmloom.hostlist.Hostlist;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.BinaryOperator;
import java.util.stream.Stream;

/**
 * How the hosts' files compare with an export.
 *
 * @param hosts names by status; no list is empty
 * @param details for each thing that is wrong, such as {@code slurm.conf differs}, the hosts
 *     concerned
 * @param strangers hosts that answered and that no manifest lists
 */
public record Drift(
    SortedMap<Status, List<String>> hosts,
    SortedMap<String, List<String>> details,
    List<String> strangers) {
  private static final BinaryOperator<Status> WORSE =
      BinaryOperator.maxBy(Comparator.naturalOrder());

  /** A host has one status. Where several apply, it has the last. */
  public enum Status {
    CURRENT("current"),
    STOPPED("daemon not running"),
    STALE("stale"),
    MISSING("missing a file"),
    SILENT("silent");

    private final String label;

    Status(String label) {
      this.label = label;
    }

    public String label() {
      return label;
    }
  }

  public static Drift of(List<Manifest> manifests, HostReport report) {
    Map<String, Status> statuses = new HashMap<>();
    SortedMap<String, List<String>> details = new TreeMap<>();
    Map<String, HostReport.Answer> answers = report.answers();
    Map<String, String> byShortName = new HashMap<>();
    answers.keySet().stream()
        .sorted()
        .filter(name -> name.matches("\\D.*\\..*"))
        .forEach(name -> byShortName.putIfAbsent(name.substring(0, name.indexOf('.')), name));
    BiConsumer<String, String> note =
        (detail, host) -> details.computeIfAbsent(detail, _ -> new ArrayList<>()).add(host);
    Set<String> strangers = new HashSet<>(answers.keySet());
    for (Manifest manifest : manifests) {
      // Hosts that gave one answer together are judged once.
      IdentityHashMap<HostReport.Answer, Map<List<?>, HostVerdict>> verdicts =
          new IdentityHashMap<>();
      boolean everyHostHasFiles = manifest.files().stream().anyMatch(Manifest.Item::neverServed);
      Map<String, Boolean> stoppedControllers = new TreeMap<>();
      for (Manifest.Entry host : manifest.hosts()) {
        List<String> names =
            Stream.of(
                    host.name(),
                    host.hostname(),
                    host.address(),
                    byShortName.getOrDefault(host.hostname(), ""))
                .filter(answers::containsKey)
                .toList();
        names.forEach(strangers::remove);
        HostReport.Answer answer = names.isEmpty() ? null : answers.get(names.getFirst());
        if (answer != null && host.roles().contains(HostRole.CONTROLLER)) {
          stoppedControllers.put(host.name(), answer.isStopped("slurmctld"));
        }
        if (answer != null && (!host.files().isEmpty() || host.isServed())) {
          HostVerdict verdict =
              verdicts
                  .computeIfAbsent(answer, _ -> new HashMap<>())
                  .computeIfAbsent(
                      List.of(host.needs(), host.roles()),
                      _ -> new HostVerdict(manifest, host, answer));
          statuses.merge(host.name(), verdict.status(), WORSE);
          verdict.details().forEach(detail -> note.accept(detail, host.name()));
        } else if (host.takesPart() && (everyHostHasFiles || !host.files().isEmpty())) {
          statuses.put(host.name(), Status.SILENT);
        }
      }
      // A standby may well be stopped.
      if (!stoppedControllers.containsValue(false)) {
        for (String host : stoppedControllers.keySet()) {
          statuses.merge(host, Status.STOPPED, WORSE);
          note.accept("slurmctld is not running", host);
        }
      }
      for (String former : manifest.leftBehind().controllers()) {
        strangers.remove(former);
        if (answers.containsKey(former)
            && requireNonNull(answers.get(former)).isRunning("slurmctld")) {
          statuses.merge(former, Status.STALE, WORSE);
          note.accept("slurmctld still runs on a former controller", former);
        }
      }
    }
    SortedMap<Status, List<String>> hosts = new TreeMap<>();
    statuses.forEach(
        (name, status) -> hosts.computeIfAbsent(status, _ -> new ArrayList<>()).add(name));
    hosts.replaceAll((_, names) -> Hostlist.sort(names));
    return new Drift(hosts, details, Hostlist.sort(strangers));
  }

  public boolean isClean() {
    return hosts.keySet().stream().allMatch(Status.CURRENT::equals);
  }
}
