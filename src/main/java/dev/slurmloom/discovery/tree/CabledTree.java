package dev.slurmloom.discovery.tree;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.discovery.dump.Cabling;
import dev.slurmloom.discovery.plan.TopologyPlan;
import dev.slurmloom.hostlist.NaturalOrder;
import dev.slurmloom.rules.cabling.Remark;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What a dump comes to. Every node is on exactly one leaf of the plan, and each fabric has one
 * root.
 *
 * @param leaves the switches that nodes are cabled to, merged where they serve the same nodes
 * @param leafOfNode the name of the one of them that is each node's home
 * @param rootOfNode the top switch of each node's fabric
 * @param blocking for the leaves whose link speeds are all known
 */
public record CabledTree(
    TopologyPlan plan,
    List<LeafGroup> leaves,
    Map<String, String> leafOfNode,
    Map<String, String> rootOfNode,
    List<Blocking> blocking,
    List<Remark> remarks) {
  /** With a slurm.conf in the cluster, only its nodes are placed. */
  public static CabledTree of(Cabling cabling, Cluster cluster, ImportOptions options) {
    Wiring wiring = new Wiring(cabling, cluster, options);
    LeafGroups groups = new LeafGroups(wiring.toNodes, Planes.of(wiring));
    TreeBuilder builder = new TreeBuilder(wiring, groups);
    List<Remark> remarks =
        Stream.of(wiring.remarks, groups.remarks(), builder.remarks())
            .flatMap(List::stream)
            .sorted(
                Comparator.comparing(Remark::kind)
                    .thenComparing(Remark::subject, NaturalOrder::compare))
            .toList();
    return new CabledTree(
        builder.plan(),
        groups.all(),
        groups.leafOfNode(),
        builder.rootOfNode(),
        blocking(wiring, groups),
        remarks);
  }

  private static List<Blocking> blocking(Wiring wiring, LeafGroups groups) {
    Function<Link, String> near = link -> groups.groupName(link.switchName());
    Map<String, List<Link>> down =
        Stream.concat(wiring.toNodes.stream(), wiring.toStrangers.stream())
            .collect(Collectors.groupingBy(near));
    Map<String, List<Link>> up =
        wiring.toSwitches.stream()
            .filter(link -> !near.apply(link).equals(groups.groupName(link.peer())))
            .collect(Collectors.groupingBy(near));
    List<Blocking> known = new ArrayList<>();
    for (LeafGroup group : groups.all()) {
      List<Link> below = down.getOrDefault(group.name(), List.of());
      List<Link> above = up.getOrDefault(group.name(), List.of());
      if (Stream.concat(below.stream(), above.stream()).allMatch(link -> link.gbps() > 0)) {
        known.add(
            new Blocking(
                group.name(),
                below.size(),
                below.stream().mapToDouble(Link::gbps).sum(),
                above.size(),
                above.stream().mapToDouble(Link::gbps).sum()));
      }
    }
    return known;
  }
}
