package dev.slurmloom.importing;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.topology.Tree;
import dev.slurmloom.edit.EditRefused;
import dev.slurmloom.importing.compare.CableComparison;
import dev.slurmloom.importing.compare.TopologyComparison;
import dev.slurmloom.importing.format.NoHostPlacedException;
import dev.slurmloom.network.Cabling;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * A design against the fabric as it is built.
 *
 * @param topology absent unless a dump shows nodes that a tree is to hold
 * @param cables absent if the design has none
 */
public record AsBuilt(
    Cabling plan, Optional<TopologyComparison> topology, Optional<CableComparison> cables) {
  /** Throws {@link EditRefused} if the design has nothing that the files can be compared with. */
  public static AsBuilt of(Cluster cluster, Import files) {
    Cabling plan = cluster.cabling();
    if (plan.cables().isEmpty()) {
      if (!files.hasDump()) {
        throw new EditRefused(
            "The design has no cables to compare with "
                + files.names()
                + ". Import it to give it some.");
      }
      return new AsBuilt(
          plan,
          Optional.of(TopologyComparison.of(cluster, files.cabled(cluster))),
          Optional.empty());
    }
    CableComparison cables = CableComparison.of(plan, files.cables(cluster));
    return new AsBuilt(
        plan,
        files.hasDump() && isInTree(cluster, cables) ? topology(cluster, files) : Optional.empty(),
        Optional.of(cables));
  }

  public boolean agrees() {
    return topology.map(TopologyComparison::agrees).orElse(true)
        && cables.map(CableComparison::agrees).orElse(true);
  }

  /** The cables between switches can be checked before any host is on. */
  private static Optional<TopologyComparison> topology(Cluster cluster, Import files) {
    try {
      return Optional.of(TopologyComparison.of(cluster, files.cabled(cluster)));
    } catch (NoHostPlacedException _) {
      return Optional.empty();
    }
  }

  /** Blocks, for one, are not meant to mirror the network between them. */
  private static boolean isInTree(Cluster cluster, CableComparison cables) {
    Set<String> placed =
        cluster.topologies().all().stream()
            .filter(Tree.class::isInstance)
            .flatMap(tree -> cluster.nodes().names(tree.covered()).stream())
            .collect(Collectors.toSet());
    return cables.networks().isEmpty()
        ? !placed.isEmpty()
        : cables.networks().stream()
            .flatMap(name -> cluster.cabling().network(name).stream())
            .flatMap(network -> network.hosts().stream())
            .anyMatch(placed::contains);
  }
}
