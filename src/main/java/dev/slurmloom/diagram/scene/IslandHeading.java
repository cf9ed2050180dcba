package dev.slurmloom.diagram.scene;

import dev.slurmloom.analysis.islands.Island;
import dev.slurmloom.cluster.topology.Blocks;
import dev.slurmloom.cluster.topology.Topology;
import dev.slurmloom.cluster.topology.Toruses;

/**
 * What is written above an island.
 *
 * @param title its kind and its name
 * @param label what to write where the title does not fit
 * @param series its place in the palette
 */
public record IslandHeading(
    String name, String title, String label, int nodeCount, int largestJob, int series) {
  static IslandHeading of(Island island, Topology topology, int series) {
    String label = island.label();
    String title = island.kind().isEmpty() ? label : label + " · " + island.name();
    if (topology instanceof Blocks blocks) {
      label = island.kind().isEmpty() ? "Blocks" : label;
      title =
          (island.kind().isEmpty() ? "Blocks" : label + " · blocks") + " of " + blocks.baseSize();
    } else if (topology instanceof Toruses toruses) {
      title += " · " + toruses.shape(island.name()).dims().toString().replace('x', '×');
    }
    return new IslandHeading(
        island.name(), title, label, island.nodes().size(), island.largestJob(), series);
  }
}
