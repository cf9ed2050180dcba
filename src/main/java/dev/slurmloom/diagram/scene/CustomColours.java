package dev.slurmloom.diagram.scene;

import java.util.Collection;
import java.util.List;

/**
 * Colours for nodes by something that the design does not hold, such as what each host reported.
 */
public record CustomColours(String title, List<Group> groups) {
  /**
   * @param series its place in the palette, or -1 for grey
   */
  public record Group(String label, Collection<String> names, int series) {}
}
