package dev.slurmloom.rules.settings;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.release.KeyCatalog;
import dev.slurmloom.release.KeyScope;

/** Tells rules on what a setting means when its true value may be out of sight. */
public final class HiddenSettings {
  private HiddenSettings() {}

  /** Whether a key of slurm.conf may be misspelt, refused, or set in an include that is missing. */
  public static boolean inSlurmConf(Cluster cluster, String key) {
    ConfFiles files = ConfFiles.slurmConf(cluster);
    return files.mayHide(key) || files.refuses(key);
  }

  /** The same for a key of cgroup.conf. */
  public static boolean inCgroupConf(Cluster cluster, String key) {
    return new ConfFiles(cluster, KeyScope.CGROUP, cluster.cgroup().walk(), true).mayHide(key)
        || cluster
            .cgroup()
            .settings()
            .text(key)
            .flatMap(value -> KeyCatalog.refusal(KeyScope.CGROUP, key, value, cluster.release()))
            .isPresent();
  }
}
