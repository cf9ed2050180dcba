package dev.slurmloom.edit.cables;

import dev.slurmloom.analysis.following.FollowedSwitch;
import dev.slurmloom.analysis.following.FollowedTree;
import dev.slurmloom.analysis.following.Following;
import dev.slurmloom.analysis.following.TreeMatch;
import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.topology.Topology;
import dev.slurmloom.cluster.topology.TopologyUnit;
import dev.slurmloom.design.Design;
import dev.slurmloom.edit.Edit;
import dev.slurmloom.edit.splice.NewNames;
import dev.slurmloom.edit.topology.TopologyEdits;
import dev.slurmloom.edit.topology.UnitSplice;
import dev.slurmloom.network.tree.BuiltSwitch;
import dev.slurmloom.network.tree.UniqueSwitchNames;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Rewrites the lines of a topology that differ from the tree of its cables. Every other line keeps
 * its name and its comments, and what was written by hand stays as it is.
 */
final class TreeRewrite {

  private final Cluster cluster;
  private final Topology topology;
  private final FollowedTree tree;
  private final TreeMatch match;
  private final Map<String, List<String>> known;
  private final HandEdits kept;
  private final Predicate<String> wasCabled;

  /** The line of each switch that has one. */
  private final Map<FollowedSwitch, String> lines = new HashMap<>();

  /** The lines that are new. */
  private final Set<String> fresh = new HashSet<>();

  /** The leaves that have a line, by their numbers in the tree. */
  private final BitSet written = new BitSet();

  /** By line, which of those are on or under it. */
  private final Map<String, BitSet> reach = new HashMap<>();

  private final Map<String, UnitSplice.Wanted> wanted = new LinkedHashMap<>();

  /** Each unit that goes, with those of its children that its parents take over. */
  private final Map<String, List<String>> removed = new LinkedHashMap<>();

  /**
   * @param known the real switches that each unit stood for
   * @param wasCabled the nodes that leave the topology if they have no cable now
   */
  TreeRewrite(
      Following following,
      Map<String, List<String>> known,
      HandEdits kept,
      Predicate<String> wasCabled) {
    this.cluster = following.cluster();
    this.topology = following.topology();
    this.tree = following.tree();
    this.known = known;
    this.kept = kept;
    this.wasCabled = wasCabled;
    this.match = new TreeMatch(topology, cluster.nodes(), tree, known, kept.nodes());
  }

  Design apply(Design design) {
    match.units().stream().filter(TopologyUnit::isLeaf).forEach(this::rewriteLeaf);
    tree.switches().stream().filter(FollowedSwitch::isLeaf).forEach(this::addLeaf);
    tree.switches().stream().filter(each -> !each.isLeaf()).forEach(this::addParent);
    List<TopologyUnit> parents = match.units().stream().filter(unit -> !unit.isLeaf()).toList();
    parents.forEach(this::rewriteParent);
    List<Edit> steps = new ArrayList<>();
    Map<String, Integer> counts = new HashMap<>();
    known.forEach(
        (unit, before) ->
            match
                .partner(unit)
                .filter(now -> now.members().size() != before.size())
                .ifPresent(now -> counts.put(unit, now.members().size())));
    if (!counts.isEmpty()) {
      steps.add(UnitSplice.recount(topology.name(), counts));
    }
    if (!wanted.isEmpty() || !removed.isEmpty()) {
      steps.add(UnitSplice.of(topology.name(), List.copyOf(wanted.values()), removed.keySet()));
    }
    renamed().forEach((unit, name) -> steps.add(TopologyEdits.rename(topology.name(), unit, name)));
    if (steps.isEmpty()) {
      return design;
    }
    steps.add(new IslandKinds(topology.name(), tree, kept).edit());
    return Edit.sequence("", steps).apply(design, cluster);
  }

  private void rewriteLeaf(TopologyUnit unit) {
    List<String> before = cluster.nodes().names(unit.nodes());
    Set<String> after = new LinkedHashSet<>();
    for (String node : before) {
      if (kept.nodes().contains(node) || (!tree.has(node) && !wasCabled.test(node))) {
        after.add(node);
      }
    }
    match.partner(unit.name()).ifPresent(leaf -> after.addAll(nodesFor(leaf)));
    if (after.size() == before.size() && after.containsAll(before)) {
      return;
    }
    after.addAll(unit.unknownNodes());
    if (after.isEmpty() && match.partner(unit.name()).isEmpty()) {
      removed.put(unit.name(), List.of());
    } else {
      want(unit.name(), List.copyOf(after), List.of(), "");
    }
  }

  private void addLeaf(FollowedSwitch leaf) {
    Optional<String> unit = match.unitOf(leaf);
    if (unit.isPresent() || !nodesFor(leaf).isEmpty()) {
      String name = unit.orElseGet(() -> newLine(leaf));
      lines.put(leaf, name);
      reach.put(name, leaf.reach());
      written.or(leaf.reach());
      if (unit.isEmpty()) {
        want(name, nodesFor(leaf), List.of(), UnitSplice.standsFor(leaf.members().size()));
      }
    }
  }

