package dev.slurmloom.diagram.scene;

import dev.slurmloom.diagram.layout.IslandRegion;
import org.jspecify.annotations.Nullable;

/**
 * An island as it is drawn: its place, its heading and its switches.
 *
 * @param heading null where the switches hold no node, and so are no island
 * @param badge the findings about the island as a whole
 */
public record IslandFigure(
    IslandRegion region, @Nullable IslandHeading heading, PodFigure root, FindingBadge badge) {
  public int series() {
    return heading == null ? -1 : heading.series();
  }
}
