package dev.slurmloom.rules.topology;

import dev.slurmloom.cluster.nodes.NameList;
import dev.slurmloom.cluster.partitions.Partition;
import dev.slurmloom.cluster.topology.Topologies;
import dev.slurmloom.cluster.topology.Topology;
import dev.slurmloom.cluster.topology.TopologyFlaw;
import dev.slurmloom.cluster.topology.TopologyUnit;
import dev.slurmloom.design.FileRole;
import dev.slurmloom.rules.Subject;
import dev.slurmloom.syntax.ConfLine;
import dev.slurmloom.text.SourceText;
import java.util.Locale;
import java.util.Set;

/**
 * Tells when another mistake has left part of a topology unread. Nodes then only seem to be lost,
 * and rules keep quiet so that the one mistake gives one finding.
 */
final class TopologyCertainty {
  private static final Set<String> LINE_KEYS =
      Set.of(
          "switchname",
          "blockname",
          "ringname",
          "nodes",
          "switches",
          "linkspeed",
          "blocksizes",
          "blocklevels");

  /** Kept with the file, since many rules ask. */
  private record Verdict(boolean clean) {}

  private TopologyCertainty() {}

  /** Whether every unit and every node that the files mean to give it has been read. */
  static boolean membersAreKnown(Subject subject, Topology topology) {
    Topologies topologies = subject.topologies();
    boolean fileIsWhole =
        topologies.source() == FileRole.TOPOLOGY_YAML
            || (topologies.conf().includes().stream().allMatch(include -> include.file() != null)
                && topologies.conf().files().stream().allMatch(TopologyCertainty::isClean));
    return fileIsWhole
        && topologies.flaws().stream()
            .allMatch(
                flaw ->
                    flaw.kind() == TopologyFlaw.Kind.YAML_UNKNOWN_KEY
                        || flaw.kind() == TopologyFlaw.Kind.YAML_REPEATED_KEY)
        && topology.units().stream()
            .allMatch(unit -> unit.listed() == null || unit.listed().list().isWhole());
  }

  /** Whether the links between switches are all as meant, too. */
  static boolean linksAreKnown(Subject subject, Topology topology) {
    return membersAreKnown(subject, topology)
        && topology.repeatedUnits().isEmpty()
        && topology.graph().cycles().isEmpty()
        && topology.units().stream().allMatch(unit -> hasSoundLinks(topology, unit));
  }

  /** A partition that names an unknown topology was not meant to use the default one. */
  static boolean isMeantToUse(Subject subject, Partition partition, Topology topology) {
    return subject.topologies().of(partition).equals(topology)
        && partition.topologyName().orElse(topology.name()).equals(topology.name());
  }

  private static boolean isClean(SourceText file) {
    return file.derived(
            Verdict.class,
            _ -> new Verdict(ConfLine.allIn(file).stream().allMatch(TopologyCertainty::isClean)))
        .clean();
  }

  /** Whether a line holds neither stray words nor a key that no topology has. */
  static boolean isClean(ConfLine line) {
    for (int i = 0; i < line.pairCount(); i++) {
      if (!LINE_KEYS.contains(line.key(i).toLowerCase(Locale.ROOT))) {
        return false;
      }
    }
    return line.strays().isEmpty();
  }

  private static boolean hasSoundLinks(Topology topology, TopologyUnit unit) {
    NameList children = unit.childList();
    return children == null
        || (children.error() == null
            && !NodesAndSwitches.hasBoth(unit)
            && topology.graph().undefinedChildren(unit.name()).isEmpty());
  }
}
