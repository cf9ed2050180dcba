package dev.slurmloom.edit.topology;

import dev.slurmloom.edit.splice.NewNames;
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

  static void copy(TopologyChange change, Collection<String> units) {
    Map<String, String> copies = new LinkedHashMap<>();
    Hostlist.sort(units)
        .forEach(
            unit ->
                copies.put(
                    unit,
                    change.add(NewNames.next(change.unit(unit).name, change.units::containsKey))
                        .name));
    Map<String, List<String>> parents =
        copies.keySet().stream().collect(Collectors.toMap(unit -> unit, change.graph::parents));
    copies.forEach(
        (unit, name) -> {
          EditedUnit model = change.unit(unit);
          EditedUnit copy = change.unit(name);
          change.addLinks(
              name,
              change.graph.children(unit).stream()
                  .filter(change.units::containsKey)
                  .map(child -> copies.getOrDefault(child, child))
                  .toList());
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
                .forEach(parent -> change.addLinks(parent, List.of(name))));
  }
}
