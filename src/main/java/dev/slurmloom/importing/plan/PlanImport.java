package dev.slurmloom.importing.plan;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.cluster.topology.Topology;
import dev.slurmloom.cluster.topology.TopologyFlaw;
import dev.slurmloom.design.Design;
import dev.slurmloom.edit.Edit;
import dev.slurmloom.edit.EditRefused;
import dev.slurmloom.edit.splice.NewNames;
import dev.slurmloom.edit.topology.TopologyListEdits;
import dev.slurmloom.release.Behaviour;
import dev.slurmloom.syntax.YamlFile;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A design with an imported plan in the one topology that the plan is about. */
public record PlanImport(Design design, TopologyMerge merge, List<String> notices) {
  /** Takes the topology of the plan's kind that is most like it, or else makes room for one. */
  public static PlanImport of(
      TopologyPlan plan, PlanSource source, Design design, Cluster cluster) {
    requireReadable(cluster);
    NodeSet nodes = cluster.nodes().setOf(plan.withNodeNames(cluster.nodes()).nodes());
    Topology standard = cluster.topologies().standard();
    Optional<Topology> alike =
        cluster
            .topologies()
            .defaultFirst()
            .filter(topology -> topology.kind() == plan.kind())
            .min(
                Comparator.<Topology>comparingDouble(topology -> -likeness(topology, nodes))
                    .thenComparingLong(
                        topology ->
                            -plan.units().stream()
                                .filter(unit -> topology.unit(unit.name()).isPresent())
                                .count()));
    if (alike.isPresent() || (cluster.topologies().all().size() <= 1 && standard.isEmpty())) {
      return into(alike.orElse(standard), plan, source, design, cluster);
    }
    if (source == PlanSource.LISTING
        && standard.entry().isEmpty()
        && nodes.containsAll(standard.covered())) {
      return new PlanImport(
          PlanEdits.replace(plan, standard.name()).apply(design, cluster),
          new TopologyMerge(standard, cluster.nodes(), plan, source),
          List.of(
              "The listed "
                  + plan.kind().plugin()
                  + " topology takes the place of the "
                  + standard.kind().plugin()
                  + " topology."));
    }
    String name =
        NewNames.free(plan.kind().plugin(), each -> cluster.topologies().named(each).isPresent());
    return beside(name, plan, source, design, cluster);
  }

  /** Takes the topology of that name, or adds it. */
  public static PlanImport named(String name, TopologyPlan plan, Design design, Cluster cluster) {
    Optional<Topology> held = cluster.topologies().named(name);
    if (held.filter(topology -> topology.kind() != plan.kind() && !topology.isEmpty())
        .isPresent()) {
      throw new EditRefused(
          "Topology "
              + name
              + " is of another kind in the design than in the listing. Rename or delete it"
              + " first.");
    }
    return held.map(topology -> into(topology, plan, PlanSource.LISTING, design, cluster))
        .orElseGet(() -> beside(name, plan, PlanSource.LISTING, design, cluster));
  }

  /** Nothing could be kept of a topology.yaml that does not parse. */
  public static void requireReadable(Cluster cluster) {
    for (TopologyFlaw flaw : cluster.topologies().flaws()) {
      if (flaw.kind() == TopologyFlaw.Kind.YAML_SCHEMA
          && YamlFile.of(flaw.span().source()).error() != null) {
        throw new EditRefused("Mend " + flaw.span() + " first: " + flaw.cause() + ".");
      }
    }
  }

  /**
   * How alike the plan and a topology are, by the topology's most alike island, so that its other
   * fabrics do not count against it.
   */
  private static double likeness(Topology topology, NodeSet nodes) {
    return Stream.concat(
            Stream.of(topology.covered()),
            topology.units().stream().map(unit -> topology.under(unit.name())))
        .mapToDouble(held -> ExistingFabric.likeness(held, nodes))
        .max()
        .orElse(0);
  }

  private static PlanImport into(
      Topology topology, TopologyPlan plan, PlanSource source, Design design, Cluster cluster) {
    TopologyMerge merge = new TopologyMerge(topology, cluster.nodes(), plan, source);
    Edit write =
        topology.kind() == plan.kind()
            ? merge.edit().then(PlanEdits.switchOn(plan.kind()))
            : PlanEdits.replace(plan, topology.name());
    return new PlanImport(write.apply(design, cluster), merge, merge.notices());
  }

  private static PlanImport beside(
      String name, TopologyPlan plan, PlanSource source, Design design, Cluster cluster) {
    if (!cluster.release().has(Behaviour.TOPOLOGY_YAML)) {
      throw new EditRefused(
          "The import is a "
              + plan.kind().plugin()
              + " topology, and the design has a "
              + cluster.topologies().standard().kind().plugin()
              + " topology. Keeping both needs topology.yaml, and so Slurm "
              + Behaviour.TOPOLOGY_YAML.since()
              + ". To replace it, empty topology.conf first.");
    }
    Design wider = TopologyListEdits.add(name, plan.kind()).apply(design, cluster);
    Cluster resolved = cluster.after(wider);
    PlanImport added =
        into(resolved.topologies().named(name).orElseThrow(), plan, source, wider, resolved);
    return new PlanImport(
        added.design,
        added.merge,
        List.of(
            "Added to topology.yaml as topology "
                + name
                + ". A partition uses it with Topology="
                + name
                + "."));
  }
}
