package dev.slurmloom.rules.nodes;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.nodes.NameList;
import dev.slurmloom.cluster.nodes.NodeGroup;
import dev.slurmloom.cluster.nodes.NodeList;
import dev.slurmloom.cluster.partitions.NamedNodeSet;
import dev.slurmloom.cluster.partitions.Partition;
import dev.slurmloom.cluster.topology.Rings;
import dev.slurmloom.cluster.topology.Topology;
import dev.slurmloom.cluster.topology.TopologyUnit;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.rules.Subject;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A host list that Slurm reads, and what Slurm does if it is invalid.
 *
 * @param logged the words of Slurm's complaint
 */
record WrittenHostlist(NameList list, Severity ifInvalid, String logged) {
  /** Those in which something looks wrong, each once, though several lines may inherit it. */
  static List<WrittenHostlist> suspect(Subject subject) {
    Cluster cluster = subject.cluster();
    List<WrittenHostlist> all = new ArrayList<>();
    for (NodeGroup group : subject.nodes().runs()) {
      add(all, group.names(), Severity.FATAL, "Unable to create NodeAddr list from");
      add(all, group.hostnames(), Severity.FATAL, "Unable to create NodeAddr list from");
      add(all, group.addresses(), Severity.FATAL, "Unable to create NodeAddr list from");
    }
    cluster.partitions().stream()
        .map(Partition::listed)
        .filter(Objects::nonNull)
        .map(NodeList::list)
        .filter(NameList::isSuspect)
        .collect(
            Collectors.toMap(NameList::pair, list -> list, (first, _) -> first, LinkedHashMap::new))
        .values()
        .forEach(list -> add(all, list, Severity.FATAL, "Invalid node names in partition"));
    for (NamedNodeSet set : cluster.namedSets()) {
      NodeList listed = set.listed();
      if (listed != null) {
        add(
            all,
            listed.list(),
            NodeSetUse.isUsed(cluster, set) ? Severity.ERROR : Severity.WARNING,
            "Invalid range");
      }
    }
    subject.topologies().all().forEach(topology -> addUnits(all, subject, topology));
    return all;
  }

  private static void addUnits(List<WrittenHostlist> all, Subject subject, Topology topology) {
    boolean ring = topology instanceof Rings;
    Severity severity =
        ring && subject.topologies().inForce() ? Severity.ERROR : subject.fatalIfInForce();
    for (TopologyUnit unit : topology.units()) {
      NodeList listed = unit.listed();
      add(
          all,
          listed == null ? null : listed.list(),
          severity,
          topology.kind().isOrdered() ? "hostlist_create error" : "Invalid node name");
      add(all, unit.childList(), severity, "Invalid switches");
    }
  }

  private static void add(
      List<WrittenHostlist> all, @Nullable NameList list, Severity severity, String logged) {
    if (list != null && list.isSuspect()) {
      all.add(new WrittenHostlist(list, severity, logged));
    }
  }
}
