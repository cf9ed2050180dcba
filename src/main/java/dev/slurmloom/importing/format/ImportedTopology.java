package dev.slurmloom.importing.format;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.topology.TopologyKind;
import dev.slurmloom.design.Design;
import dev.slurmloom.importing.listing.SwitchTable;
import dev.slurmloom.importing.plan.PlanImport;
import dev.slurmloom.importing.plan.PlanSource;
import dev.slurmloom.importing.plan.PlanUnit;
import dev.slurmloom.importing.plan.TopologyPlan;
import dev.slurmloom.importing.tree.LeafBandwidth;
import dev.slurmloom.rules.imported.ImportRemark;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * A design once an import's topology is in it.
 *
 * @param leaves the imported leaves, blocks or rings, under the names that they were given
 */
public record ImportedTopology(
    Design design,
    TopologyKind kind,
    List<PlanUnit> leaves,
    List<LeafBandwidth> blocking,
    List<ImportRemark> remarks,
    List<String> notices) {
  static ImportedTopology of(
      PlanImport written, List<ImportRemark> remarks, List<LeafBandwidth> blocking) {
    // Earlier remarks stay if they are about what this import leaves alone. The place of a remark
    // on a host begins with the name of its switch.
    Predicate<ImportRemark> stays =
        earlier ->
            earlier.kind() == ImportRemark.Kind.LESS_HARDWARE
                || Stream.of(earlier.subject(), earlier.place().split("[ ,]", 2)[0])
                    .anyMatch(written.merge()::leavesAlone);
    Design remarked =
        written.design().withNotes(notes -> ImportRemark.store(notes, remarks, stays));
    return new ImportedTopology(
        remarked,
        written.merge().plan().kind(),
        leaves(written.merge().plan()),
        blocking,
        remarks,
        written.notices());
  }

  /** Writes a table's switches into a design. The path is for the message if it places no node. */
  static ImportedTopology of(SwitchTable table, String path, Design design, Cluster cluster) {
    TopologyPlan plan = table.plan();
    if (plan.units().isEmpty()) {
      throw new NoHostPlacedException(path, table.remarks());
    }
    return of(PlanImport.of(plan, PlanSource.TABLE, design, cluster), table.remarks(), List.of())
        .noting(table.notices());
  }

  ImportedTopology noting(List<String> more) {
    return new ImportedTopology(
        design,
        kind,
        leaves,
        blocking,
        remarks,
        Stream.concat(notices.stream(), more.stream()).toList());
  }

  private static List<PlanUnit> leaves(TopologyPlan plan) {
    return plan.units().stream().filter(unit -> unit.children().isEmpty()).toList();
  }

  /** For an import that gives no topology. */
  public static ImportedTopology none(Design design) {
    return new ImportedTopology(
        design, TopologyKind.TREE, List.of(), List.of(), List.of(), List.of());
  }
}
