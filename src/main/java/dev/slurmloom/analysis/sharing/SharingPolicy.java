package dev.slurmloom.analysis.sharing;

import dev.slurmloom.cluster.Cluster;
import java.util.Optional;

/** How an admin wants a partition's nodes to be shared. */
public enum SharingPolicy {
  WHOLE_NODES(
      "Whole nodes", "Every job gets its nodes to itself, and is charged for all their CPUs."),
  BY_CORE("Shared by core", "Jobs share a node, each on cores of its own."),
  OVERSUBSCRIBED(
      "Oversubscribed",
      "Several jobs hold the same cores at once. Scheduled memory and GRES are never"
          + " oversubscribed, so jobs stack only while those last."),
  ONE_USER("One user per node", "Jobs share a node by core, but only with jobs of the same user."),
  FORCE_ONE(
      "FORCE:1",
      "Despite old advice, FORCE:1 does not stop --exclusive from locking a node. It only lets"
          + " suspending preemption or another partition double up on cores. What does stop it is a"
          + " job submit filter, or MaxCPUsPerNode below the node's CPUs.");

  /** What to tell the user where {@link #changesPlugin} holds. */
  public static final String PLUGIN_CHANGE =
      "select/linear gives out only whole nodes, so this takes another SelectType for the whole"
          + " cluster. Deploying that loses all running and pending jobs. The other partitions are"
          + " set to go on giving whole nodes.";

  private final String label;
  private final String meaning;

  SharingPolicy(String label, String meaning) {
    this.label = label;
    this.meaning = meaning;
  }

  /** Empty for settings that no intent gives, such as OverSubscribe=YES. */
  public static Optional<SharingPolicy> of(SelectMode select, PartitionSharing sharing) {
    if (sharing.mode() == PartitionSharing.Mode.YES) {
      return Optional.empty();
    }
    if (sharing.forcesStacking()) {
      return Optional.of(OVERSUBSCRIBED);
    }
    if (sharing.givesWholeNodes(select)) {
      return Optional.of(WHOLE_NODES);
    }
    if (sharing.oneUser()) {
      return Optional.of(ONE_USER);
    }
    return sharing.mode() == PartitionSharing.Mode.FORCE
        ? Optional.of(FORCE_ONE)
        : Optional.of(BY_CORE).filter(_ -> select.unit() != AllocationUnit.SOCKET);
  }

  public String label() {
    return label;
  }

  public String meaning() {
    return meaning;
  }

  /** Whether it takes another SelectType, which is a change to the whole cluster. */
  public boolean changesPlugin(Cluster cluster) {
    return this != WHOLE_NODES && this != OVERSUBSCRIBED && SelectMode.of(cluster).isLinear();
  }
}
