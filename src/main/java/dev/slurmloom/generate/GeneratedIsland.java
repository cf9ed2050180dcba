package dev.slurmloom.generate;

import dev.slurmloom.analysis.memory.MemoryAmount;
import dev.slurmloom.analysis.memory.MemoryPlan;
import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.topology.Topologies;
import dev.slurmloom.cluster.topology.Topology;
import dev.slurmloom.cluster.topology.TopologyKind;
import dev.slurmloom.edit.Edit;
import dev.slurmloom.edit.EditRefused;
import dev.slurmloom.edit.nodes.HardwareEdits;
import dev.slurmloom.edit.nodes.HardwareField;
import dev.slurmloom.edit.nodes.NodeEdits;
import dev.slurmloom.edit.partitions.MemoryEdits;
import dev.slurmloom.edit.partitions.PartitionEdits;
import dev.slurmloom.edit.settings.SettingEdits;
import dev.slurmloom.edit.splice.NewNames;
import dev.slurmloom.edit.topology.BlockEdits;
import dev.slurmloom.edit.topology.TopologyListEdits;
import dev.slurmloom.hostlist.Hostlist;
import dev.slurmloom.importing.plan.PlanEdits;
import dev.slurmloom.importing.plan.TopologyPlan;
import dev.slurmloom.release.Behaviour;
import dev.slurmloom.syntax.ConfLine;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Adds the nodes of a plan to slurm.conf and to a partition, and its units to a topology. */
record GeneratedIsland(GeneratorValues values, TopologyPlan plan, String partition, int gpus) {
  Edit edit() {
    return Edit.planned(
        "",
        cluster -> {
          List<Edit> steps = new ArrayList<>();
          if (cluster.hasSlurmConf()) {
            steps.addAll(defineNodes(cluster));
          }
          steps.addAll(place(cluster));
          if (cluster.nodes().size() > 0 && cluster.partition(partition).isEmpty()) {
            steps.add(Edit.planned("", this::fitDefaultMemory));
          }
          return steps;
        });
  }

  private List<Edit> defineNodes(Cluster cluster) {
    List<String> nodes = plan.nodes();
    Map<String, String> hardware = new LinkedHashMap<>();
    LikelyCpuLayout layout = LikelyCpuLayout.likely(values.count(GeneratorParameter.CPUS));
    hardware.put("CPUs", Integer.toString(values.count(GeneratorParameter.CPUS)));
    // A DEFAULT line's boards would otherwise overrule the sockets.
    boolean boards =
        cluster.conf().records("NodeName").stream()
            .filter(ConfLine::isDefault)
            .anyMatch(
                line -> line.pair("Boards").or(() -> line.pair("SocketsPerBoard")).isPresent());
    if (boards) {
      hardware.put("Boards", "1");
    }
    hardware.put(boards ? "SocketsPerBoard" : "Sockets", Integer.toString(layout.sockets()));
    hardware.put("CoresPerSocket", Integer.toString(layout.coresPerSocket()));
    hardware.put("ThreadsPerCore", Integer.toString(layout.threadsPerCore()));
    hardware.put("RealMemory", Integer.toString(values.count(GeneratorParameter.MEMORY)));
    hardware.put("Gres", "");
    List<Edit> steps = new ArrayList<>();
    steps.add(NodeEdits.add(Hostlist.fold(nodes), hardware, List.of()));
    steps.add(
        cluster.partition(partition).isPresent()
            ? PartitionEdits.addNodes(partition, nodes)
            : PartitionEdits.add(partition, nodes));
    if (gpus > 0) {
      // As a hardware edit, which also gives the GPUs their lines of gres.conf.
      steps.add(HardwareEdits.set(nodes, Map.of(HardwareField.GRES, "gpu:" + gpus)));
    }
    return steps;
  }

  /** The cluster's default was chosen for other nodes, and may be more than the new ones have. */
  private List<Edit> fitDefaultMemory(Cluster cluster) {
    return cluster
        .partition(partition)
        .map(added -> MemoryPlan.of(cluster, added))
        .filter(MemoryPlan::defaultIsTooLarge)
        .map(
            memory ->
                MemoryEdits.setDefault(
                    partition, MemoryAmount.perCpu(memory.recommended().orElseThrow())))
        .stream()
        .toList();
  }

  /** Settings that bear on every node are changed only in a design that has no node yet. */
  private List<Edit> place(Cluster cluster) {
    Topologies held = cluster.topologies();
    if (cluster.nodes().size() == 0 && held.all().stream().allMatch(Topology::isEmpty)) {
      return values.kind() == GeneratedKind.DRAGONFLY && cluster.hasSlurmConf()
          ? List.of(PlanEdits.replace(plan), SettingEdits.addOption("TopologyParam", "Dragonfly"))
          : List.of(PlanEdits.replace(plan));
    }
    Optional<Topology> alike = PlanEdits.alike(cluster, plan);
    if (held.source() == null && plan.kind() == TopologyKind.TREE) {
      return List.of(PlanEdits.add(plan, held.standard().name()));
    }
    List<Edit> steps = new ArrayList<>();
    String topology =
        alike
            .map(Topology::name)
            .orElseGet(
                () ->
                    NewNames.free(
                        values.kind() == GeneratedKind.NVLINK && plan.kind() == TopologyKind.TREE
                            ? "ethernet"
                            : values.kind().id(),
                        name -> held.named(name).isPresent()));
    if (alike.isEmpty()) {
      steps.addAll(furtherTopology(topology, cluster));
    } else {
      steps.add(PlanEdits.add(plan, topology));
    }
    if (!topology.equals(held.standard().name())
        && cluster.hasSlurmConf()
        && cluster.partition(partition).isEmpty()) {
      steps.add(PartitionEdits.set(partition, "Topology", topology));
    }
    return steps;
  }

  private List<Edit> furtherTopology(String name, Cluster cluster) {
    if (!cluster.release().has(Behaviour.TOPOLOGY_YAML)) {
      throw new EditRefused(
          "A "
              + plan.kind().plugin()
              + " topology beside the design's own needs topology.yaml, and so Slurm "
              + Behaviour.TOPOLOGY_YAML.since()
              + ". Make a new design instead.");
    }
    List<Edit> steps = new ArrayList<>();
    if (cluster.topologies().source() == null) {
      steps.add(TopologyListEdits.add(Topology.DEFAULT_NAME, TopologyKind.FLAT));
      steps.add(TopologyListEdits.makeDefault(Topology.DEFAULT_NAME));
    }
    steps.add(TopologyListEdits.add(name, plan.kind()));
    steps.add(PlanEdits.add(plan, name));
    if (!plan.blockSizes().isEmpty()) {
      steps.add(BlockEdits.setSizes(name, plan.blockSizes()));
    }
    return steps;
  }
}
