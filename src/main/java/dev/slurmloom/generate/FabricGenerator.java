package dev.slurmloom.generate;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.topology.Topologies;
import dev.slurmloom.cluster.topology.Topology;
import dev.slurmloom.cluster.topology.TopologyKind;
import dev.slurmloom.design.Design;
import dev.slurmloom.edit.Edit;
import dev.slurmloom.edit.EditRefused;
import dev.slurmloom.edit.nodes.HardwareEdits;
import dev.slurmloom.edit.nodes.HardwareField;
import dev.slurmloom.edit.nodes.NodeEdits;
import dev.slurmloom.edit.partitions.PartitionEdits;
import dev.slurmloom.edit.settings.SettingEdits;
import dev.slurmloom.edit.splice.NewNames;
import dev.slurmloom.edit.topology.BlockEdits;
import dev.slurmloom.edit.topology.TopologyListEdits;
import dev.slurmloom.hostlist.Hostlist;
import dev.slurmloom.importing.plan.MinimalDesign;
import dev.slurmloom.importing.plan.PlanEdits;
import dev.slurmloom.importing.plan.TopologyPlan;
import dev.slurmloom.release.Behaviour;
import dev.slurmloom.release.Release;
import dev.slurmloom.syntax.ConfLine;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A fabric to generate, with its nodes and their partition. Wrong values throw {@link EditRefused}.
 */
public final class FabricGenerator {
  private final GeneratorValues answers;

  /** A parameter that is not given has its usual value. */
  public FabricGenerator(GeneratedKind kind, Map<GeneratorParameter, String> given) {
    this.answers = new GeneratorValues(kind, Map.copyOf(given));
  }

  /** The hardware that it takes, such as {@code 32 nodes on one switch}. */
  public String description(Cluster cluster) {
    return blueprint(cluster).description();
  }

  public Design newDesign(String clusterName, String controller, Release release) {
    Design bare = MinimalDesign.create(clusterName, controller, release);
    return edit()
        .then(MinimalDesign.fitDefaultMemory())
        .apply(bare, Cluster.resolve(bare, release));
  }

  /** Adds the fabric beside what a design has, as an island of its own. */
  public Edit edit() {
    return new Edit(
        "Generate " + answers.kind().id(),
        (design, cluster) -> {
          TopologyPlan plan = blueprint(cluster).plan();
          List<Edit> steps = new ArrayList<>();
          if (cluster.hasSlurmConf()) {
            steps.addAll(defineNodes(plan.nodes(), cluster));
          }
          steps.addAll(place(plan, cluster));
          if (answers.kind() == GeneratedKind.NVLINK) {
            steps.add(PlanEdits.label(plan, List.of(plan.units().getFirst().name()), "NVLink"));
          }
          return Edit.sequence("", steps).apply(design, cluster);
        });
  }

  private Blueprint blueprint(Cluster cluster) {
    return Blueprint.of(answers, new NamePatterns(answers, cluster));
  }

  private List<Edit> defineNodes(List<String> nodes, Cluster cluster) {
    int gpus = answers.count(GeneratorParameter.GPUS);
    Map<String, String> hardware = new LinkedHashMap<>();
    LikelyCpuLayout layout = LikelyCpuLayout.likely(answers.count(GeneratorParameter.CPUS));
    hardware.put("CPUs", Integer.toString(answers.count(GeneratorParameter.CPUS)));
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
    hardware.put("RealMemory", Integer.toString(answers.count(GeneratorParameter.MEMORY)));
    hardware.put("Gres", "");
    String partition = answers.text(GeneratorParameter.PARTITION);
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

  /** Settings that bear on every node change only where there was none. */
  private List<Edit> place(TopologyPlan plan, Cluster cluster) {
    Topologies held = cluster.topologies();
    if (cluster.nodes().size() == 0 && held.all().stream().allMatch(Topology::isEmpty)) {
      return answers.kind() == GeneratedKind.DRAGONFLY && cluster.hasSlurmConf()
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
                () -> NewNames.free(answers.kind().id(), name -> held.named(name).isPresent()));
    if (alike.isEmpty()) {
      steps.addAll(furtherTopology(topology, plan, cluster));
    } else {
      steps.add(PlanEdits.add(plan, topology));
    }
    String partition = answers.text(GeneratorParameter.PARTITION);
    if (!topology.equals(held.standard().name())
        && cluster.hasSlurmConf()
        && cluster.partition(partition).isEmpty()) {
      steps.add(PartitionEdits.set(partition, "Topology", topology));
    }
    return steps;
  }

  private static List<Edit> furtherTopology(String name, TopologyPlan plan, Cluster cluster) {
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
