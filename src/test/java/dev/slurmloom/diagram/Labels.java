package dev.slurmloom.diagram;

import dev.slurmloom.diagram.layout.Box;
import dev.slurmloom.diagram.paint.Curve;
import dev.slurmloom.diagram.paint.Painter;
import dev.slurmloom.diagram.paint.Palette;
import dev.slurmloom.diagram.paint.Pen;
import dev.slurmloom.diagram.paint.Type;
import java.util.ArrayList;
import java.util.List;

/** A painter that keeps only the text, with the box that each piece takes. */
final class Labels implements Painter {
  record Label(String text, Box box) {}

  final List<Label> all = new ArrayList<>();

  static Labels of(Diagram diagram, View view, Marks marks) {
    Labels labels = new Labels();
    diagram.paint(labels, view, Palette.LIGHT, marks);
    return labels;
  }

  List<String> texts() {
    return all.stream().map(Label::text).toList();
  }

  @Override
  public void text(String text, double x, double baseline, Type type, int colour) {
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
