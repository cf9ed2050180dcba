package dev.slurmloom.diagram;

import dev.slurmloom.diagram.layout.Region;
import org.jspecify.annotations.Nullable;

/**
 * A region of the layout with all that is drawn for it.
 *
 * @param heading null where the switches hold no node, and so are no island
 * @param badge the findings about the island as a whole
 */
record Zone(Region region, @Nullable Heading heading, Pod root, Badge badge) {
  int series() {
    return heading == null ? -1 : heading.series();
  }
}
