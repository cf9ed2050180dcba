package dev.slurmloom.importing.tree;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.hostlist.NaturalOrder;
import dev.slurmloom.importing.dump.DumpedFabric;
import dev.slurmloom.importing.plan.PlanUnit;
import dev.slurmloom.importing.plan.TopologyPlan;
import dev.slurmloom.network.tree.BuiltSwitch;
import dev.slurmloom.network.tree.CabledTreeBuilder;
import dev.slurmloom.network.tree.LeafGroup;
import dev.slurmloom.network.tree.LeafGroups;
import dev.slurmloom.network.tree.SwitchCable;
import dev.slurmloom.network.tree.SwitchLinks;
import dev.slurmloom.rules.imported.ImportRemark;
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
    List<LeafBandwidth> blocking,
    List<ImportRemark> remarks) {
  /** With a slurm.conf in the cluster, only its nodes are placed. */
  public static CabledTree of(DumpedFabric dump, Cluster cluster, ImportOptions options) {
    CabledSwitches switches = new CabledSwitches(dump, cluster, options);
    SwitchLinks links = new SwitchLinks();
    switches.neighbours.forEach(links::put);
    CabledTreeBuilder builder =
        new CabledTreeBuilder(
            links,
            switches.toNodes,
            switches.toStrangers.stream().map(SwitchCable::switchName).toList());
    LeafGroups groups = builder.leafGroups();
    List<ImportRemark> idle =
        builder.idleSwitches().stream()
            .map(
                name ->
                    new ImportRemark(ImportRemark.Kind.IDLE_SWITCH, name, switches.address(name)))
            .toList();
    List<ImportRemark> remarks =
        Stream.of(switches.remarks, LeafRemarks.of(groups), idle)
            .flatMap(List::stream)
            .sorted(
                Comparator.comparing(ImportRemark::kind)
                    .thenComparing(ImportRemark::subject, NaturalOrder::compare))
            .toList();
    return new CabledTree(
        TopologyPlan.tree(
            builder.switches().stream().map(built -> planned(built, switches)).toList()),
        groups.all(),
        groups.leafOfNode(),
        builder.rootOfNode(),
        blocking(switches, groups),
        remarks);
  }

  private static PlanUnit planned(BuiltSwitch built, CabledSwitches switches) {
    boolean itself = built.members().equals(List.of(built.name()));
    return new PlanUnit(built.name(), built.nodes(), built.children(), "")
        .commented(
            built.members().isEmpty()
                ? BuiltSwitch.MADE_UP
                : built.members().stream()
                    .map(member -> (itself ? "" : member + " ") + switches.address(member))
                    .collect(Collectors.joining(", ")));
  }

  private static List<LeafBandwidth> blocking(CabledSwitches switches, LeafGroups groups) {
    Function<SwitchCable, String> near = link -> groups.groupName(link.switchName());
    Map<String, List<SwitchCable>> down =
        Stream.concat(switches.toNodes.stream(), switches.toStrangers.stream())
            .collect(Collectors.groupingBy(near));
    Map<String, List<SwitchCable>> up =
        switches.toSwitches.stream()
            .filter(link -> !near.apply(link).equals(groups.groupName(link.peer())))
            .collect(Collectors.groupingBy(near));
    List<LeafBandwidth> known = new ArrayList<>();
    for (LeafGroup group : groups.all()) {
      List<SwitchCable> below = down.getOrDefault(group.name(), List.of());
      List<SwitchCable> above = up.getOrDefault(group.name(), List.of());
      if (Stream.concat(below.stream(), above.stream()).allMatch(link -> link.gbps() > 0)) {
        known.add(
            new LeafBandwidth(
                group.name(),
                below.size(),
                below.stream().mapToDouble(SwitchCable::gbps).sum(),
                above.size(),
                above.stream().mapToDouble(SwitchCable::gbps).sum()));
      }
    }
    return known;
  }
}
