package dev.slurmloom.rules.settings;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.settings.Settings;

/** The value that Slurm goes by, for the keys that it fills in from elsewhere. */
final class EffectiveSetting {
  private EffectiveSetting() {}

  /** Empty if the key is unset and nothing stands in for it. */
  static String of(Cluster cluster, String key) {
    Settings settings = cluster.settings();
    return switch (key) {
      case "SelectType" -> cluster.selectType();
      case "AccountingStorageType", "JobCompType" ->
          settings.text(key).or(() -> settings.text("DefaultStorageType")).orElse("");
      default -> settings.text(key).orElse("");
    };
  }
}
