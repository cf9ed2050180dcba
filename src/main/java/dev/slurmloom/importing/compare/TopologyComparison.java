package dev.slurmloom.importing.compare;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.topology.Tree;
import dev.slurmloom.edit.EditRefused;
import dev.slurmloom.hostlist.NaturalOrder;
import dev.slurmloom.importing.tree.CabledTree;
import dev.slurmloom.importing.tree.LeafBandwidth;
import dev.slurmloom.rules.imported.ImportRemark;
import dev.slurmloom.text.Words;
import java.util.Comparator;
import java.util.List;

/**
 * Where a design's tree is wrong, by a dump of the fabric.
 *
 * @param blocking each cabled leaf's bandwidth, under the design's name for it where it has one
 * @param remarks what was set aside in reading the dump
 */
public record TopologyComparison(
    List<TopologyMismatch> mismatches, List<LeafBandwidth> blocking, List<ImportRemark> remarks) {
  /**
   * Compares the default topology if it is a tree, else the first that is.
   *
   * @throws EditRefused if the design has no tree
   */
  public static TopologyComparison of(Cluster cluster, CabledTree cabled) {
    Tree tree =
        cluster
            .topologies()
            .defaultFirst()
            .filter(Tree.class::isInstance)
            .map(Tree.class::cast)
            .findFirst()
            .orElseThrow(
                () ->
                    new EditRefused(
                        "The design has no tree of switches to compare with the cabling. Import the"
                            + " dump to give it one."));
    TopologyMismatchFinder comparison = new TopologyMismatchFinder(cluster, tree, cabled);
    List<LeafBandwidth> blocking =
        cabled.blocking().stream()
            .map(
                leaf ->
                    leaf.named(
                        comparison.match().writtenAs(leaf.leaf()).stream()
                            .findFirst()
                            .orElse(leaf.leaf())))
            .sorted(Comparator.comparing(LeafBandwidth::leaf, NaturalOrder::compare))
            .toList();
    return new TopologyComparison(
        comparison.mismatches(),
        blocking,
        cabled.remarks().stream()
            .filter(remark -> remark.kind() != ImportRemark.Kind.UNKNOWN_HOST)
            .toList());
  }

  /** Storage and login hosts that Slurm does not know are no fault of the tree. */
  public boolean agrees() {
    return faults() == 0;
  }

  private long faults() {
    return mismatches.stream()
        .filter(mismatch -> mismatch.kind() != TopologyMismatch.Kind.UNKNOWN_HOST)
        .count();
  }

  public String summary() {
    return agrees()
        ? "The topology agrees with the cabling"
        : "The topology differs from the cabling in " + Words.count(faults(), "way");
  }
}