  private void addParent(FollowedSwitch parent) {
    Stream<String> partners =
        match.units().stream()
            .map(TopologyUnit::name)
            .filter(name -> parent.equals(match.partner(name).orElse(null)));
    // A line that was written by hand serves, once the cables have come to be as it says.
    Optional<String> unit =
        Stream.concat(match.unitOf(parent).stream(), partners)
            .filter(
                name -> !kept.units().contains(name) || match.reach(name).equals(parent.reach()))
            .findFirst();
    List<String> children = parent.children().stream().flatMap(this::linesFor).distinct().toList();
    boolean leftOut =
        kept.leftOut().contains(parent.name())
            || parent.members().stream().anyMatch(kept.leftOut()::contains)
            || (unit.isEmpty() && match.unitOf(parent).isPresent() && !kept.leftOut().isEmpty());
    if (unit.isPresent() || (children.size() > 1 && !leftOut)) {
      String name = unit.orElseGet(() -> newLine(parent));
      lines.put(parent, name);
      reach.put(name, writtenUnder(parent));
      if (unit.isEmpty()) {
        want(
            name,
            List.of(),
            children,
            parent.members().isEmpty()
                ? BuiltSwitch.MADE_UP
                : UnitSplice.standsFor(parent.members().size()));
      }
    }
  }

  private void rewriteParent(TopologyUnit unit) {
    String name = unit.name();
    FollowedSwitch partner = match.partner(name).orElse(null);
    Set<String> children = new LinkedHashSet<>();
    for (String child : unit.children()) {
      if (removed.containsKey(child)) {
        children.addAll(removed.getOrDefault(child, List.of()));
      } else if (!fresh.contains(child)
          || topology.unit(child).filter(TopologyUnit::draft).isPresent()) {
        children.add(child);
      }
    }
    if (partner != null) {
      relink(name, partner, children);
    }
    BitSet under = reachOf(children);
    reach.put(name, under);
    if (partner == null && !kept.units().contains(name) && !unit.draft()) {
      boolean lostItsSwitch =
          known.getOrDefault(name, List.of()).contains(name)
              && cluster.cabling().device(name).isEmpty();
      if (children.isEmpty() || lostItsSwitch || !isCabledSo(under)) {
        removed.put(name, List.copyOf(children));
        return;
      }
    }
    if (!children.equals(new HashSet<>(unit.children()))) {
      want(name, List.of(), List.copyOf(children), "");
    }
  }

  private void relink(String name, FollowedSwitch partner, Set<String> children) {
    boolean byHand = kept.units().contains(name);
    BitSet target = writtenUnder(partner);
    children.removeIf(child -> !byHand && !covers(target, reachOf(List.of(child))));
    if (!byHand && !name.equals(lines.get(partner)) && reachOf(children).equals(target)) {
      return;
    }
    for (String child : partner.children().stream().flatMap(this::linesFor).toList()) {
      BitSet below = reachOf(List.of(child));
      if (fresh.contains(child) || (!byHand && !covers(reachOf(children), below))) {
        children.removeIf(other -> !byHand && isReplaced(other, below));
        children.add(child);
      }
    }
  }

  private boolean isReplaced(String child, BitSet below) {
    BitSet own = reachOf(List.of(child));
    return !own.isEmpty() && covers(below, own);
  }

  private boolean isCabledSo(BitSet leaves) {
    return leaves.isEmpty()
        || tree.switches().stream().anyMatch(each -> writtenUnder(each).equals(leaves));
  }

  /** A line is not to bear the name of a switch that it no longer stands for. */
  private Map<String, String> renamed() {
    Map<String, String> renamed = new LinkedHashMap<>();
    for (TopologyUnit unit : match.units()) {
      String name = unit.name();
      match
          .partner(name)
          .filter(_ -> known.getOrDefault(name, List.of()).contains(name))
          .filter(partner -> !partner.members().contains(name) && !kept.units().contains(name))
          .map(FollowedSwitch::name)
          .filter(other -> NewNames.problem(other).isEmpty() && !renamed.containsValue(other))
          .filter(other -> !wanted.containsKey(other))
          .filter(other -> topology.unit(other).isEmpty() || removed.containsKey(other))
          .ifPresent(other -> renamed.put(name, other));
    }
    return renamed;
  }

  /** A name that a draft or an emptied leaf has is taken over, with its line. */
  private String newLine(FollowedSwitch cabled) {
    String wish = cabled.name();
    String valid = NewNames.problem(wish).isEmpty() ? wish : UniqueSwitchNames.clean(wish);
    String name = NewNames.free(valid.isEmpty() ? "switch" : valid, this::isTaken);
    removed.remove(name);
    fresh.add(name);
    return name;
  }

  private boolean isTaken(String name) {
    TopologyUnit unit = removed.containsKey(name) ? null : topology.unit(name).orElse(null);
    return fresh.contains(name)
        || (unit != null && (!unit.draft() || !unit.isLeaf() || match.partner(name).isPresent()));
  }

  private List<String> nodesFor(FollowedSwitch leaf) {
    return leaf.nodes().stream().filter(node -> !kept.nodes().contains(node)).toList();
  }

  /** A switch's own line, or else those below it. */
  private Stream<String> linesFor(FollowedSwitch cabled) {
    String line = lines.get(cabled);
    return line != null ? Stream.of(line) : cabled.children().stream().flatMap(this::linesFor);
  }

  private void want(String name, List<String> nodes, List<String> children, String comment) {
    wanted.put(name, new UnitSplice.Wanted(name, nodes, children, comment));
  }

  private BitSet writtenUnder(FollowedSwitch top) {
    BitSet leaves = top.reach();
    leaves.and(written);
    return leaves;
  }

  private BitSet reachOf(Collection<String> units) {
    BitSet all = new BitSet();
    units.forEach(unit -> all.or(reach.getOrDefault(unit, new BitSet())));
    return all;
  }

  private static boolean covers(BitSet all, BitSet part) {
    return part.stream().allMatch(all::get);
  }
}
