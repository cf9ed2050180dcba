package dev.slurmloom.cluster.state;

import static dev.slurmloom.cluster.state.NodeCondition.ALLOCATED;
import static dev.slurmloom.cluster.state.NodeCondition.COMPLETING;
import static dev.slurmloom.cluster.state.NodeCondition.DRAINED;
import static dev.slurmloom.cluster.state.NodeCondition.DRAINING;
import static dev.slurmloom.cluster.state.NodeCondition.IDLE;
import static dev.slurmloom.cluster.state.NodeCondition.MIXED;
import static dev.slurmloom.cluster.state.NodeCondition.NOT_LISTED;
import static dev.slurmloom.cluster.state.NodeCondition.NOT_RESPONDING;
import static dev.slurmloom.cluster.state.NodeCondition.POWERED_DOWN;
import static dev.slurmloom.cluster.state.NodeCondition.POWERING_UP;
import static dev.slurmloom.cluster.state.NodeCondition.UNAVAILABLE;
import static dev.slurmloom.cluster.state.NodeCondition.UNKNOWN;

import java.util.Collection;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The state of one node.
 *
 * @param conditions never empty, and the gravest first
 * @param reason as the admin or Slurm gave it; may be empty
 */
public record NodeState(List<NodeCondition> conditions, String reason) {
  public static final NodeState UNLISTED = new NodeState(List.of(NOT_LISTED), "");

  /** Makes the same of a state, whichever command printed it. */
  public static NodeState of(Collection<NodeCondition> printed, String reason) {
    Set<NodeCondition> all = EnumSet.noneOf(NodeCondition.class);
    all.addAll(printed);
    if (all.contains(DRAINED)
        && Stream.of(ALLOCATED, MIXED, COMPLETING, DRAINING).anyMatch(all::contains)) {
      all.remove(DRAINED);
      all.add(DRAINING);
    }
    // A node that Slurm has switched off is not expected to answer.
    if (all.contains(POWERED_DOWN) || all.contains(POWERING_UP)) {
      all.remove(NOT_RESPONDING);
    }
    if (all.stream().anyMatch(each -> each.compareTo(UNAVAILABLE) < 0)) {
      all.remove(UNAVAILABLE);
    }
    if (all.size() > 1) {
      all.remove(IDLE);
    }
    if (all.stream().anyMatch(each -> !each.isInService())) {
      all.removeIf(NodeCondition::isInService);
    }
    return new NodeState(all.isEmpty() ? List.of(UNKNOWN) : List.copyOf(all), reason);
  }

  /** Where a listing names a node twice, the worse holds, with the fuller reason. */
  public NodeState and(NodeState other) {
    return equals(other)
        ? this
        : of(
            Stream.concat(conditions.stream(), other.conditions.stream()).toList(),
            other.reason.length() > reason.length() ? other.reason : reason);
  }

  public NodeCondition gravest() {
    return conditions.getFirst();
  }

  public boolean isInService() {
    return gravest().isInService();
  }

  /** Such as {@code drained, not responding}. */
  public String label() {
    return conditions.stream().map(NodeCondition::label).collect(Collectors.joining(", "));
  }

  /** The label, and the reason if there is one. */
  public String description() {
    return reason.isEmpty() ? label() : label() + ": " + reason;
  }
}
