package dev.slurmloom.export.verify;

import dev.slurmloom.cluster.hosts.HostRole;
import dev.slurmloom.export.manifest.Manifest;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** One host's answer, judged against what the manifest wants there. */
final class HostVerdict {
  private final Manifest manifest;
  private final Manifest.Entry host;
  private final Map<String, String> hashes;
  private final List<String> details = new ArrayList<>();
  private Drift.Status status = Drift.Status.CURRENT;

  HostVerdict(Manifest manifest, Manifest.Entry host, HostReport.Answer answer) {
    this.manifest = manifest;
    this.host = host;
    this.hashes = answer.hashes();
    judgeInstalled();
    judgeServed();
    judgeLeftovers();
    if (hashes.keySet().stream().anyMatch(path -> path.matches("\\.slurmloom/.*/pending"))) {
      note(Drift.Status.STALE, "a rollout installed files, and has not activated them");
    }
    if (host.roles().contains(HostRole.COMPUTE) && answer.isStopped("slurmd")) {
      note(Drift.Status.STOPPED, "slurmd is not running");
    }
  }

  Drift.Status status() {
    return status;
  }

  List<String> details() {
    return details;
  }

  private void judgeInstalled() {
    for (Manifest.Item file : manifest.installedOn(host)) {
      String found = hashes.getOrDefault(file.target(), hashes.get(file.path()));
      if (isUnread(found)) {
        note(Drift.Status.MISSING, file.path() + " is missing or unreadable");
      } else if (!file.sha256().equals(found)) {
        note(Drift.Status.STALE, file.path() + " differs");
      }
    }
  }

  private void judgeServed() {
    for (Manifest.Item file : manifest.servedTo(host)) {
      String fetched = hashes.get(ReportCommand.CACHE + file.path());
      // Commands fetch the files anew each time, so only slurmd must have a copy.
      if (isUnread(fetched) && host.roles().contains(HostRole.COMPUTE)) {
        note(Drift.Status.MISSING, "the served " + file.path() + " has not been fetched");
      } else if (!isUnread(fetched) && !file.sha256().equals(fetched)) {
        note(Drift.Status.STALE, "the served " + file.path() + " differs");
      }
    }
  }

  private void judgeLeftovers() {
    List<String> served = manifest.servedTo(host).stream().map(Manifest.Item::sha256).toList();
    for (String path : manifest.absentOn(host)) {
      String found =
          hashes.getOrDefault(path, hashes.get(path.substring(path.lastIndexOf('/') + 1)));
      if (found != null && !served.contains(found)) {
        note(Drift.Status.STALE, path + " is left over, and overrides the export");
      }
    }
    Set<String> foreign = new TreeSet<>(manifest.foreignNames());
    foreign.retainAll(hashes.keySet());
    for (Manifest.Item file : manifest.leftBehind().files()) {
      if (file.sha256().equals(hashes.getOrDefault(file.target(), hashes.get(file.path())))) {
        note(Drift.Status.STALE, file.path() + " was dropped from the design, and is still there");
        foreign.remove(file.path());
      }
    }
    foreign.forEach(
        name -> note(Drift.Status.CURRENT, name + " is not in the design, and was not compared"));
  }

  private void note(Drift.Status found, String detail) {
    status = found.compareTo(status) > 0 ? found : status;
    details.add(detail);
  }

  private static boolean isUnread(@Nullable String hash) {
    return hash == null || hash.equals(HostReport.Answer.DENIED);
  }
}
