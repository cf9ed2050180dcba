package dev.slurmloom.edit.topology;

import dev.slurmloom.edit.NewNames;
import dev.slurmloom.hostlist.Hostlist;
import dev.slurmloom.syntax.Pair;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** Copies switches, blocks and rings with their links, but not their nodes. */
final class UnitCopier {
  private UnitCopier() {}

  static void copy(TopologyChange wiring, Collection<String> units) {
    Map<String, String> copies = new LinkedHashMap<>();
    Hostlist.sort(units)
        .forEach(
            unit ->
                copies.put(
                    unit,
                    wiring.add(NewNames.next(wiring.slot(unit).name, wiring.slots::containsKey))
                        .name));
    Map<String, List<String>> parents =
        copies.keySet().stream().collect(Collectors.toMap(unit -> unit, wiring::parents));
    copies.forEach(
        (unit, name) -> {
          PlannedUnit model = wiring.slot(unit);
          PlannedUnit copy = wiring.slot(name);
          model.children.stream()
              .filter(wiring.slots::containsKey)
              .forEach(child -> copy.link(copies.getOrDefault(child, child)));
          copy.linkSpeed =
              Optional.ofNullable(model.declaration())
                  .flatMap(line -> line.pair("LinkSpeed"))
                  .map(Pair::value)
                  .orElse(null);
        });
    copies.forEach(
        (unit, name) ->
            parents.getOrDefault(unit, List.of()).stream()
                .filter(parent -> !copies.containsKey(parent))
                .forEach(parent -> wiring.slot(parent).link(name)));
  }
}
