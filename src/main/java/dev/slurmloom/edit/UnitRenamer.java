package dev.slurmloom.edit;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.Topology;
import dev.slurmloom.cluster.TopologyKind;
import dev.slurmloom.cluster.Unit;
import dev.slurmloom.design.Design;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Renames a switch, block, ring or torus in every place that mentions it. */
final class UnitRenamer {
  private UnitRenamer() {}

  static Design rename(Design design, Cluster cluster, Topology topology, String from, String to) {
    String noun = topology.kind().unitNoun();
    Unit unit =
        topology
            .unit(from)
            .orElseThrow(() -> new EditRefused("There is no " + noun + " " + from + "."));
    Names.require(Names.problem(to));
    if (topology.unit(to).isPresent()) {
      throw new EditRefused("There is already a " + noun + " " + to + ".");
    }
    Map<String, String> renamed = Map.of(from, to);
    ConfPatch patch = new ConfPatch(design);
    Optional.ofNullable(unit.namePair()).ifPresent(pair -> patch.setValue(pair, to));
    Stream.concat(topology.units().stream(), topology.repeatedUnits().stream())
        .map(Unit::childList)
        .filter(Objects::nonNull)
        .filter(list -> list.names().contains(from))
        .forEach(
            list ->
                patch.setValue(list.pair(), HostlistEditor.rename(list.pair().value(), renamed)));
    int unitSteps = topology.kind() == TopologyKind.TREE ? Integer.MAX_VALUE : 1;
    NodePlacements.rewrite(
        patch,
        cluster,
        topology.name(),
        path ->
            IntStream.range(0, path.size())
                .mapToObj(
                    i -> i > 0 && i <= unitSteps && path.get(i).equals(from) ? to : path.get(i))
                .toList());
    if (topology.equals(cluster.topologies().standard())) {
      Functions.lists(cluster)
          .filter(pair -> pair.value().contains("{"))
          .forEach(
              pair ->
                  patch.setValue(
                      pair,
                      HostlistEditor.rename(
                          pair.value(),
                          Functions.renamed(
                              pair.value(), call -> call.function().equals(noun), renamed))));
    }
    return patch
        .apply()
        .withNotes(notes -> notes.withTopology(topology.name(), held -> held.renamed(from, to)));
  }
}
