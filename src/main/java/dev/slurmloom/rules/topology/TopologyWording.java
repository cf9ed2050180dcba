package dev.slurmloom.rules.topology;

import dev.slurmloom.cluster.topology.Topology;
import dev.slurmloom.cluster.topology.TopologyKind;
import dev.slurmloom.rules.Subject;
import dev.slurmloom.text.Words;
import java.util.List;

/** Wording that several topology rules share. */
final class TopologyWording {
  private static final int MOST_NAMED = 4;

  private TopologyWording() {}

  /** Such as {@code a, b and c}, or {@code a, b, c, d and 9 more}. */
  static String and(List<String> items) {
    if (items.size() <= 1) {
      return String.join("", items);
    }
    boolean cut = items.size() > MOST_NAMED + 1;
    return String.join(", ", items.subList(0, cut ? MOST_NAMED : items.size() - 1))
        + " and "
        + (cut ? Words.number(items.size() - MOST_NAMED) + " more" : items.getLast());
  }

  /** Such as {@code " of topology racks"}; empty where there is only one. */
  static String of(Subject subject, Topology topology) {
    return subject.topologies().all().size() > 1 ? " of topology " + topology.name() : "";
  }

  /** The unit's noun with a capital, as Slurm's messages have it. */
  static String capitalised(TopologyKind kind) {
    return Words.capitalised(kind.unitNoun());
  }

  /** Says that slurmctld stops, now or once the topology is read, with the words of its log. */
  static String stops(Subject subject, String logged) {
    return (subject.topologies().inForce() ? "" : "Once this topology is switched on, ")
        + "slurmctld stops with \"%s\".".formatted(logged);
  }
}
