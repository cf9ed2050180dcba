package dev.slurmloom.rules.cgroup;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.design.DesignFile;
import dev.slurmloom.design.FileRole;
import dev.slurmloom.edit.Edit;
import dev.slurmloom.edit.settings.SettingEdits;
import dev.slurmloom.edit.splice.ConfPatch;
import dev.slurmloom.edit.splice.NewConfLine;
import java.util.List;
import java.util.stream.Collectors;

/** The two halves of confining jobs: a plugin in slurm.conf, and switches in cgroup.conf. */
final class Confinement {
  static final String PLUGIN = "task/cgroup";

  private Confinement() {}

  static boolean hasPlugin(Cluster cluster) {
    return cluster.settings().listsPlugin("TaskPlugin", PLUGIN);
  }

  /** Whether the site has said that its nodes use no cgroups. */
  static boolean isDisabled(Cluster cluster) {
    return cluster.cgroup().settings().text("CgroupPlugin").orElse("").equals("disabled");
  }

  static boolean killsOverMemory(Cluster cluster) {
    return cluster.settings().mentions("JobAcctGatherParams", "OverMemoryKill")
        && !cluster.settings().mentions("JobAcctGatherParams", "NoOverMemoryKill");
  }

  static Edit addPlugin(Cluster cluster) {
    return cluster.settings().listsPlugin("TaskPlugin", "task/none")
        ? SettingEdits.set("TaskPlugin", PLUGIN).named("Write TaskPlugin=" + PLUGIN)
        : SettingEdits.addOption("TaskPlugin", PLUGIN);
  }

  /** Switches keys on, in a cgroup.conf that is made if the design has none. */
  static Edit switchOn(List<String> keys) {
    return new Edit(
        "Write " + keys.stream().map(key -> key + "=yes").collect(Collectors.joining(", ")),
        (design, cluster) -> {
          DesignFile file =
              design
                  .file(FileRole.CGROUP_CONF)
                  .orElseGet(() -> DesignFile.of(FileRole.CGROUP_CONF, ""));
          ConfPatch patch = new ConfPatch(design.with(file));
          for (String key : keys) {
            cluster
                .cgroup()
                .settings()
                .pair(key)
                .ifPresentOrElse(
                    pair -> patch.setValue(pair, "yes"),
                    () -> patch.append(file.source(), NewConfLine.of(key, "yes")));
          }
          return patch.apply();
        });
  }
}
