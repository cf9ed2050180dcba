package dev.slurmloom.edit.cables;

import dev.slurmloom.analysis.following.FollowedSwitch;
import dev.slurmloom.analysis.following.TreeMatch;
import java.util.Collection;
import java.util.HashSet;
import java.util.Set;

/**
 * Where a topology already differed from its cables. A rewrite leaves these as they are.
 *
 * @param nodes stay on their leaves, or on none
 * @param units keep their children
 * @param leftOut switches that are to get no line, by their names and those of their members
 */
record HandEdits(Set<String> nodes, Set<String> units, Set<String> leftOut) {
  static final HandEdits NONE = new HandEdits(Set.of(), Set.of(), Set.of());

  /** Every difference of a match, except the places of the {@code released} nodes. */
  static HandEdits in(TreeMatch match, Collection<String> released) {
    Set<String> nodes = new HashSet<>(match.misplaced().keySet());
    released.forEach(nodes::remove);
    Set<String> leftOut = new HashSet<>();
    for (FollowedSwitch each : match.missing()) {
      leftOut.add(each.name());
      leftOut.addAll(each.members());
    }
    return new HandEdits(nodes, Set.copyOf(match.extra()), leftOut);
  }
}
