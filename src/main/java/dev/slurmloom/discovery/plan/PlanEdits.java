package dev.slurmloom.discovery.plan;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.Topology;
import dev.slurmloom.design.FileRole;
import dev.slurmloom.edit.BlockEdits;
import dev.slurmloom.edit.Edit;
import dev.slurmloom.edit.FabricEdits;
import dev.slurmloom.release.Behaviour;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Writes a plan into a design, in whichever form the design keeps its topology. */
public final class PlanEdits {
  private PlanEdits() {}

  /**
   * Replaces the topology and switches it on. Of several in a topology.yaml it takes the default if
   * that is of the plan's kind, else the first that is, else the default.
   */
  public static Edit replace(TopologyPlan plan) {
    return new Edit(
        "Replace the topology",
        (design, cluster) -> {
          Topology old = alike(cluster, plan).orElse(cluster.topologies().standard());
          if (cluster.topologies().source() == FileRole.TOPOLOGY_YAML
              && cluster.release().has(Behaviour.TOPOLOGY_YAML)) {
            return (old.entry().isPresent()
                    ? FabricEdits.replaceInYaml(old.name(), plan.kind(), plan::yaml)
                    : FabricEdits.replaceYaml(
                        "- topology: default\n  cluster_default: true\n  "
                            + plan.yaml("  ")
                            + "\n"))
                .apply(design, cluster);
          }
          // BlockSizes is not known to every release that has blocks.
          Edit write =
              FabricEdits.replaceConf(
                  plan.kind(), new TopologyPlan(plan.kind(), plan.units(), List.of()).conf());
          return (plan.blockSizes().isEmpty()
                  ? write
                  : write.then(BlockEdits.setSizes(Topology.DEFAULT_NAME, plan.blockSizes())))
              .apply(design, cluster);
        });
  }

  /** Adds the plan's units to a topology of its kind. */
  public static Edit add(TopologyPlan plan, String topology) {
    Map<String, List<String>> leaves = new LinkedHashMap<>();
    Map<String, List<String>> parents = new LinkedHashMap<>();
    for (PlannedUnit unit : plan.units()) {
      if (unit.children().isEmpty()) {
        leaves.put(unit.name(), unit.nodes());
      } else {
        parents.put(unit.name(), unit.children());
      }
    }
    return FabricEdits.addAll(topology, leaves, parents);
  }

  /** The default topology if it is of the plan's kind, else the first that is. */
  public static Optional<Topology> alike(Cluster cluster, TopologyPlan plan) {
    return Stream.concat(
            Stream.of(cluster.topologies().standard()), cluster.topologies().all().stream())
        .filter(topology -> topology.kind() == plan.kind())
        .findFirst();
  }
}
