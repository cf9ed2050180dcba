package dev.slurmloom.edit.topology;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.topology.Topology;
import dev.slurmloom.cluster.topology.TopologyUnit;
import dev.slurmloom.design.Design;
import dev.slurmloom.design.notes.TopologyNotes;
import dev.slurmloom.edit.EditRefused;
import dev.slurmloom.edit.splice.ConfPatch;
import dev.slurmloom.edit.splice.HostlistEditor;
import dev.slurmloom.edit.splice.HostlistFunctionEdits;
import dev.slurmloom.edit.splice.NewNames;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Renames switches, blocks, rings or toruses in every place that mentions them. */
final class UnitRenamer {
  private UnitRenamer() {}

  static Design rename(
      Design design,
      Cluster cluster,
      Topology topology,
      List<String> units,
      List<String> newNames) {
    Map<String, String> renamed = pairUp(topology, units, newNames);
    ConfPatch patch = new ConfPatch(design);
    renamed.forEach(
        (from, to) ->
            topology
                .unit(from)
                .map(TopologyUnit::namePair)
                .ifPresent(pair -> patch.setValue(pair, to)));
    Stream.concat(topology.units().stream(), topology.repeatedUnits().stream())
        .map(TopologyUnit::childList)
        .filter(Objects::nonNull)
        .filter(list -> list.names().stream().anyMatch(renamed::containsKey))
        .forEach(
            list ->
                patch.setValue(list.pair(), HostlistEditor.rename(list.pair().value(), renamed)));
    int unitSteps = topology.kind().hasLinks() ? Integer.MAX_VALUE : 1;
    NodeLineTopologyEdits.rewrite(
        patch,
        cluster,
        topology.name(),
        path ->
            IntStream.range(0, path.size())
                .mapToObj(
                    i ->
                        i > 0 && i <= unitSteps
                            ? renamed.getOrDefault(path.get(i), path.get(i))
                            : path.get(i))
                .toList());
    if (topology.equals(cluster.topologies().standard())) {
      String noun = topology.kind().unitNoun();
      HostlistFunctionEdits.lists(cluster)
          .filter(pair -> pair.value().contains("{"))
          .forEach(
              pair ->
                  patch.setValue(
                      pair,
                      HostlistEditor.rename(
                          pair.value(),
                          HostlistFunctionEdits.renamed(
                              pair.value(), call -> call.function().equals(noun), renamed))));
    }
    return patch
        .apply()
        .withNotes(notes -> notes.withTopology(topology.name(), held -> inNotes(held, renamed)));
  }

  private static Map<String, String> pairUp(
      Topology topology, List<String> units, List<String> newNames) {
    String noun = topology.kind().unitNoun();
    if (units.size() != newNames.size() || new HashSet<>(newNames).size() != units.size()) {
      throw new EditRefused(
          units.size() == 1
              ? "Give one name."
              : "Give " + units.size() + " different names, one for each " + noun + ".");
    }
    Set<String> released = new HashSet<>(units);
    Map<String, String> renamed = new LinkedHashMap<>();
    for (int i = 0; i < units.size(); i++) {
      String from = units.get(i);
      String to = newNames.get(i);
      if (topology.unit(from).isEmpty()) {
        throw new EditRefused("There is no " + noun + " " + from + ".");
      }
      if (topology.unit(to).isPresent() && !released.contains(to)) {
        throw new EditRefused("There is already a " + noun + " " + to + ".");
      }
      if (!from.equals(to)) {
        NewNames.require(NewNames.problem(to));
        renamed.put(from, to);
      }
    }
    return renamed;
  }

  /** By way of names that no unit can have, so that units can swap theirs. */
  private static TopologyNotes inNotes(TopologyNotes notes, Map<String, String> renamed) {
    TopologyNotes changed = notes;
    for (String from : renamed.keySet()) {
      changed = changed.renamed(from, "," + from);
    }
    for (Map.Entry<String, String> names : renamed.entrySet()) {
      changed = changed.renamed("," + names.getKey(), names.getValue());
    }
    return changed;
  }
}
