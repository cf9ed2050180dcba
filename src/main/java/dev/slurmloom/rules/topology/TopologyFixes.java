package dev.slurmloom.rules.topology;

import dev.slurmloom.analysis.islands.Island;
import dev.slurmloom.analysis.memory.DefaultAllocation;
import dev.slurmloom.analysis.memory.MemoryPlan;
import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.cluster.topology.Topology;
import dev.slurmloom.cluster.topology.Tree;
import dev.slurmloom.edit.Edit;
import dev.slurmloom.edit.splice.ConfPatch;
import dev.slurmloom.edit.splice.HostlistEditor;
import dev.slurmloom.edit.splice.NewNames;
import dev.slurmloom.edit.topology.TopologyEdits;
import dev.slurmloom.rules.Subject;
import dev.slurmloom.rules.topology.MisspeltNodes.Miss;
import dev.slurmloom.syntax.Pair;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Edits that several topology rules offer. */
final class TopologyFixes {
  private TopologyFixes() {}

  /** Puts nodes on a new leaf that is joined to nothing. */
  static Edit separateLeaf(String label, Topology tree, String stem, List<String> nodes) {
    return TopologyEdits.addLeaf(tree.name(), freeName(tree, stem), nodes).named(label);
  }

  /** Adds a switch above every root of some islands. */
  static Edit join(String label, Tree tree, List<Island> islands) {
    String top = freeName(tree, "top");
    List<String> roots =
        islands.stream()
            .flatMap(island -> island.units().stream())
            .filter(tree.graph()::isRoot)
            .toList();
    return Edit.sequence(
        label,
        List.of(
            TopologyEdits.addUnits(tree.name(), List.of(top)),
            TopologyEdits.link(tree.name(), List.of(top), roots)));
  }

  /** Writes each name as it was meant, in its place in its list. */
  static Edit respell(String label, List<Miss> misses) {
    return ConfPatch.edit(
        label,
        (patch, _) -> {
          Map<Pair, Map<String, String>> byList = new LinkedHashMap<>();
          misses.forEach(
              miss ->
                  byList
                      .computeIfAbsent(miss.list().pair(), _ -> new HashMap<>())
                      .put(miss.written(), miss.meant()));

          byList.forEach(
              (pair, names) -> patch.setValue(pair, HostlistEditor.rename(pair.value(), names)));
        });
  }

  /** Whether jobs that run today would get the same on some nodes that they cannot reach yet. */
  static boolean givesNothingNew(Subject subject, NodeSet nodes) {
    return MemoryPlan.all(subject.cluster()).stream()
        .allMatch(
            plan -> {
              Set<DefaultAllocation> today = DefaultAllocation.today(subject.analysis(), plan);
              return today.isEmpty() || today.containsAll(DefaultAllocation.on(plan, nodes));
            });
  }

  static String freeName(Topology topology, String stem) {
    return NewNames.free(stem, name -> topology.unit(name).isPresent());
  }
}
