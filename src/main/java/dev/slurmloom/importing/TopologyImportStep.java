package dev.slurmloom.importing;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.topology.Topology;
import dev.slurmloom.cluster.topology.TopologyKind;
import dev.slurmloom.cluster.topology.TopologyUnit;
import dev.slurmloom.cluster.topology.Tree;
import dev.slurmloom.design.Design;
import dev.slurmloom.design.FileRole;
import dev.slurmloom.edit.topology.FabricEdits;
import dev.slurmloom.edit.topology.TopologyEdits;
import dev.slurmloom.edit.topology.TopologyListEdits;
import dev.slurmloom.importing.plan.PlanImport;
import dev.slurmloom.importing.plan.PlanSource;
import dev.slurmloom.importing.plan.PlanUnit;
import dev.slurmloom.importing.plan.TopologyPlan;
import dev.slurmloom.importing.tree.CabledTree;
import dev.slurmloom.rules.cabling.ImportRemark;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/**
 * A design once an import's topology is in it.
 *
 * @param leaves the imported leaves, blocks or rings, under the names that they were given
 */
record TopologyImportStep(Design design, List<PlanUnit> leaves, List<String> notices) {
  static TopologyImportStep of(PlanImport written, List<ImportRemark> remarks) {
    // A remark on a host begins with the switch that it is cabled to.
    Design remarked =
        written
            .design()
            .withNotes(
                notes ->
                    ImportRemark.store(
                        notes,
                        remarks,
                        earlier ->
                            earlier.kind() == ImportRemark.Kind.LESS_HARDWARE
                                || written.merge().leavesAlone(earlier.subject())
                                || written
                                    .merge()
                                    .leavesAlone(earlier.place().split("[ ,]", 2)[0])));
    return new TopologyImportStep(remarked, leaves(written.merge().plan()), written.notices());
  }

  static TopologyImportStep ofDump(CabledTree tree, Design design, Cluster cluster) {
    PlanImport written = PlanImport.of(tree.plan(), PlanSource.DUMP, design, cluster);
    Design labelled = written.design();
    String topology = written.merge().topology();
    List<Set<String>> islands =
        cluster.after(labelled).topologies().named(topology).orElse(null) instanceof Tree merged
            ? merged.graph().connectedUnitsAndDrafts()
            : List.of();
    for (String root : new TreeSet<>(tree.rootOfNode().values())) {
      String name = written.merge().nameOf(root);
      // The kind is that of a whole island, of which the dump may show only a part.
      boolean shared =
          islands.stream()
              .anyMatch(
                  island ->
                      island.contains(name)
                          && island.stream().anyMatch(written.merge()::leavesAlone));
      if (!shared && labelled.notes().topology(topology).fabricKind(name).isEmpty()) {
        labelled =
            TopologyEdits.setFabricKind(topology, List.of(name), "InfiniBand")
                .apply(labelled, cluster);
      }
    }
    return of(new PlanImport(labelled, written.merge(), written.notices()), tree.remarks());
  }

  /** A whole topology.yaml is taken as it is only by a design that has no topology to lose. */
  static TopologyImportStep ofYaml(String yaml, Design design, Cluster cluster) {
    PlanImport.requireReadable(cluster);
    Design replaced = FabricEdits.replaceYaml(yaml).apply(design, cluster);
    Cluster shown = cluster.after(replaced);
    Topology standard = shown.topologies().standard();
    List<PlanUnit> leaves =
        standard.units().stream()
            .filter(TopologyUnit::isLeaf)
            .map(unit -> PlanUnit.leaf(unit.name(), shown.nodes().names(unit.nodes())))
            .toList();
    List<Topology> held = cluster.topologies().all();
    // A torus cannot be merged, so it comes with the whole file if that loses no topology or node.
    boolean superseded =
        shown.topologies().all().stream().anyMatch(listed -> listed.kind() == TopologyKind.TORUS)
            && held.stream()
                .allMatch(
                    own ->
                        shown
                            .topologies()
                            .named(own.name())
                            .filter(listed -> listed.covered().containsAll(own.covered()))
                            .isPresent());
    if (superseded || (held.size() <= 1 && held.stream().allMatch(Topology::isEmpty))) {
      return new TopologyImportStep(replaced, leaves, List.of());
    }
    Design merged = design;
    Cluster now = cluster;
    List<String> notices = new ArrayList<>();
    for (Topology listed : shown.topologies().all()) {
      if (listed.kind() == TopologyKind.FLAT || listed.kind() == TopologyKind.TORUS) {
        if (listed.kind() == TopologyKind.FLAT && now.topologies().named(listed.name()).isEmpty()) {
          merged = TopologyListEdits.add(listed.name(), TopologyKind.FLAT).apply(merged, now);
          now = now.after(merged);
        } else if (listed.kind() == TopologyKind.TORUS) {
          notices.add(
              "The torus "
                  + listed.name()
                  + " is not taken over, as the design has topologies or nodes that the listing"
                  + " lacks.");
        }
        continue;
      }
      TopologyPlan plan = TopologyPlan.of(listed, shown.nodes());
      PlanImport written =
          listed.equals(standard) && cluster.topologies().source() != FileRole.TOPOLOGY_YAML
              ? PlanImport.of(plan, PlanSource.LISTING, merged, now)
              : PlanImport.named(listed.name(), plan, merged, now);
      notices.addAll(written.notices());
      merged = written.design();
      now = now.after(merged);
    }
    if (now.topologies().source() == FileRole.TOPOLOGY_YAML
        && !now.topologies().standard().name().equals(standard.name())) {
      notices.add(
          "The listing's default topology is "
              + standard.name()
              + "; the design keeps "
              + now.topologies().standard().name()
              + ".");
    }
    return new TopologyImportStep(merged, leaves, notices);
  }

  private static List<PlanUnit> leaves(TopologyPlan plan) {
    return plan.units().stream().filter(unit -> unit.children().isEmpty()).toList();
  }
}
