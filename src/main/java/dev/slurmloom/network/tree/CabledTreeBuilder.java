package dev.slurmloom.network.tree;

import dev.slurmloom.hostlist.NaturalOrder;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Decides which switches are leaves, and builds one tree for each plane that holds a node. */
public final class CabledTreeBuilder {
  private final LeafGroups leafGroups;
  private final SwitchLinks links;
  private final Map<String, LeafGroup> groups = new HashMap<>();
  private final Map<String, TreeBranch> leaves = new HashMap<>();
  private final UniqueSwitchNames names;
  private final List<TreeBranch> roots = new ArrayList<>();
  private final Map<String, String> rootOfNode = new HashMap<>();
  private final List<String> idleSwitches = new ArrayList<>();

  /**
   * @param withOtherHosts the switches that have a host which is not a node
   */
  public CabledTreeBuilder(
      SwitchLinks switches, List<SwitchCable> toNodes, Collection<String> withOtherHosts) {
    this.leafGroups = new LeafGroups(toNodes, NetworkPlanes.of(switches, toNodes));
    this.names = new UniqueSwitchNames(switches.switches());
    Map<String, String> groupNames = new HashMap<>();
    for (LeafGroup group : leafGroups.all()) {
      group.switches().stream().skip(1).forEach(name -> groupNames.put(name, group.name()));
    }
    this.links = switches.merged(groupNames);
    for (LeafGroup group : leafGroups.all()) {
      groups.put(group.name(), group);
      if (!leafGroups.residents(group).isEmpty()) {
        leaves.put(
            group.name(),
            TreeBranch.leaf(
                group.name(), group.switches(), leafGroups.residents(group), leaves.size()));
      }
    }
    splitUpperSwitchesWithNodes();
    List<Set<String>> planes = links.connectedSets(links.switches());
    dropIdleLeaves(withOtherHosts);
    planes.forEach(this::build);
  }

  /** A spine with a node on it becomes a parent and a made-up leaf. */
  private void splitUpperSwitchesWithNodes() {
    for (TreeBranch leaf :
        leaves.values().stream()
            .sorted(
                Comparator.<TreeBranch>comparingInt(each -> each.nodes.size())
                    .thenComparing(each -> each.name, NaturalOrder::compare))
            .toList()) {
      if (standsAboveLeaves(leaf)) {
        String name = names.claim(UniqueSwitchNames.clean(leaf.name) + "-nodes");
        leaves.remove(leaf.name);
        leaves.put(
            name,
            TreeBranch.leaf(name, List.copyOf(leaf.members), leaf.nodes, leaf.reach.nextSetBit(0)));
        links.hang(name, leaf.name);
      }
    }
  }

  /**
   * Tells a spine that has a few nodes from a leaf of a mesh. The leaves below a spine are not
   * cabled to one another, and have far more nodes than it or fewer neighbours.
   */
  private boolean standsAboveLeaves(TreeBranch candidate) {
    List<TreeBranch> below = neighbouringLeaves(candidate.name);
    List<String> lower = below.stream().map(leaf -> leaf.name).toList();
    if (below.size() < 2
        || lower.stream().anyMatch(one -> !Collections.disjoint(links.of(one), lower))) {
      return false;
    }
    long fuller =
        below.stream().filter(leaf -> leaf.nodes.size() >= 2 * candidate.nodes.size()).count();
    return fuller * 2 > below.size()
        || below.stream().allMatch(leaf -> neighbouringLeaves(leaf.name).size() < below.size());
  }

  private List<TreeBranch> neighbouringLeaves(String name) {
    return links.of(name).stream().map(leaves::get).filter(Objects::nonNull).toList();
  }

  /** A switch with only other hosts would otherwise rank above the spines that it hangs from. */
  private void dropIdleLeaves(Collection<String> withOtherHosts) {
    Stream.concat(withOtherHosts.stream().map(leafGroups::groupName), groups.keySet().stream())
        .distinct()
        .filter(
            name ->
                !leaves.containsKey(name)
                    && !holdsNodes(name)
                    && neighbouringLeaves(name).size() < 2)
        .sorted(NaturalOrder::compare)
        .toList()
        .forEach(
            name -> {
              links.remove(name);
              idleSwitches.addAll(members(name));
            });
  }

  private boolean holdsNodes(String name) {
    LeafGroup group = groups.get(name);
    return group != null && !leafGroups.residents(group).isEmpty();
  }

  /**
   * Planes are found before idle leaves are dropped, so two parts that only such a leaf joins stay
   * one plane.
   */
  private void build(Set<String> plane) {
    Map<String, TreeBranch> own = new TreeMap<>(NaturalOrder::compare);
    plane.stream()
        .filter(leaves::containsKey)
        .forEach(name -> own.put(name, Objects.requireNonNull(leaves.get(name))));
    if (!own.isEmpty()) {
      TreeBranch root = new PlaneRanking(links, names, this::members).rootOver(own);
      roots.add(root);
      own.values().forEach(leaf -> leaf.nodes.forEach(node -> rootOfNode.put(node, root.name)));
    }
  }

  private List<String> members(String name) {
    LeafGroup group = groups.get(name);
    return group == null ? List.of(name) : group.switches();
  }

  /** Leaves first, as Slurm resolves a tree soonest that way. */
  public List<BuiltSwitch> switches() {
    Set<TreeBranch> all = new LinkedHashSet<>(roots);
    for (Deque<TreeBranch> open = new ArrayDeque<>(roots); !open.isEmpty(); ) {
      open.pop().children.stream().filter(all::add).forEach(open::add);
    }
    return all.stream()
        .sorted(
            Comparator.comparingInt(TreeBranch::level)
                .thenComparing(branch -> branch.name, NaturalOrder::compare))
        .map(TreeBranch::built)
        .toList();
  }

  public LeafGroups leafGroups() {
    return leafGroups;
  }

  /** The top switch of each node's plane. */
  public Map<String, String> rootOfNode() {
    return rootOfNode;
  }

  /** The leaves that are no node's home, and so are not in the tree. */
  public List<String> idleSwitches() {
    return idleSwitches;
  }
}
