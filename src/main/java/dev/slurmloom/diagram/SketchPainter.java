package dev.slurmloom.diagram;

import dev.slurmloom.diagram.layout.Box;
import dev.slurmloom.diagram.layout.Spot;
import dev.slurmloom.diagram.paint.Curve;
import dev.slurmloom.diagram.paint.Painter;
import dev.slurmloom.diagram.paint.Palette;
import dev.slurmloom.diagram.paint.Pen;

/** Paints a drag that is under way, over everything else. */
final class SketchPainter {
  private static final int MOST_LINES = 32;
  private static final int MOST_CELLS = 6;

  private final Easel easel;
  private final Painter painter;
  private final Palette palette;
  private final View view;

  SketchPainter(Easel easel) {
    this.easel = easel;
    painter = easel.painter();
    palette = easel.palette();
    view = easel.view();
  }

  void paint(FigurePainter figures) {
    switch (easel.marks().sketch()) {
      case Sketch.None _ -> {}
      case Sketch.Marquee(Box area) ->
          painter.strokeRounded(view.toScreen(area).grown(0.5), 0, new Pen(palette.accent(), 1));
      case Sketch.Moving moving -> moving(moving, figures);
      case Sketch.Linking linking -> linking(linking);
      case Sketch.Carrying carrying -> carrying(carrying);
    }
  }

  private void moving(Sketch.Moving moving, FigurePainter figures) {
    View moved = view.panned(moving.by().x() * view.zoom(), moving.by().y() * view.zoom());
    for (Figure figure : easel.diagram().figuresOf(moving.units())) {
      figures.paint(figure, moved);
      Box box = moved.toScreen(figure.box());
      if (easel.shows(box)) {
        painter.strokeRounded(
            box.grown(1),
            box.width() < FigurePainter.ROUNDED_WIDTH ? 0 : 6,
            new Pen(palette.accent(), 2));
      }
    }
  }

  private void linking(Sketch.Linking linking) {
    Pen pen =
        new Pen(linking.refused() ? palette.danger() : palette.accent(), 2, linking.refused());
    Spot end = view.toScreen(linking.to());
    easel.diagram().figuresOf(linking.units()).stream()
        .limit(MOST_LINES)
        .map(figure -> view.toScreen(figure.handle(linking.upwards())))
        .forEach(
            start ->
                painter.strokeCurve(
                    linking.upwards() ? Curve.hanging(end, start) : Curve.hanging(start, end),
                    pen));
    painter.fillRounded(new Box(end.x(), end.y(), 0, 0).grown(4), 4, pen.colour());
  }

  private void carrying(Sketch.Carrying carrying) {
    Spot at = view.toScreen(carrying.at());
    for (int cell = 0; cell < Math.min(MOST_CELLS, carrying.nodes()); cell++) {
      int row = cell / 3;
      Box box =
          new Box(
              Math.rint(at.x()) - 16 - 14 * (cell % 3), Math.rint(at.y()) - 16 - 14 * row, 14, 14);
      painter.panel(box, 3, palette.accent(), new Pen(palette.surface(), 1));
    }
  }
}
