package dev.slurmloom.importing.compare;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.cluster.topology.TopologyUnit;
import dev.slurmloom.cluster.topology.Tree;
import dev.slurmloom.hostlist.Hostlist;
import dev.slurmloom.hostlist.NaturalOrder;
import dev.slurmloom.importing.compare.TopologyMismatch.Kind;
import dev.slurmloom.importing.tree.CabledTree;
import dev.slurmloom.network.Network;
import dev.slurmloom.network.tree.LeafGroup;
import dev.slurmloom.rules.imported.ImportRemark;
import dev.slurmloom.text.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the mismatches between one tree and the cabling. */
final class TopologyMismatchFinder {
  private final Cluster cluster;
  private final Tree tree;
  private final CabledTree cabled;
  private final Map<String, List<String>> nodesOfLeaf = new LinkedHashMap<>();
  private final Map<String, String> homes;
  private final LeafMatch match;
  private final List<TopologyMismatch> found = new ArrayList<>();

  TopologyMismatchFinder(Cluster cluster, Tree tree, CabledTree cabled) {
    this.cluster = cluster;
    this.tree = tree;
    this.cabled = cabled;
    tree.units().stream()
        .filter(unit -> !unit.nodes().isEmpty())
        .forEach(unit -> nodesOfLeaf.put(unit.name(), cluster.nodes().names(unit.nodes())));

    this.match = new LeafMatch(nodesOfLeaf, withoutStorageRails(cabled));
    this.homes = cabled.leafOfNode();
  }

  /**
   * A rail reaches the nodes of many leaves, so it would match any of them and hide their strays.
   */
  private static List<LeafGroup> withoutStorageRails(CabledTree cabled) {
    Set<String> rails =
        cabled.remarks().stream()
            .filter(remark -> remark.kind() == ImportRemark.Kind.STORAGE_RAIL)
            .map(ImportRemark::subject)
            .collect(Collectors.toSet());
    Set<String> homes = new HashSet<>(cabled.leafOfNode().values());
    return cabled.leaves().stream()
        .filter(leaf -> homes.contains(leaf.name()) || !rails.containsAll(leaf.switches()))
        .toList();
  }

  LeafMatch match() {
    return match;
  }

  List<TopologyMismatch> mismatches() {
    findJoins();
    nodesOfLeaf.forEach(this::findStrays);
    findAbsent();
    cabled.leaves().forEach(this::findSplit);
    found.sort(Comparator.comparing(TopologyMismatch::kind));
    return found;
  }

  private void findStrays(String leaf, List<String> nodes) {
    Stream<String> elsewhere =
        match.cabledAs(leaf).stream()
            .flatMap(own -> nodes.stream().filter(node -> !own.cabled().contains(node)));
    byHome(elsewhere)
        .forEach(
            (home, strays) ->
                add(
                    Kind.WRONG_LEAF,
                    are(strays) + " under " + leaf + " but cabled to " + match.describe(home),
                    strays,
                    Stream.concat(Stream.of(leaf), match.writtenAs(home).stream()).toList()));
  }

  private void findAbsent() {
    Set<String> placed = new HashSet<>(cluster.nodes().names(tree.covered()));
    byHome(homes.keySet().stream().filter(node -> !placed.contains(node)))
        .forEach(
            (home, nodes) ->
                add(
                    Kind.NOT_IN_TOPOLOGY,
                    are(nodes) + " under no switch but cabled to " + match.describe(home),
                    nodes,
                    match.writtenAs(home)));
    Set<String> elsewhere = onOtherNetworksOnly();
    List<String> unseen =
        cluster.nodes().names(cluster.nodes().present()).stream()
            .filter(node -> !homes.containsKey(node) && !elsewhere.contains(node))
            .toList();
    if (!unseen.isEmpty()) {
      add(
          Kind.NOT_IN_DUMP,
          are(unseen) + " in the design but not in the dump: off, unnamed or on another fabric",
          unseen,
          List.of());
    }
    List<ImportRemark> strangers =
        cabled.remarks().stream()
            .filter(remark -> remark.kind() == ImportRemark.Kind.UNKNOWN_HOST)
            .toList();
    if (!strangers.isEmpty()) {
      add(
          Kind.UNKNOWN_HOST,
          "in the dump but not in slurm.conf: " + ImportRemark.list(strangers),
          strangers.stream().map(ImportRemark::subject).toList(),
          List.of());
    }
  }

