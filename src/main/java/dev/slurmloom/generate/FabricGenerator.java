package dev.slurmloom.generate;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.topology.TopologyKind;
import dev.slurmloom.design.Design;
import dev.slurmloom.design.DesignFile;
import dev.slurmloom.design.FileRole;
import dev.slurmloom.edit.Edit;
import dev.slurmloom.edit.EditRefused;
import dev.slurmloom.edit.settings.SettingEdits;
import dev.slurmloom.edit.splice.NewNames;
import dev.slurmloom.importing.plan.MinimalDesign;
import dev.slurmloom.importing.plan.PlanEdits;
import dev.slurmloom.importing.plan.TopologyPlan;
import dev.slurmloom.release.Release;
import dev.slurmloom.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A fabric to generate, with its nodes and their partition. Wrong values throw {@link EditRefused}.
 */
public final class FabricGenerator {
  private static final String ETHERNET_PARTITION = "cpu";

  private final GeneratorValues values;

  /** A parameter that is not given has its usual value. */
  public FabricGenerator(GeneratedKind kind, Map<GeneratorParameter, String> given) {
    this.values = new GeneratorValues(kind, Map.copyOf(given));
  }

  /** The hardware that it takes, such as {@code 32 nodes on one switch}. */
  public String description(Cluster cluster) {
    NamePatterns namer = new NamePatterns(values, cluster);
    Blueprint blueprint = Blueprint.of(values, namer);
    int others = values.count(GeneratorParameter.ETHERNET_NODES);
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
    return (values.count(GeneratorParameter.GPUS) > 0 ? confineJobs().then(edit()) : edit())
        .then(MinimalDesign.fitDefaultMemory())
        .apply(bare, Cluster.resolve(bare, release));
  }

  /** Without cgroups, a job could use the GPUs of another. */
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
        "Generate " + values.kind().id(),
        (design, cluster) -> {
          NamePatterns namer = new NamePatterns(values, cluster);
          Blueprint blueprint = Blueprint.of(values, namer);
          Optional<Installation> installation = installation(blueprint, namer, cluster);
          List<Edit> steps = new ArrayList<>();
          String partition = values.text(GeneratorParameter.PARTITION);
          int gpus = values.count(GeneratorParameter.GPUS);
          steps.add(new GeneratedIsland(values, blueprint.plan(), partition, gpus).edit());
          if (values.kind() == GeneratedKind.NVLINK) {
            steps.add(label(blueprint.plan(), "NVLink"));
          }
          installation.ifPresent(all -> steps.addAll(install(all, blueprint.plan(), cluster)));
          return Edit.sequence("", steps).apply(design, cluster);
        });
  }

  private Optional<Installation> installation(
      Blueprint blueprint, NamePatterns namer, Cluster cluster) {
    boolean ethernet =
        values.isOn(GeneratorParameter.MANAGEMENT)
            || values.count(GeneratorParameter.ETHERNET_NODES) > 0;
    boolean cables =
        values.given().containsKey(GeneratorParameter.CABLES)
            ? values.isOn(GeneratorParameter.CABLES)
            : ethernet || usuallyCables(cluster);
    if (ethernet && !cables) {
      throw GeneratorValues.refusal(GeneratorParameter.CABLES, "an Ethernet network needs them");
    }
    return cables
        ? Optional.of(new Installation(values, blueprint.layout(), namer, cluster.cabling()))
        : Optional.empty();
  }

  private List<Edit> install(Installation installation, TopologyPlan plan, Cluster before) {
    List<Edit> steps = new ArrayList<>();
    TopologyPlan ethernet = installation.ethernetIsland();
    if (!ethernet.units().isEmpty()) {
      steps.add(Edit.planned("", cluster -> ethernetIsland(ethernet, cluster)));
    }
    boolean isTree = plan.kind() == TopologyKind.TREE;
    if (isTree) {
      steps.add(label(plan, Installation.INFINIBAND));
    }
    steps.add(installation.edit());
    if (isTree
        && (values.kind() != GeneratedKind.DRAGONFLY || Dragonfly.of(values).showsGroups())) {
      steps.add(follow(installation.networks(), plan, before));
    }
    return steps;
  }

  private List<Edit> ethernetIsland(TopologyPlan plan, Cluster cluster) {
    String partition =
        NewNames.free(ETHERNET_PARTITION, name -> cluster.partition(name).isPresent());
    return List.of(
        new GeneratedIsland(values, plan, partition, 0).edit(), label(plan, Installation.ETHERNET));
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
}
