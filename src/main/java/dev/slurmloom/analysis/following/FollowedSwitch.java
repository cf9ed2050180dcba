package dev.slurmloom.analysis.following;

import dev.slurmloom.network.tree.BuiltSwitch;
import java.util.BitSet;
import java.util.List;

/**
 * A switch of a {@link FollowedTree}. Each is equal only to itself: two networks may share a name.
 */
public final class FollowedSwitch {
  private final BuiltSwitch built;
  private final String network;
  private final List<FollowedSwitch> children;
  private final BitSet reach = new BitSet();

  FollowedSwitch(BuiltSwitch built, String network, List<FollowedSwitch> children, int number) {
    this.built = built;
    this.network = network;
    this.children = children;
    reach.set(number, children.isEmpty());
    children.forEach(child -> reach.or(child.reach));
  }

  /** What a line for it is best called: leaf3 for the rails leaf3-rail1 to leaf3-rail8. */
  public String name() {
    return BuiltSwitch.sharedStem(members())
        .filter(_ -> members().contains(built.name()))
        .orElse(built.name());
  }

  public String network() {
    return network;
  }

  /** The real switches; none if it is made up. */
  public List<String> members() {
    return built.members();
  }

  public List<String> nodes() {
    return built.nodes();
  }

  public List<FollowedSwitch> children() {
    return children;
  }

  public boolean isLeaf() {
    return children.isEmpty();
  }

  /** The leaves on or under it, by number. */
  public BitSet reach() {
    return (BitSet) reach.clone();
  }
}
