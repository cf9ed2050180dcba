package dev.slurmloom.diagram.scene;

import dev.slurmloom.analysis.islands.Island;
import dev.slurmloom.cluster.topology.Topology;

/**
 * What is written above an island.
 *
 * @param title its kind and its name
 * @param label what to write where the title does not fit
 * @param series its place in the palette
 */
public record IslandHeading(
    String name, String title, String label, int nodeCount, int largestJob, int series) {
  static IslandHeading of(Island island, String label, Topology topology, int series) {
    KindShapes shapes = KindShapes.of(topology);
    return new IslandHeading(
        island.name(),
        shapes.title(island),
        shapes.label(island, label),
        island.nodes().size(),
        island.largestJob(),
        series);
  }
}
