package dev.slurmloom.rules.nodes;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.nodes.NodeList;
import dev.slurmloom.cluster.partitions.NamedNodeSet;
import dev.slurmloom.cluster.partitions.Partition;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;

/** Tells which node sets partitions use. Slurm never looks inside the others. */
final class NodeSetUse {
  private NodeSetUse() {}

  /** Sets are substituted once each, in file order, so a used one can bring in a later one. */
  static boolean isUsed(Cluster cluster, NamedNodeSet wanted) {
    List<NodeList> users =
        cluster.partitions().stream()
            .map(Partition::listed)
            .filter(Objects::nonNull)
            .collect(Collectors.toList());
    Set<String> seen = new HashSet<>();
    for (NamedNodeSet set : cluster.namedSets()) {
      boolean used =
          seen.add(set.name())
              && users.stream()
                  .anyMatch(list -> !list.isAll() && list.names().contains(set.name()));
      if (set.line().span().equals(wanted.line().span())) {
        return used;
      }
      if (used && set.listed() != null) {
        users.add(set.listed());
      }
    }
    return false;
  }
}
