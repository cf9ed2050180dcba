package dev.slurmloom.ui.canvas;

import dev.slurmloom.diagram.layout.Box;
import dev.slurmloom.diagram.paint.Curve;
import dev.slurmloom.diagram.paint.FontFace;
import dev.slurmloom.diagram.paint.Painter;
import dev.slurmloom.diagram.paint.Pen;
import dev.slurmloom.diagram.paint.TextStyle;
import java.io.ByteArrayInputStream;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.shape.StrokeLineCap;
import javafx.scene.shape.StrokeLineJoin;
import javafx.scene.text.Font;

/**
 * Paints on a JavaFX canvas. With software rendering any shape but an upright rectangle costs its
 * whole bounding box, so large rounded boxes are put together from rectangles and small corners.
 */
final class FxPainter implements Painter {
  private static final Map<FontFace, String> FONT_NAMES = new EnumMap<>(FontFace.class);

  /** Up to this many pixels, one rounded box is cheaper than its pieces. */
  private static final double SMALL = 2500;

  private final GraphicsContext graphics;
  private final Map<Integer, Color> colours = new HashMap<>();
  private final Map<TextStyle, Font> fonts = new HashMap<>();
  private int fill = -1;

  FxPainter(GraphicsContext graphics) {
    this.graphics = graphics;
    graphics.setLineCap(StrokeLineCap.BUTT);
    graphics.setLineJoin(StrokeLineJoin.ROUND);
  }

  /** Covering it all lets JavaFX drop any frame that it has not yet drawn. */
  void clear(int colour) {
    fill(0, 0, graphics.getCanvas().getWidth(), graphics.getCanvas().getHeight(), colour);
  }

  @Override
  public void fill(double x, double y, double width, double height, int colour) {
    setFill(colour);
    graphics.fillRect(x, y, width, height);
  }

  @Override
  public void fillRounded(Box box, double radius, int colour) {
    setFill(colour);
    double r = Math.min(radius, Math.min(box.width(), box.height()) / 2);
    if (r == 0) {
      graphics.fillRect(box.x(), box.y(), box.width(), box.height());
    } else if (box.area() <= SMALL) {
      graphics.fillRoundRect(box.x(), box.y(), box.width(), box.height(), 2 * r, 2 * r);
    } else {
      r = Math.rint(r);
      corners(box, r);
      cross(box, r);
    }
  }

  private void corners(Box box, double r) {
    graphics.fillOval(box.x(), box.y(), 2 * r, 2 * r);
    graphics.fillOval(box.right() - 2 * r, box.y(), 2 * r, 2 * r);
    graphics.fillOval(box.x(), box.bottom() - 2 * r, 2 * r, 2 * r);
    graphics.fillOval(box.right() - 2 * r, box.bottom() - 2 * r, 2 * r, 2 * r);
  }

  /** All of a box but its corners. */
  private void cross(Box box, double r) {
    graphics.fillRect(box.x() + r, box.y(), box.width() - 2 * r, r);
    graphics.fillRect(box.x(), box.y() + r, box.width(), box.height() - 2 * r);
    graphics.fillRect(box.x() + r, box.bottom() - r, box.width() - 2 * r, r);
  }

  /** The straight parts of a border that lies inside a box. */
  private void sides(Box box, double r, Pen pen) {
    double width = pen.width();
    fill(box.x() + r, box.y(), box.width() - 2 * r, width, pen.colour());
    fill(box.x() + r, box.bottom() - width, box.width() - 2 * r, width, pen.colour());
    fill(box.x(), box.y() + r, width, box.height() - 2 * r, pen.colour());
    fill(box.right() - width, box.y() + r, width, box.height() - 2 * r, pen.colour());
  }

  @Override
  public void strokeRounded(Box box, double radius, Pen pen) {
    if (radius == 0 && !pen.dashed()) {
      sides(box.grown(pen.width() / 2), 0, pen);
      return;
    }
    setPen(pen);
    graphics.strokeRoundRect(box.x(), box.y(), box.width(), box.height(), 2 * radius, 2 * radius);
  }

  @Override
  public void panel(Box box, double radius, int colour, Pen border) {
    if (border.dashed()) {
      Painter.super.panel(box, radius, colour, border);
      return;
    }
    if (box.area() <= SMALL) {
      fillRounded(box, radius, border.colour());
    } else {
      double r = Math.rint(Math.min(radius, Math.min(box.width(), box.height()) / 2));
      sides(box, r, border);
      if (r > 0) {
        corners(box, r);
      }
    }
    fillRounded(box.grown(-border.width()), Math.max(0, radius - border.width()), colour);
  }

  @Override
  public void fillPolygon(double[] corners, int colour) {
    setFill(colour);
    trace(corners);
    graphics.fill();
  }

  /** Filled row by row, which is quick. It is so pale that the jagged edge does not show. */
  @Override
  public void fillFunnel(Box mouth, Box base, int colour) {
    double height = base.y() - mouth.bottom();
    double end = Math.min(base.y(), graphics.getCanvas().getHeight());
    for (double y = Math.max(0, mouth.bottom()); y < end; y++) {
      double share = (y + 0.5 - mouth.bottom()) / height;
      double left = mouth.x() + share * (base.x() - mouth.x());
      fill(
          Math.rint(left),
          y,
          Math.rint(mouth.width() + share * (base.width() - mouth.width())),
          1,
          colour);
    }
  }

  @Override
  public void strokeLine(double[] points, Pen pen) {
    setPen(pen);
    trace(points);
    graphics.stroke();
  }

  @Override
  public void strokeCurve(Curve curve, Pen pen) {
    setPen(pen);
    graphics.beginPath();
    graphics.moveTo(curve.from().x(), curve.from().y());
    graphics.bezierCurveTo(
        curve.leaving().x(),
        curve.leaving().y(),
        curve.arriving().x(),
        curve.arriving().y(),
        curve.to().x(),
        curve.to().y());
    graphics.stroke();
  }

  @Override
  public void text(String text, double x, double baseline, TextStyle type, int colour) {
    setFill(colour);
    graphics.setFont(fonts.computeIfAbsent(type, FxPainter::font));
    graphics.fillText(text, x, baseline);
  }

  private static Font font(TextStyle type) {
    String name =
        FONT_NAMES.computeIfAbsent(
            type.face(),
            face -> Font.loadFont(new ByteArrayInputStream(face.font()), 12).getName());
    return new Font(name, type.size());
  }

  private void trace(double[] points) {
    graphics.beginPath();
    graphics.moveTo(points[0], points[1]);
    for (int i = 2; i < points.length; i += 2) {
      graphics.lineTo(points[i], points[i + 1]);
    }
  }

  private void setFill(int colour) {
    if (colour != fill) {
      fill = colour;
      graphics.setFill(colour(colour));
    }
  }

  private void setPen(Pen pen) {
    graphics.setStroke(colour(pen.colour()));
    graphics.setLineWidth(pen.width());
    graphics.setLineDashes(pen.dashed() ? new double[] {Pen.DASH, Pen.DASH_GAP} : new double[0]);
  }

  private Color colour(int colour) {
    return colours.computeIfAbsent(
        colour, _ -> Color.rgb(colour >> 16, colour >> 8 & 0xff, colour & 0xff));
  }
}
