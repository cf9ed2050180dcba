package dev.slurmloom.ui.outline;

import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.cluster.nodes.NodeTable;
import dev.slurmloom.cluster.topology.Topology;
import dev.slurmloom.cluster.topology.TopologyUnit;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.FindingTarget;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.workspace.Snapshot;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BinaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The worst error or warning on each thing that the outline lists. */
final class OutlineSeverities {
  private static final BinaryOperator<Severity> WORSE =
      BinaryOperator.minBy(Comparator.naturalOrder());

  /** A finding on the nodes of more leaves than this marks their node families instead. */
  private static final int MOST_LEAVES = 4;

  private final Map<String, Severity> units = new HashMap<>();
  private final Map<String, Severity> within = new HashMap<>();
  private final Map<String, Severity> partitions = new HashMap<>();
  private final Map<String, Severity> files = new HashMap<>();
  private final Map<Severity, NodeSet> nodes = new EnumMap<>(Severity.class);
  private final Map<Severity, NodeSet> types = new EnumMap<>(Severity.class);

  OutlineSeverities(Snapshot snapshot, Topology topology) {
    for (Finding finding : snapshot.report().findings()) {
      if (finding.severity().atLeast(Severity.WARNING)) {
        place(finding, topology, snapshot.cluster().nodes());
      }
    }
    for (TopologyUnit unit : topology.units()) {
      Stream.of(units.get(unit.name()), onNodes(unit.nodes()))
          .filter(Objects::nonNull)
          .forEach(severity -> rollUp(topology, unit.name(), severity));
    }
  }

  private void place(Finding finding, Topology topology, NodeTable table) {
    FindingTarget target = finding.target();
    Severity severity = finding.severity();
    if (finding.span() != null) {
      files.merge(finding.span().file(), severity, WORSE);
    }
    target.partitions().forEach(name -> partitions.merge(name, severity, WORSE));
    // A partition's finding names switches and nodes for context, not for a fault of their own.
    if (target.partitions().isEmpty()
        && (target.topology().isEmpty() || target.topology().equals(topology.name()))) {
      target.units().forEach(name -> units.merge(name, severity, WORSE));
      NodeSet named = table.setOf(target.nodes());
      boolean widespread =
          target.units().isEmpty()
              && !named.isEmpty()
              && topology.units().stream()
                  .filter(unit -> unit.nodes().intersects(named))
                  .skip(MOST_LEAVES)
                  .findAny()
                  .isPresent();
      (widespread ? types : nodes).merge(severity, named, NodeSet::union);
    }
  }

  private void rollUp(Topology topology, String start, Severity severity) {
    Deque<String> rising = new ArrayDeque<>(List.of(start));
    while (!rising.isEmpty()) {
      String unit = rising.remove();
      Severity known = within.get(unit);
      if (known == null || !known.atLeast(severity)) {
        within.put(unit, severity);
        rising.addAll(topology.graph().parents(unit));
      }
    }
  }

  @Nullable Severity onUnit(String unit) {
    return units.get(unit);
  }

  /** On some units, or on anything under them. */
  @Nullable Severity within(List<String> names) {
    return names.stream().map(within::get).filter(Objects::nonNull).reduce(WORSE).orElse(null);
  }

  @Nullable Severity onNodes(NodeSet some) {
    return worst(nodes, some);
  }

  @Nullable Severity onType(NodeSet members) {
    return worst(types, members);
  }

  private static @Nullable Severity worst(Map<Severity, NodeSet> marked, NodeSet some) {
    return marked.entrySet().stream()
        .filter(entry -> entry.getValue().intersects(some))
        .map(Map.Entry::getKey)
        .findFirst()
        .orElse(null);
  }

  @Nullable Severity onPartition(String name) {
    return partitions.get(name);
  }

  @Nullable Severity onFile(String path) {
    return files.get(path);
  }
}
