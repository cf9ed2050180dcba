package dev.slurmloom.export;

import dev.slurmloom.cluster.hosts.HostRole;
import dev.slurmloom.hostlist.Hostlist;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BinaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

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
  /** Where a configless slurmd links to the files that it has fetched. */
  private static final String CACHE = "/run/slurm/conf/";

  /** A host has one status. With a file missing and another stale, it is missing one. */
  public enum Status {
    CURRENT("current"),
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
    Set<String> strangers = new HashSet<>(answers.keySet());
    for (Manifest manifest : manifests) {
      // Hosts that gave one answer together are judged once.
      IdentityHashMap<HostReport.Answer, Map<List<?>, Verdict>> verdicts = new IdentityHashMap<>();
      boolean everyHostHasFiles = manifest.files().stream().anyMatch(Manifest.Item::neverServed);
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
        if (answer != null && (!host.files().isEmpty() || host.isServed())) {
          Verdict verdict =
              verdicts
                  .computeIfAbsent(answer, _ -> new HashMap<>())
                  .computeIfAbsent(
                      List.of(host.needs(), host.roles()), _ -> judge(manifest, host, answer));
          verdict
              .faults()
              .forEach(
                  fault -> details.computeIfAbsent(fault, _ -> new ArrayList<>()).add(host.name()));
          statuses.merge(
              host.name(), verdict.status(), BinaryOperator.maxBy(Comparator.naturalOrder()));
        } else if (host.takesPart() && (everyHostHasFiles || !host.files().isEmpty())) {
          statuses.put(host.name(), Status.SILENT);
        }
      }
    }
    SortedMap<Status, List<String>> hosts = new TreeMap<>();
    statuses.forEach(
        (name, status) -> hosts.computeIfAbsent(status, _ -> new ArrayList<>()).add(name));
    hosts.replaceAll((_, names) -> Hostlist.sort(names));
    return new Drift(hosts, details, Hostlist.sort(strangers));
  }

  private record Verdict(Status status, List<String> faults) {}

  private static Verdict judge(Manifest manifest, Manifest.Entry host, HostReport.Answer answer) {
    List<String> faults = new ArrayList<>();
    Map<String, String> hashes = answer.hashes();
    boolean missing = false;
    List<String> stale = new ArrayList<>();
    for (Manifest.Item file : manifest.installedOn(host)) {
      String found = hashes.getOrDefault(file.target(), hashes.get(file.path()));
      if (isUnread(found)) {
        missing = true;
        faults.add(file.path() + " is missing or unreadable");
      } else if (!file.sha256().equals(found)) {
        stale.add(file.path() + " differs");
      }
    }
    Set<String> harmless = new HashSet<>();
    for (Manifest.Item file : manifest.servedTo(host)) {
      harmless.add(file.sha256());
      String fetched = hashes.get(CACHE + file.path());
      // Commands fetch the files anew each time, so only slurmd must have a copy.
      if (isUnread(fetched) && host.roles().contains(HostRole.COMPUTE)) {
        missing = true;
        faults.add("the served " + file.path() + " has not been fetched");
      } else if (!isUnread(fetched) && !file.sha256().equals(fetched)) {
        stale.add("the served " + file.path() + " differs");
      }
    }
    for (String path : manifest.absentOn(host)) {
      String found =
          hashes.getOrDefault(path, hashes.get(path.substring(path.lastIndexOf('/') + 1)));
      if (found != null && !harmless.contains(found)) {
        stale.add(path + " is left over, and overrides the export");
      }
    }
    faults.addAll(stale);
    return new Verdict(
        missing ? Status.MISSING : stale.isEmpty() ? Status.CURRENT : Status.STALE, faults);
  }

  private static boolean isUnread(@Nullable String hash) {
    return hash == null || hash.equals(HostReport.Answer.DENIED);
  }

  public boolean isClean() {
    return hosts.keySet().stream().allMatch(Status.CURRENT::equals);
  }

  /** The clush command that gathers a report. With pdsh, {@code pdsh -w} takes the same words. */
  public static String gatherCommand(List<Manifest> manifests) {
    Set<String> hosts = new HashSet<>();
    Set<String> paths = new LinkedHashSet<>();
    for (Manifest manifest : manifests) {
      manifest.files().forEach(file -> paths.add(file.target()));
      paths.addAll(manifest.absent());
      Set<List<List<String>>> seen = new HashSet<>();
      for (Manifest.Entry host : manifest.hosts()) {
        if (host.takesPart() && Fleet.isPlain(host)) {
          hosts.add(host.hostname());
          if (seen.add(host.needs())) {
            manifest.servedTo(host).forEach(file -> paths.add(CACHE + file.path()));
          }
        }
      }
    }
    return "clush -b -w "
        + Scripts.quoted(Hostlist.fold(hosts))
        + " "
        + Scripts.quoted("sha256sum " + Scripts.quoted(paths.stream()) + " 2>&1; true");
  }
}
