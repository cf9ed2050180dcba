package dev.slurmloom.importing.plan;

import dev.slurmloom.analysis.memory.MemoryPlan;
import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.design.Design;
import dev.slurmloom.design.FileRole;
import dev.slurmloom.edit.Edit;
import dev.slurmloom.edit.settings.SettingEdits;
import dev.slurmloom.edit.topology.NewDesign;
import dev.slurmloom.release.Release;
import java.util.List;
import java.util.Map;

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

  /**
   * Gives each CPU as much memory by default as the leanest nodes have for it, a few odd ones
   * aside.
   */
  public static Edit fitDefaultMemory() {
    return new Edit(
        "Set DefMemPerCPU",
        (design, cluster) -> {
          List<MemoryPlan> plans = MemoryPlan.all(cluster);
          NodeSet usual =
              NodeSet.unionOf(
                  plans.stream()
                      .map(plan -> plan.partition().nodes().minus(plan.oddNodes()))
                      .toList());
          NodeSet odd =
              NodeSet.unionOf(plans.stream().map(MemoryPlan::oddNodes).toList()).minus(usual);
          long least =
              cluster.nodes().byHardware().entrySet().stream()
                  .filter(each -> !odd.containsAll(each.getValue()))
                  .map(Map.Entry::getKey)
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
