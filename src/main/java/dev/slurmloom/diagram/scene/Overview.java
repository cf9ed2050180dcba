package dev.slurmloom.diagram.scene;

import dev.slurmloom.diagram.layout.Box;
import dev.slurmloom.diagram.paint.Painter;
import dev.slurmloom.diagram.paint.Palette;

/** A picture as the minimap shows it. */
public interface Overview {
  /** In the world. It has no area if there is nothing to draw. */
  Box bounds();

  /** Paints a few plain blocks, on the colour of a surface. */
  void paintOverview(Painter painter, VisibleArea view, Palette palette);
}
