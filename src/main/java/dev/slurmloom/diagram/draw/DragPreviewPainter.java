package dev.slurmloom.diagram.draw;

import dev.slurmloom.diagram.layout.Box;
import dev.slurmloom.diagram.layout.Point;
import dev.slurmloom.diagram.paint.Curve;
import dev.slurmloom.diagram.paint.Painter;
import dev.slurmloom.diagram.paint.Palette;
import dev.slurmloom.diagram.paint.Pen;
import dev.slurmloom.diagram.pick.DragPreview;
import dev.slurmloom.diagram.scene.UnitFigure;
import dev.slurmloom.diagram.scene.VisibleArea;

/** Paints a drag that is under way, over everything else. */
final class DragPreviewPainter {
  private static final int MOST_LINES = 32;
  private static final int MOST_CELLS = 6;

  private final PaintContext context;
  private final Painter painter;
  private final Palette palette;
  private final VisibleArea view;

  DragPreviewPainter(PaintContext context) {
    this.context = context;
    painter = context.painter();
    palette = context.palette();
    view = context.view();
  }

  void paint(FigurePainter figures) {
    switch (context.marks().sketch()) {
      case DragPreview.None _ -> {}
      case DragPreview.Marquee(Box area) ->
          painter.strokeRounded(view.toScreen(area).grown(0.5), 0, new Pen(palette.accent(), 1));
      case DragPreview.Moving moving -> moving(moving, figures);
      case DragPreview.Linking linking -> linking(linking);
      case DragPreview.Carrying carrying -> carrying(carrying);
    }
  }

  private void moving(DragPreview.Moving moving, FigurePainter figures) {
    VisibleArea moved = view.panned(moving.by().x() * view.zoom(), moving.by().y() * view.zoom());
    for (UnitFigure figure : context.diagram().figuresOf(moving.units())) {
      figures.paint(figure, moved);
      Box box = moved.toScreen(figure.box());
      if (context.shows(box)) {
        painter.strokeRounded(
            box.grown(1),
            box.width() < FigurePainter.ROUNDED_WIDTH ? 0 : 6,
            new Pen(palette.accent(), 2));
      }
    }
  }

  private void linking(DragPreview.Linking linking) {
    Pen pen =
        new Pen(linking.refused() ? palette.danger() : palette.accent(), 2, linking.refused());
    Point end = view.toScreen(linking.to());
    context.diagram().figuresOf(linking.units()).stream()
        .limit(MOST_LINES)
        .map(figure -> view.toScreen(figure.handle(linking.upwards())))
        .forEach(
            start ->
                painter.strokeCurve(
                    linking.upwards() ? Curve.hanging(end, start) : Curve.hanging(start, end),
                    pen));
    painter.fillRounded(new Box(end.x(), end.y(), 0, 0).grown(4), 4, pen.colour());
  }

  private void carrying(DragPreview.Carrying carrying) {
    Point at = view.toScreen(carrying.at());
    for (int cell = 0; cell < Math.min(MOST_CELLS, carrying.nodes()); cell++) {
      int row = cell / 3;
      Box box =
          new Box(
              Math.rint(at.x()) - 16 - 14 * (cell % 3), Math.rint(at.y()) - 16 - 14 * row, 14, 14);
      painter.panel(box, 3, palette.accent(), new Pen(palette.surface(), 1));
    }
  }
}
