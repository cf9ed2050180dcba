package dev.slurmloom.rules.following;

import dev.slurmloom.analysis.following.Following;
import dev.slurmloom.analysis.following.TreeMatch;
import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.rules.Rule;
import dev.slurmloom.rules.Subject;
import java.util.List;
import java.util.stream.Stream;

/** The rules of this package. */
public final class FollowingRules {
  public static final List<Rule> ALL =
      List.of(new TopologyOutOfStep(), new PlacedWithoutCables(), new CannotFollow());

  private FollowingRules() {}

  /** The nodes with no cable that have a finding here. */
  public static NodeSet placedWithoutCables(Subject subject) {
    return subject
        .nodes()
        .setOf(matches(subject).flatMap(match -> match.uncabled().keySet().stream()).toList());
  }

  /** Each topology that follows networks and can be compared with them. */
  static Stream<TreeMatch> matches(Subject subject) {
    return Following.all(subject.cluster(), subject.design().notes()).stream()
        .filter(
            each -> each.isTree() && each.unknownNetworks().isEmpty() && each.obstacle().isEmpty())
        .map(Following::match);
  }
}
