package dev.slurmloom.diagram.paint;

import dev.slurmloom.diagram.layout.Box;
import dev.slurmloom.diagram.layout.Size;
import dev.slurmloom.text.Markup;
import java.util.Base64;

/** Paints a self-contained SVG document, in which text stays text. */
public final class SvgPainter implements Painter {
  private final StringBuilder svg = new StringBuilder();
  private final int fontsAt;

  public SvgPainter(Size size, String title) {
    svg.append("<svg xmlns=\"http://www.w3.org/2000/svg\" role=\"img\"");
    number("width", size.width());
    number("height", size.height());
    attribute("viewBox", "0 0 " + numbers(size.width(), size.height()));
    attribute("font-family", "Diagram, Inter, Helvetica, Arial, sans-serif");
    svg.append(">\n<title>").append(Markup.escape(title)).append("</title>\n<style>\n");
    fontsAt = svg.length();
    svg.append("</style>\n");
  }

  /** It carries the larger fonts only if it has letters that call for them. */
  public String document() {
    boolean beyondLatin1 = svg.chars().anyMatch(c -> c > 0xff && c < 0x2000);
    StringBuilder fonts = new StringBuilder();
    for (FontFace face : FontFace.values()) {
      fonts
          .append("@font-face{font-family:Diagram;font-weight:")
          .append(face == FontFace.BOLD ? 600 : 400)
          .append(";src:url(data:font/otf;base64,")
          .append(
              Base64.getEncoder().encodeToString(beyondLatin1 ? face.font() : face.latin1Font()))
          .append(")}\n");
    }
    return svg.substring(0, fontsAt) + fonts + svg.substring(fontsAt) + "</svg>\n";
  }

  @Override
  public void fill(double x, double y, double width, double height, int colour) {
    fillRounded(new Box(x, y, width, height), 0, colour);
  }

  @Override
  public void fillRounded(Box box, double radius, int colour) {
    rectangle(box, radius);
    filled(colour);
  }

  @Override
  public void strokeRounded(Box box, double radius, Pen pen) {
    rectangle(box, radius);
    stroked(pen);
  }

  @Override
  public void fillPolygon(double[] corners, int colour) {
    svg.append("<polygon");
    attribute("points", numbers(corners));
    filled(colour);
  }

  @Override
  public void strokeLine(double[] points, Pen pen) {
    svg.append("<polyline stroke-linejoin=\"round\"");
    attribute("points", numbers(points));
    stroked(pen);
  }

  @Override
  public void strokeCurve(Curve curve, Pen pen) {
    svg.append("<path");
    String start = numbers(curve.from().x(), curve.from().y());
    String pulls =
        numbers(
            curve.leaving().x(), curve.leaving().y(), curve.arriving().x(), curve.arriving().y());
    attribute("d", "M" + start + "C" + pulls + " " + numbers(curve.to().x(), curve.to().y()));
    stroked(pen);
  }

  @Override
  public void text(String text, double x, double baseline, TextStyle type, int colour) {
    svg.append("<text");
    number("x", x);
    number("y", baseline);
    number("font-size", type.size());
    if (type.face() == FontFace.BOLD) {
      number("font-weight", 600);
    }
    attribute("fill", Palette.hex(colour));
    svg.append('>').append(Markup.escape(text)).append("</text>\n");
  }

  private void rectangle(Box box, double radius) {
    svg.append("<rect");
    number("x", box.x());
    number("y", box.y());
    number("width", Math.max(0, box.width()));
    number("height", Math.max(0, box.height()));
    if (radius > 0) {
      number("rx", radius);
    }
  }

  private void filled(int colour) {
    attribute("fill", Palette.hex(colour));
    svg.append("/>\n");
  }

  private void stroked(Pen pen) {
    attribute("fill", "none");
    attribute("stroke", Palette.hex(pen.colour()));
    number("stroke-width", pen.width());
    if (pen.dashed()) {
      attribute("stroke-dasharray", numbers(Pen.DASH, Pen.DASH_GAP));
    }
    svg.append("/>\n");
  }

  private void number(String name, double value) {
    attribute(name, numbers(value));
  }

  private void attribute(String name, String value) {
    svg.append(' ').append(name).append("=\"").append(value).append('"');
  }

  private static String numbers(double... values) {
    StringBuilder text = new StringBuilder();
    for (double value : values) {
      long tenths = Math.round(value * 10);
      text.append(text.isEmpty() ? "" : " ");
      text.append(tenths % 10 == 0 ? Long.toString(tenths / 10) : Double.toString(tenths / 10.0));
    }
    return text.toString();
  }
}
