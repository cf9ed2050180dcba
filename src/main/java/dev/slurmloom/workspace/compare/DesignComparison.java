package dev.slurmloom.workspace.compare;

import dev.slurmloom.change.ChangePlan;
import dev.slurmloom.change.Configuration;
import dev.slurmloom.change.jobs.JobImpact;
import dev.slurmloom.design.Design;
import dev.slurmloom.design.DesignFile;
import dev.slurmloom.design.FileRole;
import dev.slurmloom.export.ExportSettings;
import dev.slurmloom.release.Release;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.rules.check.FindingChanges;
import dev.slurmloom.workspace.ReleaseChoice;
import dev.slurmloom.workspace.Snapshot;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * What going from one design to another means.
 *
 * @param changes a line each, with no full stop
 */
public record DesignComparison(
    Snapshot before,
    Snapshot after,
    List<String> changes,
    ChangePlan plan,
    FindingChanges findings) {
  /** Reads the earlier design on the release that it states, unless one was given for both. */
  public static DesignComparison since(Design before, Snapshot after) {
    Release release =
        after.fallback().assumed()
            ? before.notes().release().orElse(after.release())
            : after.release();
    return of(Snapshot.of(before, ReleaseChoice.given(release)), after);
  }

  /** An export keeps no notes but its release, and no cables, so all of those would seem new. */
  public static DesignComparison sinceExport(Design exported, Snapshot after) {
    Release release = exported.notes().release().orElse(after.release());
    Design before = exported.withNotes(_ -> after.design().notes().withRelease(release));
    return since(withCablesOf(after.design(), before), after);
  }

  /** Gives an export the cables of the design that it is compared with. */
  static Design withCablesOf(Design design, Design exported) {
    Design cabled = exported;
    for (FileRole role : List.of(FileRole.CABLES, FileRole.DEVICES)) {
      cabled = design.file(role).map(cabled::with).orElse(cabled);
    }
    return cabled;
  }

  public static DesignComparison of(Snapshot before, Snapshot after) {
    Configuration from = before.configuration();
    Configuration to = after.configuration();
    ChangePlan plan = ChangePlan.of(from, to, ExportSettings.everyHost(after.design().notes()));
    FindingChanges findings = FindingChanges.between(before.report(), after.report());
    Map<String, String> old = from.contents();
    Map<String, String> now = to.contents();
    List<String> cables =
        CableChanges.between(before.cluster().cabling(), after.cluster().cabling());
    if (old.equals(now)) {
      return new DesignComparison(before, after, cables, plan, findings);
    }
    List<String> changes = new ArrayList<>();
    new NodeChanges(before.cluster(), after.cluster(), changes::add).list();
    new SchedulingChanges(before.analysis(), after.analysis(), changes::add).list();
    for (FileRole role : FileRole.named()) {
      boolean compared =
          role == FileRole.SLURM_CONF
              || role == FileRole.TOPOLOGY_CONF
              || role == FileRole.TOPOLOGY_YAML;
      if (before.design().has(role) != after.design().has(role)) {
        changes.add(role.fileName() + (after.design().has(role) ? " is new" : " is gone"));
      } else if (!compared && !role.isCarried() && !from.meaning(role).equals(to.meaning(role))) {
        changes.add("The settings in " + role.fileName() + " change");
      }
    }
    Stream.of(before, after)
        .flatMap(snapshot -> snapshot.design().files().values().stream())
        .filter(DesignFile::isCarried)
        .filter(
            file ->
                !file.role().isNamed()
                    || (before.design().has(file.role()) && after.design().has(file.role())))
        .map(DesignFile::deployedPath)
        .distinct()
        .filter(path -> !Objects.equals(old.get(path), now.get(path)))
        .forEach(
            path ->
                changes.add(
                    path
                        + (!old.containsKey(path)
                            ? " is new"
                            : now.containsKey(path) ? " changes" : " is gone")));
    if (changes.isEmpty()) {
      List<String> files =
          Stream.concat(old.keySet().stream(), now.keySet().stream())
              .distinct()
              .filter(path -> !Objects.equals(old.get(path), now.get(path)))
              .toList();
      changes.add(
          "The text of "
              + String.join(", ", files)
              + " changes, but no node, link, partition or setting does");
    }
    changes.addAll(cables);
    return new DesignComparison(before, after, List.copyOf(changes), plan, findings);
  }

  /** What the change does to the jobs that squeue or sacct has listed. */
  public JobImpact impactOn(InputStream listing, String name) {
    return JobImpact.of(
        listing, name, before.analysis(), after.analysis(), plan, after.releaseAssumed());
  }

  /** What the change takes, in a few sentences. */
  public String summary() {
    return findings.brings(Severity.FATAL)
        ? plan.summary() + " But it brings a fatal finding, which must be mended first."
        : plan.summary();
  }

  /** What to do, in order; nothing while the change brings a fatal finding. */
  public List<String> steps() {
    return findings.brings(Severity.FATAL) ? List.of() : plan.steps();
  }
}
