package dev.slurmloom.rules.settings;

import dev.slurmloom.cluster.topology.TopologyKind;
import dev.slurmloom.design.Design;
import dev.slurmloom.design.FileRole;
import dev.slurmloom.design.IncludeWalk;
import dev.slurmloom.release.Behaviour;
import dev.slurmloom.release.KeyCatalog;
import dev.slurmloom.release.KeyScope;
import dev.slurmloom.release.KeyStatus;
import dev.slurmloom.release.Release;
import dev.slurmloom.release.ValueFault;
import dev.slurmloom.release.ValueJudge;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** How well a release suits the keys and plugins that a design uses. */
public final class ReleaseFit {
  private ReleaseFit() {}

  /**
   * The number of settings that the release refuses because it does not have them, yet or any more.
   * A topology in a form that it cannot read counts as one.
   */
  public static int misfits(Design design, Release release) {
    List<ConfFileScan> scans =
        new ArrayList<>(scans(design, FileRole.SLURM_CONF, KeyScope.GLOBAL, release));
    boolean yaml = design.has(FileRole.TOPOLOGY_YAML);
    boolean yamlRules = yaml && release.has(Behaviour.TOPOLOGY_YAML);
    if (!yamlRules
        && (scans.isEmpty()
            || scans.stream()
                .flatMap(scan -> scan.uses.stream())
                .anyMatch(ReleaseFit::readsTopologyConf))) {
      scans.addAll(scans(design, FileRole.TOPOLOGY_CONF, KeyScope.TOPOLOGY, release));
    }
    Set<String> misfits = new HashSet<>();
    for (ConfFileScan scan : scans) {
      scan.uses.stream()
          .filter(use -> use.is(KeyStatus.TOO_NEW, release) || isGone(use, release))
          .forEach(use -> misfits.add(use.id()));
      scan.badValues(release).stream()
          .filter(
              bad ->
                  bad.fault().stopsDaemon()
                      && bad.fault().isDated()
                      && !(yamlRules && bad.pair().is("TopologyPlugin")))
          .forEach(bad -> misfits.add(bad.key().name()));
    }
    return misfits.size() + (yaml && !yamlRules && !design.has(FileRole.TOPOLOGY_CONF) ? 1 : 0);
  }

  /** Whether the key is removed, or defunct and refused with this value, as FastSchedule=0 is. */
  static boolean isGone(KeyUse use, Release release) {
    return use.is(KeyStatus.REMOVED, release)
        || (use.is(KeyStatus.DEFUNCT, release)
            && ValueJudge.fault(use.known(), use.pairs().getLast().value(), release)
                .filter(ValueFault::stopsDaemon)
                .isPresent());
  }

  /** False on a kind of line that the release lacks, where the line's first key is the mistake. */
  static boolean standsInKnownRecord(KeyUse use, KeyScope top, Release release) {
    return use.scope()
        .recordKey()
        .flatMap(record -> KeyCatalog.find(top, record))
        .map(record -> record.status(release).accepted())
        .orElse(true);
  }

  private static boolean readsTopologyConf(KeyUse use) {
    return use.first().is("TopologyPlugin")
        && TopologyKind.inConf().stream()
            .anyMatch(kind -> use.pairs().getLast().value().endsWith(kind.plugin()));
  }

  private static List<ConfFileScan> scans(
      Design design, FileRole role, KeyScope top, Release release) {
    return IncludeWalk.from(role, design, release).files().stream()
        .map(file -> ConfFileScan.of(file, top))
        .toList();
  }
}
