package dev.slurmloom.analysis.fit;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.cluster.topology.TopologyUnit;
import dev.slurmloom.cluster.topology.Tree;
import dev.slurmloom.release.Behaviour;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** All the nodes of a job lie under one switch. Being connected is not enough. */
record TreeFit(Tree tree) implements TopologyFit {
  @Override
  public JobSizes sizes(NodeSet usable) {
    int most = 0;
    for (NodeSet under : tree.widestFirst()) {
      if (most >= Math.min(under.size(), usable.size())) {
        break;
      }
      most = Math.max(most, under.countShared(usable));
    }
    return JobSizes.upTo(most);
  }

  /** Dragonfly tries only the highest switch that has a usable node, the first one on a tie. */
  @Override
  public JobSizes sizesFound(Cluster cluster, NodeSet usable, boolean exclusive) {
    if (!cluster.isDragonfly()) {
      return sizes(usable);
    }
    return JobSizes.upTo(
        tree.units().stream()
            .map(TopologyUnit::name)
            .filter(name -> tree.under(name).intersects(usable))
            .reduce((top, next) -> tree.graph().level(next) > tree.graph().level(top) ? next : top)
            .map(top -> tree.under(top).countShared(usable))
            .orElse(0));
  }

  /** Required nodes fix the top switch: the first of the highest that touch any of them. */
  @Override
  public Stream<NodeSet> candidateRegions(int size, NodeSet usable, NodeSet required) {
    List<String> lowestFirst =
        tree.units().stream()
            .map(TopologyUnit::name)
            .sorted(Comparator.comparingInt(tree.graph()::level))
            .toList();
    Optional<NodeSet> top =
        lowestFirst.stream()
            .filter(name -> tree.under(name).intersects(required))
            .max(Comparator.comparingInt(tree.graph()::level))
            .map(tree::under);
    return lowestFirst.stream()
        .map(tree::under)
        .filter(under -> top.isEmpty() || top.get().containsAll(under));
  }

  @Override
  public boolean isConsulted(Cluster cluster) {
    boolean readByLinear = tree.entry().isEmpty();
    return (readByLinear || TopologyFit.super.isConsulted(cluster))
        && !(tree.isEmpty() && cluster.release().has(Behaviour.EMPTY_TREE_IGNORED));
  }

  @Override
  public boolean skipsOneNodeJobs(Cluster cluster) {
    return TopologyFit.super.skipsOneNodeJobs(cluster)
        || cluster.settings().mentions("SchedulerParameters", "pack_serial_at_end");
  }
}
