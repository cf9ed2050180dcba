package dev.slurmloom.importing.plan;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.topology.Topology;
import dev.slurmloom.cluster.topology.TopologyKind;
import dev.slurmloom.design.Design;
import dev.slurmloom.design.FileRole;
import dev.slurmloom.edit.Edit;
import dev.slurmloom.edit.settings.SettingEdits;
import dev.slurmloom.edit.splice.YamlText;
import dev.slurmloom.edit.topology.FabricEdits;
import dev.slurmloom.edit.topology.TopologyEdits;
import dev.slurmloom.release.Behaviour;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Writes a plan into a design, in whichever form the design keeps its topology. */
public final class PlanEdits {
  private PlanEdits() {}

  /**
   * Replaces the topology and switches it on. Of several in a topology.yaml it takes the default if
   * that is of the plan's kind, else the first that is, else the default.
   */
  public static Edit replace(TopologyPlan plan) {
    return Edit.planned(
        "Replace the topology",
        cluster ->
            List.of(
                replace(
                    plan, alike(cluster, plan).orElse(cluster.topologies().standard()).name())));
  }

  /** Has slurm.conf name the plugin that reads topology.conf. */
  static Edit switchOn(TopologyKind kind) {
    return Edit.planned(
        "Switch the topology on",
        cluster ->
            cluster.hasSlurmConf()
                    && cluster.topologies().source() == FileRole.TOPOLOGY_CONF
                    && cluster.topologies().plugin() != kind
                ? List.of(SettingEdits.set("TopologyPlugin", "topology/" + kind.plugin()))
                : List.of());
  }

  static Edit replace(TopologyPlan plan, String topology) {
    return new Edit(
        "Replace the topology",
        (design, cluster) -> replacement(plan, topology, cluster).apply(design, cluster));
  }

  private static Edit replacement(TopologyPlan plan, String topology, Cluster cluster) {
    if (cluster.topologies().source() != FileRole.TOPOLOGY_YAML
        || !cluster.release().has(Behaviour.TOPOLOGY_YAML)) {
      return FabricEdits.replaceConf(plan.kind(), plan.conf(cluster.release()));
    }
    Topology old = cluster.topologies().named(topology).orElse(cluster.topologies().standard());
    if (old.entry().isPresent()) {
      return FabricEdits.replaceInYaml(old.name(), plan.kind(), plan.yaml());
    }
    Map<String, Object> entry =
        YamlText.map(
            "topology",
            Topology.DEFAULT_NAME,
            "cluster_default",
            true,
            plan.kind().plugin(),
            plan.yaml());
    return FabricEdits.replaceYaml(String.join("\n", YamlText.item(entry)) + "\n");
  }

  /** Once a plan is written, gives the islands of some of its units their fabric kind. */
  public static Edit label(TopologyPlan plan, Collection<String> units, String kind) {
    return new Edit(
        "Set the fabric kind",
        (design, cluster) -> {
          String topology = alike(cluster, plan).orElseThrow().name();
          Design labelled = design;
          for (String unit : units) {
            labelled =
                TopologyEdits.setFabricKind(topology, List.of(unit), kind).apply(labelled, cluster);
          }
          return labelled;
        });
  }

  /** Adds the plan's units to a topology of its kind. */
  public static Edit add(TopologyPlan plan, String topology) {
    Map<String, List<String>> leaves = new LinkedHashMap<>();
    Map<String, List<String>> parents = new LinkedHashMap<>();
    for (PlanUnit unit : plan.units()) {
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
    return cluster
        .topologies()
        .defaultFirst()
        .filter(topology -> topology.kind() == plan.kind())
        .findFirst();
  }
}
