package dev.slurmloom.diagram.draw;

import dev.slurmloom.diagram.layout.Box;
import dev.slurmloom.diagram.layout.Point;
import dev.slurmloom.diagram.paint.Painter;
import dev.slurmloom.diagram.paint.Palette;
import dev.slurmloom.diagram.pick.DiagramOverlay;
import dev.slurmloom.diagram.scene.Diagram;
import dev.slurmloom.diagram.scene.FindingBadge;
import dev.slurmloom.diagram.scene.IslandFigure;
import dev.slurmloom.diagram.scene.Overview;
import dev.slurmloom.diagram.scene.PodFigure;
import dev.slurmloom.diagram.scene.VisibleArea;

/** The islands, pods and findings of a topology, as the minimap shows them. */
record TopologyOverview(Diagram diagram) implements Overview {
  /** A pod narrower than this, in pixels, is one block. */
  private static final double OPENED_WIDTH = 28;

  @Override
  public Box bounds() {
    return diagram.bounds();
  }

  @Override
  public void paintOverview(Painter painter, VisibleArea view, Palette palette) {
    PaintContext context = new PaintContext(painter, diagram, view, palette, DiagramOverlay.NONE);
    for (IslandFigure island : diagram.islands()) {
      int colour = context.islandColour(island.series());
      painter.fill(
          view.toScreen(island.region().box()), Palette.mix(colour, palette.surface(), 0.2));
      blocks(painter, view, island.root(), Palette.mix(colour, palette.surface(), 0.62));
    }
    for (IslandFigure island : diagram.islands()) {
      Box box = view.toScreen(island.region().box());
      island.badge().paint(painter, palette, box.right() - 4, box.y() + 4, 8);
      badges(painter, view, palette, island.root());
    }
  }

  private boolean isOpened(VisibleArea view, PodFigure pod) {
    return !pod.children().isEmpty() && pod.group().box().width() * view.zoom() >= OPENED_WIDTH;
  }

  private void blocks(Painter painter, VisibleArea view, PodFigure pod, int colour) {
    if (!isOpened(view, pod)) {
      block(painter, view, pod.group().box(), colour);
      return;
    }
    pod.heads().forEach(head -> block(painter, view, head.box(), colour));
    pod.children().forEach(child -> blocks(painter, view, child, colour));
  }

  private void block(Painter painter, VisibleArea view, Box world, int colour) {
    Box box = view.toScreen(world);
    painter.fill(
        box.x(), box.y(), Math.max(1, box.width() - 1), Math.max(1, box.height() - 1), colour);
  }

  private void badges(Painter painter, VisibleArea view, Palette palette, PodFigure pod) {
    if (!isOpened(view, pod)) {
      badge(painter, view, palette, pod.badge(), pod.group().box());
    } else if (!pod.badge().isEmpty()) {
      pod.heads().forEach(head -> badge(painter, view, palette, head.badge(), head.box()));
      pod.children().forEach(child -> badges(painter, view, palette, child));
    }
  }

  private void badge(
      Painter painter, VisibleArea view, Palette palette, FindingBadge badge, Box world) {
    Point at = view.toScreen(world.centreX(), world.centreY());
    badge.paint(painter, palette, at.x(), at.y(), 8);
  }
}
