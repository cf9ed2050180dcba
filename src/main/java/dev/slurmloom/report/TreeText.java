package dev.slurmloom.report;

import dev.slurmloom.analysis.islands.Fabric;
import dev.slurmloom.cluster.nodes.NodeTable;
import dev.slurmloom.cluster.topology.TopologyUnit;
import dev.slurmloom.hostlist.Hostlist;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** A fabric drawn with box characters. A switch with several parents is unfolded once. */
final class TreeText {
  /** Deeper trees are still listed, but no longer indented further. */
  private static final int MAX_INDENT = 120;

  private record PendingUnit(String unit, String lead, String indent) {}

  private final Fabric fabric;
  private final NodeTable nodes;
  private final Terminal terminal;
  private final Set<String> shown = new HashSet<>();
  private final StringBuilder out = new StringBuilder();

  private TreeText(Fabric fabric, NodeTable nodes, Terminal terminal) {
    this.fabric = fabric;
    this.nodes = nodes;
    this.terminal = terminal;
  }

  static String of(Fabric fabric, NodeTable nodes, Terminal terminal) {
    TreeText text = new TreeText(fabric, nodes, terminal);
    List<TopologyUnit> units = fabric.topology().units();
    Set<String> children =
        units.stream().flatMap(unit -> unit.children().stream()).collect(Collectors.toSet());
    units.stream()
        .map(TopologyUnit::name)
        .filter(name -> !children.contains(name))
        .forEach(text::unfold);
    // What is left hangs from a cycle.
    units.stream()
        .map(TopologyUnit::name)
        .filter(name -> !text.shown.contains(name))
        .forEach(text::unfold);
    if (!fabric.unplaced().isEmpty()) {
      text.out.append(terminal.red("(left out)  " + nodes.fold(fabric.unplaced()))).append('\n');
    }
    return text.out.toString();
  }

  private void unfold(String root) {
    Deque<PendingUnit> pending = new ArrayDeque<>(List.of(new PendingUnit(root, "", "")));
    while (!pending.isEmpty()) {
      PendingUnit row = pending.pop();
      out.append(row.lead);
      TopologyUnit unit = fabric.topology().unit(row.unit).orElse(null);
      if (unit == null) {
        out.append(terminal.red(row.unit + " (not defined)")).append('\n');
        continue;
      }
      shown.add(unit.name());
      String held = unit.nodes().isEmpty() ? "" : "  " + nodes.fold(unit.nodes());
      out.append(terminal.bold(unit.name()))
          .append("  -N ")
          .append(fabric.largestJob(unit.name()))
          .append(terminal.faint(held + (unit.draft() ? "  (draft)" : "")))
          .append('\n');
      Map<Boolean, List<String>> byNovelty =
          unit.children().stream()
              .collect(
                  Collectors.partitioningBy(
                      child -> fabric.topology().unit(child).isEmpty() || shown.add(child)));
      List<String> fresh = byNovelty.getOrDefault(true, List.of());
      List<String> again = byNovelty.getOrDefault(false, List.of());
      if (!again.isEmpty()) {
        out.append(row.indent)
            .append(fresh.isEmpty() ? "└─ " : "├─ ")
            .append(terminal.faint(Hostlist.fold(again) + " (shown elsewhere)"))
            .append('\n');
      }
      for (int index = fresh.size() - 1; index >= 0; index--) {
        boolean last = index == fresh.size() - 1;
        String deeper =
            row.indent.length() < MAX_INDENT ? row.indent + (last ? "   " : "│  ") : row.indent;
        pending.push(
            new PendingUnit(fresh.get(index), row.indent + (last ? "└─ " : "├─ "), deeper));
      }
    }
  }
}
