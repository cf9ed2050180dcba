package dev.slurmloom.rules.topology;

import dev.slurmloom.analysis.islands.Fabric;
import dev.slurmloom.analysis.islands.Island;
import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.cluster.partitions.Partition;
import dev.slurmloom.cluster.topology.Topology;
import dev.slurmloom.cluster.topology.Tree;
import dev.slurmloom.edit.partitions.PartitionEdits;
import dev.slurmloom.release.Behaviour;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Fix;
import dev.slurmloom.rules.Subject;
import dev.slurmloom.text.Words;
import java.util.ArrayList;
import java.util.List;

/**
 * How a partition's nodes lie in its topology. Left-out nodes play no part.
 *
 * @param islands those that hold some of its nodes, the fullest first
 * @param placed how many of its nodes the topology holds
 * @param reach the largest job that the topology allows on them
 */
record PartitionSpread(
    Partition partition, Topology topology, List<Island> islands, int placed, int reach) {
  /** The partitions whose nodes do not all lie under one switch of a sound tree in force. */
  static List<PartitionSpread> overTrees(Subject subject) {
    List<PartitionSpread> spreads = new ArrayList<>();
    for (Fabric fabric : subject.analysis().fabrics()) {
      Topology tree = fabric.topology();
      boolean divided =
          fabric.islands().size() > 1
              || fabric.islands().stream()
                  .anyMatch(island -> island.largestJob() < island.nodes().size());
      if (tree instanceof Tree
          && divided
          && subject.analysis().schedulesBy(tree)
          && TopologyCertainty.linksAreKnown(subject, tree)) {
        subject.cluster().partitions().stream()
            .filter(partition -> TopologyCertainty.isMeantToUse(subject, partition, tree))
            .map(partition -> of(subject, partition, fabric))
            .filter(spread -> spread.reach < spread.placed)
            .forEach(spreads::add);
      }
    }
    return spreads;
  }

  static PartitionSpread of(Subject subject, Partition partition, Fabric fabric) {
    NodeSet nodes = partition.nodes();
    List<Island> islands = fabric.islandsOf(nodes);
    NodeSet placed = NodeSet.unionOf(islands.stream().map(Island::nodes).toList()).intersect(nodes);
    return new PartitionSpread(
        partition,
        fabric.topology(),
        islands,
        placed.size(),
        subject.analysis().allowedBy(fabric.topology(), placed).largest());
  }

  /** Whether the partition's limits let users ask for more than the topology can give. */
  boolean promisesTooMuch() {
    return partition.maxNodes() > reach;
  }

  /** Such as {@code core (48) and eth (12)}. */
  String shares() {
    return TopologyWording.and(
        islands.stream()
            .map(
                island ->
                    "%s (%s)"
                        .formatted(
                            island.name(),
                            Words.number(island.nodes().countShared(partition.nodes()))))
            .toList());
  }

  /** What becomes of a job that is one node too large. */
  String refusal(Subject subject) {
    return "%s, so -N%d runs and -N%d is refused with \"Requested %s configuration is not available\"."
        .formatted(
            subject.analysis().cluster().isDragonfly()
                ? "With Dragonfly a job must lie under the first of the highest switches"
                : "A job must lie under one switch",
            reach,
            reach + 1,
            subject.release().has(Behaviour.REFUSAL_NAMES_TOPOLOGY) ? "topology" : "node");
  }

  /** Points a finding at the partition and its islands. */
  Finding mark(Finding finding) {
    return finding
        .at(partition.line().head().valueSpan())
        .onPartitions(List.of(partition.name()))
        .onUnits(topology, islands.stream().map(Island::name).toList());
  }

  /** Offers to cap the partition at what fits, or to put a switch above all of it. */
  Finding withFixes(Finding finding, String joinLabel) {
    Finding capped =
        reach < partition.minNodes()
            ? finding
            : finding.withFix(
                Fix.unsafe(
                    PartitionEdits.set(partition.name(), "MaxNodes", Integer.toString(reach))
                        .named("Set MaxNodes=" + reach)));
    return capped.withFix(Fix.unsafe(TopologyFixes.join(joinLabel, (Tree) topology, islands)));
  }
}
