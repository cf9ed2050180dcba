package dev.slurmloom.importing.plan;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.design.Design;
import dev.slurmloom.design.FileRole;
import dev.slurmloom.edit.Edit;
import dev.slurmloom.edit.settings.SettingEdits;
import dev.slurmloom.edit.topology.NewDesign;
import dev.slurmloom.release.Release;

/** The slurm.conf that imported or generated nodes go into when there is none. */
public final class MinimalDesign {
  public static final String CONTROLLER = "head";

  private MinimalDesign() {}

  /** It has no topology, so that nodes which get none still run jobs. */
  public static Design create(String clusterName, String controller, Release release) {
    Design fresh = NewDesign.create(clusterName, controller, release);
    Design bare =
        Design.EMPTY
            .with(fresh.file(FileRole.SLURM_CONF).orElseThrow())
            .withNotes(notes -> notes.withRelease(release));
    return SettingEdits.unset("TopologyPlugin").apply(bare, Cluster.resolve(bare, release));
  }

  /** Gives each CPU as much memory by default as the leanest node has for it. */
  public static Edit fitDefaultMemory() {
    return new Edit(
        "Set DefMemPerCPU",
        (design, cluster) -> {
          long least =
              cluster.nodes().types().keySet().stream()
                  .mapToLong(type -> type.usableMemory() / Math.max(1, type.cpus()))
                  .min()
                  .orElse(0);
          return (least > 0
                  ? SettingEdits.set("DefMemPerCPU", Long.toString(least))
                  : SettingEdits.unset("DefMemPerCPU")
                      .then(SettingEdits.set("SelectTypeParameters", "CR_Core")))
              .apply(design, cluster);
        });
  }
}
