package dev.slurmloom.network.tree;

import dev.slurmloom.hostlist.NaturalOrder;
import java.util.BitSet;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;

/** A switch of the tree being built, which may stand for several real ones or for none. */
final class TreeBranch {
  final String name;
  final List<String> nodes;

  /** The real switches. */
  final SortedSet<String> members = new TreeSet<>(NaturalOrder::compare);

  final Set<TreeBranch> children = new LinkedHashSet<>();

  /** The leaves under it, by number. */
  final BitSet reach = new BitSet();

  private int level;

  private TreeBranch(String name, List<String> members, List<String> nodes) {
    this.name = name;
    this.nodes = nodes;
    this.members.addAll(members);
  }

  static TreeBranch leaf(String name, List<String> members, List<String> nodes, int number) {
    TreeBranch leaf = new TreeBranch(name, members, nodes);
    leaf.reach.set(number);
    return leaf;
  }

  static TreeBranch parent(String name, List<String> members, Collection<TreeBranch> children) {
    TreeBranch parent = new TreeBranch(name, members, List.of());
    children.forEach(parent::adopt);
    return parent;
  }

  void adopt(TreeBranch child) {
    if (children.add(child)) {
      reach.or(child.reach);
      level = Math.max(level, child.level + 1);
    }
  }

  BuiltSwitch built() {
    return new BuiltSwitch(
        name, List.copyOf(members), nodes, children.stream().map(child -> child.name).toList());
  }

  int level() {
    return level;
  }

  boolean covers(TreeBranch other) {
    BitSet beyond = (BitSet) other.reach.clone();
    beyond.andNot(reach);
    return beyond.isEmpty();
  }
}