  /** Hosts that the design cables only to networks which the dump is not about. */
  private Set<String> onOtherNetworksOnly() {
    Set<String> others = new HashSet<>();
    Set<String> expected = new HashSet<>();
    for (Network network : cluster.cabling().networks()) {
      boolean isShown =
          (network.kind().isEmpty() || DumpInPlan.isInfiniBand(network))
              && network.hosts().stream().anyMatch(homes::containsKey);
      (isShown ? expected : others).addAll(network.hosts());
    }
    others.removeAll(expected);
    // Nodes that the dump shows beside them suggest that their cables are just not in the design.
    return homes.keySet().stream().anyMatch(others::contains) ? Set.of() : others;
  }

  /** Leaves with the same nodes are rails, and no mistake. */
  private void findSplit(LeafGroup group) {
    List<String> leaves = match.writtenAs(group.name());
    if (leaves.size() > 1
        && leaves.stream()
            .anyMatch(leaf -> !tree.under(leaf).intersects(tree.under(leaves.getFirst())))) {
      add(
          Kind.SPLIT_LEAF,
          "the nodes of " + Hostlist.fold(leaves) + " are all cabled to one leaf, " + group.name(),
          List.of(),
          leaves);
    }
  }

  /** A leaf counts for the fabric of most of its nodes, so that one stray node joins nothing. */
  private void findJoins() {
    Map<String, Set<String>> fabrics = new HashMap<>();
    Map<String, List<String>> leavesOfFabric = new TreeMap<>(NaturalOrder::compare);
    nodesOfLeaf.forEach(
        (leaf, nodes) ->
            match
                .cabledAs(leaf)
                .flatMap(group -> nodes.stream().filter(group.cabled()::contains).findFirst())
                .map(cabled.rootOfNode()::get)
                .ifPresent(
                    fabric -> {
                      fabrics.put(leaf, Set.of(fabric));
                      leavesOfFabric.computeIfAbsent(fabric, _ -> new ArrayList<>()).add(leaf);
                    }));
    for (TopologyUnit unit :
        tree.units().stream()
            .filter(each -> !each.isLeaf())
            .sorted(Comparator.comparingInt(each -> tree.graph().level(each.name())))
            .toList()) {
      List<Set<String>> below =
          unit.children().stream().map(child -> fabrics.getOrDefault(child, Set.of())).toList();
      Set<String> all = below.stream().flatMap(Set::stream).collect(Collectors.toSet());
      fabrics.put(unit.name(), all);
      if (all.size() > 1 && !below.contains(all)) {
        String parts =
            leavesOfFabric.entrySet().stream()
                .filter(entry -> all.contains(entry.getKey()))
                .map(entry -> Words.hosts(entry.getValue()))
                .collect(Collectors.joining(" | "));
        add(
            Kind.FALSE_JOIN,
            unit.name() + " joins " + all.size() + " fabrics with no cable between them: " + parts,
            List.of(),
            List.of(unit.name()));
      }
    }
    leavesOfFabric.values().forEach(this::findMissingJoin);
  }

  private void findMissingJoin(List<String> leaves) {
    NodeSet together = NodeSet.unionOf(leaves.stream().map(tree::under).toList());
    if (tree.units().stream().noneMatch(unit -> tree.under(unit.name()).containsAll(together))) {
      add(
          Kind.MISSING_JOIN,
          Words.hosts(leaves) + " are on one fabric, but no switch of the design is above them all",
          List.of(),
          leaves);
    }
  }

  private Map<String, List<String>> byHome(Stream<String> nodes) {
    return nodes
        .filter(homes::containsKey)
        .collect(
            Collectors.groupingBy(
                node -> homes.getOrDefault(node, ""),
                () -> new TreeMap<>(NaturalOrder::compare),
                Collectors.toList()));
  }

  private static String are(List<String> nodes) {
    return Hostlist.fold(nodes) + (nodes.size() == 1 ? " is" : " are");
  }

  private void add(Kind kind, String message, List<String> nodes, List<String> switches) {
    found.add(new TopologyMismatch(kind, message, Hostlist.sort(nodes), switches));
  }
}
