package dev.slurmloom.rules.topology;

import dev.slurmloom.cluster.topology.Tree;
import dev.slurmloom.edit.Edit;
import dev.slurmloom.edit.EditRefused;
import dev.slurmloom.edit.topology.FabricEdits;
import java.util.Map;

/** The edit that merges a tree's equivalent switches. */
public final class SimplifyEdit {
  private SimplifyEdit() {}

  public static Edit edit(String topology) {
    return new Edit(
        "Merge equivalent switches",
        (design, cluster) -> {
          Map<String, String> keeperOf =
              cluster.topologies().named(topology).orElse(null) instanceof Tree tree
                  ? EquivalentSwitchFinder.in(tree, cluster)
                  : Map.of();
          if (keeperOf.isEmpty()) {
            throw new EditRefused("No two switches can be merged.");
          }
          return FabricEdits.merge(topology, keeperOf).apply(design, cluster);
        });
  }
}
