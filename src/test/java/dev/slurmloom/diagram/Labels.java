package dev.slurmloom.diagram;

import dev.slurmloom.diagram.draw.DiagramPainter;
import dev.slurmloom.diagram.layout.Box;
import dev.slurmloom.diagram.paint.Curve;
import dev.slurmloom.diagram.paint.Painter;
import dev.slurmloom.diagram.paint.Palette;
import dev.slurmloom.diagram.paint.Pen;
import dev.slurmloom.diagram.paint.TextStyle;
import dev.slurmloom.diagram.pick.DiagramOverlay;
import dev.slurmloom.diagram.scene.Diagram;
import dev.slurmloom.diagram.scene.VisibleArea;
import java.util.ArrayList;
import java.util.List;

/** A painter that keeps only the text, with the box that each piece takes. */
public final class Labels implements Painter {
  public record Label(String text, Box box) {}

  public final List<Label> all = new ArrayList<>();

  public static Labels of(Diagram diagram, VisibleArea view, DiagramOverlay marks) {
    Labels labels = new Labels();
    DiagramPainter.paint(diagram, labels, view, Palette.LIGHT, marks);
    return labels;
  }

  public List<String> texts() {
    return all.stream().map(Label::text).toList();
  }

  @Override
  public void text(String text, double x, double baseline, TextStyle type, int colour) {
    double capitals = type.size() * 0.73;
    all.add(
        new Label(
            text, new Box(x, baseline - capitals, type.width(text.stripTrailing()), capitals)));
  }

  @Override
  public void fill(double x, double y, double width, double height, int colour) {}

  @Override
  public void fillRounded(Box box, double radius, int colour) {}

  @Override
  public void strokeRounded(Box box, double radius, Pen pen) {}

  @Override
  public void fillPolygon(double[] corners, int colour) {}

  @Override
  public void strokeLine(double[] points, Pen pen) {}

  @Override
  public void strokeCurve(Curve curve, Pen pen) {}
}
