package dev.slurmloom.edit.partitions;

import dev.slurmloom.analysis.Analysis;
import dev.slurmloom.analysis.islands.Island;
import dev.slurmloom.analysis.memory.MemoryAmount;
import dev.slurmloom.analysis.memory.MemoryPlan;
import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.nodes.Hardware;
import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.cluster.partitions.Partition;
import dev.slurmloom.design.Design;
import dev.slurmloom.edit.Edit;
import dev.slurmloom.edit.EditRefused;
import dev.slurmloom.edit.splice.ConfPatch;
import dev.slurmloom.edit.splice.NewConfLine;
import dev.slurmloom.edit.splice.NewNames;
import dev.slurmloom.syntax.Pair;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Makes several partitions of one. The new ones take its settings, but are never the default. */
public final class PartitionSplits {
  private PartitionSplits() {}

  /** The partition keeps its fullest island, and any nodes that lie on none. */
  public static Edit byIsland(String name) {
    return new Edit(
        "Split " + name + " by island",
        (design, cluster) -> {
          Partition partition = PartitionEdits.named(cluster, name);
          List<Island> islands = new Analysis(cluster, design.notes()).islands(partition);
          if (islands.size() < 2) {
            throw new EditRefused("Partition " + name + " does not span islands.");
          }
          ConfPatch patch = new ConfPatch(design);
          Set<String> taken = names(cluster);
          NodeSet moved = NodeSet.EMPTY;
          for (Island island : islands.subList(1, islands.size())) {
            NodeSet nodes = island.nodes().intersect(partition.nodes());
            patch.insertAfter(
                partition.line(),
                copy(cluster, partition, claim(name + "-" + island.name(), taken), nodes));
            moved = moved.union(nodes);
          }
          PartitionEdits.hold(
              patch,
              cluster,
              partition,
              partition.nodes().minus(moved.minus(islands.getFirst().nodes())),
              Set.of());
          return patch.apply();
        });
  }

  /**
   * Adds a partition for each node family, with the memory default that fills it. A family of a few
   * odd nodes gets none. The old partition stays as it is.
   */
  public static Edit byFamily(String name) {
    return new Edit(
        "Add a partition for each node family of " + name,
        (design, cluster) -> {
          Partition partition = PartitionEdits.named(cluster, name);
          MemoryPlan plan = MemoryPlan.of(cluster, partition);
          if (plan.mainFamilies().size() < 2) {
            throw new EditRefused(
                "Partition " + name + " has only one node family, a few odd nodes aside.");
          }
          ConfPatch patch = new ConfPatch(design);
          Set<String> taken = names(cluster);
          List<Edit> defaults = new ArrayList<>();
          for (MemoryPlan.Family family : plan.mainFamilies()) {
            Hardware hardware = family.family().usual();
            String part =
                claim(
                    name
                        + "-"
                        + hardware.cpus()
                        + "c"
                        + Math.round(hardware.realMemory() / 1024.0)
                        + "g"
                        + (hardware.gpus() > 0 ? "-gpu" : ""),
                    taken);
            patch.insertAfter(partition.line(), copy(cluster, partition, part, family.nodes()));
            defaults.add(
                MemoryEdits.setDefault(
                    part, MemoryAmount.perCpu(plan.recommendedFor(family.poorest()))));
          }
          Design added = patch.apply();
          return Edit.sequence("", defaults).apply(added, cluster.after(added));
        });
  }

  /** A line to stand just after the partition's own, where it inherits the same. */
  public static NewConfLine copy(Cluster cluster, Partition partition, String name, NodeSet nodes) {
    NewConfLine line =
        NewConfLine.of("PartitionName", name).with("Nodes", cluster.nodes().fold(nodes));
    for (Pair pair : partition.line().pairs()) {
      if (!pair.is("PartitionName") && !pair.is("Nodes") && !pair.is("Default")) {
        line = line.with(pair.key(), pair.value());
      }
    }
    return partition.attributes().inherited("Default").isPresent()
        ? line.with("Default", "NO")
        : line;
  }

  private static Set<String> names(Cluster cluster) {
    return cluster.partitions().stream()
        .map(Partition::name)
        .collect(Collectors.toCollection(HashSet::new));
  }

  private static String claim(String wanted, Set<String> taken) {
    String name = NewNames.free(wanted.replaceAll("[^\\w.-]", "_"), taken::contains);
    taken.add(name);
    return name;
  }
}
