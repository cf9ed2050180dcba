package dev.slurmloom.generate;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.topology.Topologies;
import dev.slurmloom.cluster.topology.Topology;
import dev.slurmloom.cluster.topology.TopologyKind;
import dev.slurmloom.design.Design;
import dev.slurmloom.design.DesignFile;
import dev.slurmloom.design.FileRole;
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
import dev.slurmloom.text.Words;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A fabric to generate, with its nodes and their partition. Wrong values throw {@link EditRefused}.
 */
public final class FabricGenerator {
  private static final String ETHERNET_PARTITION = "cpu";

  private final GeneratorValues answers;

  /** A parameter that is not given has its usual value. */
  public FabricGenerator(GeneratedKind kind, Map<GeneratorParameter, String> given) {
    this.answers = new GeneratorValues(kind, Map.copyOf(given));
  }

  /** The hardware that it takes, such as {@code 32 nodes on one switch}. */
  public String description(Cluster cluster) {
    NamePatterns namer = new NamePatterns(answers, cluster);
    Blueprint blueprint = Blueprint.of(answers, namer);
    int others = answers.count(GeneratorParameter.ETHERNET_NODES);
    return blueprint.description()
        + (others == 0 ? "" : "; " + Words.count(others, "node") + " with only Ethernet")
        + installation(blueprint, namer, cluster).map(all -> "; " + all.description()).orElse("");
  }

  /** A design that has nodes and no cables stays without, unless they are asked for. */
  public static boolean usuallyCables(Cluster cluster) {
    return cluster.nodes().size() == 0 || !cluster.cabling().isEmpty();
  }

  public Design newDesign(String clusterName, String controller, Release release) {
    Design bare = MinimalDesign.create(clusterName, controller, release);
    return (answers.count(GeneratorParameter.GPUS) > 0 ? confineJobs().then(edit()) : edit())
        .then(MinimalDesign.fitDefaultMemory())
        .apply(bare, Cluster.resolve(bare, release));
  }

  /** Or a job could use the GPUs of another. */
  private static Edit confineJobs() {
    return SettingEdits.set("TaskPlugin", "task/cgroup,task/affinity")
        .then(
            new Edit(
                "Write cgroup.conf",
                (design, _) ->
                    design.with(
                        DesignFile.of(
                            FileRole.CGROUP_CONF,
                            "ConstrainCores=yes\nConstrainDevices=yes\nConstrainRAMSpace=yes\n"))));
  }

  /** Adds the fabric beside what a design has, as an island of its own. */
  public Edit edit() {
    return new Edit(
        "Generate " + answers.kind().id(),
        (design, cluster) -> {
          NamePatterns namer = new NamePatterns(answers, cluster);
          Blueprint blueprint = Blueprint.of(answers, namer);
          Optional<Installation> installation = installation(blueprint, namer, cluster);
          List<Edit> steps = new ArrayList<>();
          steps.add(
              island(
                  blueprint.plan(),
                  answers.text(GeneratorParameter.PARTITION),
                  answers.count(GeneratorParameter.GPUS)));
          if (answers.kind() == GeneratedKind.NVLINK) {
            steps.add(label(blueprint.plan(), "NVLink"));
          }
          installation.ifPresent(all -> steps.addAll(install(all, blueprint.plan(), cluster)));
          return Edit.sequence("", steps).apply(design, cluster);
        });
  }

  private Optional<Installation> installation(
      Blueprint blueprint, NamePatterns namer, Cluster cluster) {
    boolean ethernet =
        answers.isOn(GeneratorParameter.MANAGEMENT)
            || answers.count(GeneratorParameter.ETHERNET_NODES) > 0;
    boolean cables =
        answers.given().containsKey(GeneratorParameter.CABLES)
            ? answers.isOn(GeneratorParameter.CABLES)
            : ethernet || usuallyCables(cluster);
    if (ethernet && !cables) {
      throw GeneratorValues.refusal(GeneratorParameter.CABLES, "an Ethernet network needs them");
    }
    return cables
        ? Optional.of(new Installation(answers, blueprint.layout(), namer, cluster.cabling()))
        : Optional.empty();
  }

  private List<Edit> install(Installation installation, TopologyPlan plan, Cluster before) {
    List<Edit> steps = new ArrayList<>();
    TopologyPlan ethernet = installation.ethernetIsland();
    if (!ethernet.units().isEmpty()) {
      steps.add(
          Edit.planned(
              "",
              cluster ->
                  List.of(
                      island(
                          ethernet,
                          NewNames.free(
                              ETHERNET_PARTITION, name -> cluster.partition(name).isPresent()),
                          0),
                      label(ethernet, Installation.ETHERNET))));
    }
    boolean isTree = plan.kind() == TopologyKind.TREE;
    if (isTree) {
      steps.add(label(plan, Installation.INFINIBAND));
    }
    steps.add(installation.edit());
    if (isTree
        && (answers.kind() != GeneratedKind.DRAGONFLY || Dragonfly.of(answers).showsGroups())) {
      steps.add(follow(installation.networks(), plan, before));
    }
    return steps;
  }

  /** A tree that was written by hand does not start to follow: it has switches with no cables. */
  private static Edit follow(List<String> networks, TopologyPlan plan, Cluster before) {
    return new Edit(
        "Follow the networks",
        (design, cluster) -> {
          String tree = PlanEdits.alike(cluster, plan).orElseThrow().name();
          List<String> followed = new ArrayList<>(design.notes().topology(tree).follows());
          if (followed.isEmpty()
              && before.topologies().named(tree).filter(old -> !old.isEmpty()).isPresent()) {
            return design;
          }
          followed.addAll(networks);
          return design.withNotes(
              notes -> notes.withTopology(tree, own -> own.following(followed)));
        });
  }

  private static Edit label(TopologyPlan plan, String kind) {
    return PlanEdits.label(plan, List.of(plan.units().getFirst().name()), kind);
  }

  private Edit island(TopologyPlan plan, String partition, int gpus) {
    return Edit.planned(
        "",
        cluster -> {
          List<Edit> steps = new ArrayList<>();
          if (cluster.hasSlurmConf()) {
            steps.addAll(defineNodes(plan.nodes(), partition, gpus, cluster));
          }
          steps.addAll(place(plan, partition, cluster));
          return steps;
        });
  }

  private List<Edit> defineNodes(List<String> nodes, String partition, int gpus, Cluster cluster) {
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
  private List<Edit> place(TopologyPlan plan, String partition, Cluster cluster) {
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
                () ->
                    NewNames.free(
                        answers.kind() == GeneratedKind.NVLINK && plan.kind() == TopologyKind.TREE
                            ? "ethernet"
                            : answers.kind().id(),
                        name -> held.named(name).isPresent()));
    if (alike.isEmpty()) {
      steps.addAll(furtherTopology(topology, plan, cluster));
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
