package dev.slurmloom.diagram.paint;

import dev.slurmloom.diagram.layout.Box;
import dev.slurmloom.diagram.layout.Size;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.CubicCurve2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.text.Normalizer;
import java.util.EnumMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Paints a PNG image with Java2D, which needs no display. */
public final class PngPainter implements Painter {
  static {
    // Otherwise AWT connects to whatever DISPLAY names, and fails if that is gone.
    System.setProperty("java.awt.headless", "true");
  }

  private final BufferedImage image;
  private final Graphics2D graphics;
  private final Map<FontFace, GlyphOutlines> glyphs = new EnumMap<>(FontFace.class);
  private final Set<String> undrawn = new LinkedHashSet<>();

  /**
   * @param density image pixels for each pixel of the size
   */
  public PngPainter(Size size, int density) {
    image =
        new BufferedImage(
            (int) (size.width() * density),
            (int) (size.height() * density),
            BufferedImage.TYPE_INT_RGB);
    graphics = image.createGraphics();
    graphics.scale(density, density);
    graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
  }

  /** The labels so far in which a question mark stands for a letter that the font lacks. */
  public List<String> undrawn() {
    return List.copyOf(undrawn);
  }

  public byte[] png() {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
      ImageIO.write(image, "png", out);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toByteArray();
  }

  @Override
  public void fill(double x, double y, double width, double height, int colour) {
    fill(new Rectangle2D.Double(x, y, width, height), colour);
  }

  @Override
  public void fillRounded(Box box, double radius, int colour) {
    fill(rounded(box, radius), colour);
  }

  @Override
  public void strokeRounded(Box box, double radius, Pen pen) {
    stroke(rounded(box, radius), pen);
  }

  @Override
  public void fillPolygon(double[] corners, int colour) {
    fill(path(corners), colour);
  }

  @Override
  public void strokeLine(double[] points, Pen pen) {
    stroke(path(points), pen);
  }

  @Override
  public void strokeCurve(Curve curve, Pen pen) {
    stroke(
        new CubicCurve2D.Double(
            curve.from().x(),
            curve.from().y(),
            curve.leaving().x(),
            curve.leaving().y(),
            curve.arriving().x(),
            curve.arriving().y(),
            curve.to().x(),
            curve.to().y()),
        pen);
  }

  @Override
  public void text(String text, double x, double baseline, TextStyle type, int colour) {
    GlyphOutlines letters = glyphs.computeIfAbsent(type.face(), GlyphOutlines::new);
    String composed = Normalizer.normalize(text, Normalizer.Form.NFC);
    if (!letters.canDraw(composed)) {
      undrawn.add(text);
    }
    fill(letters.outline(composed, x, baseline, type.size()), colour);
  }

  private void fill(Shape shape, int colour) {
    graphics.setColor(new Color(colour));
    graphics.fill(shape);
  }

  private void stroke(Shape shape, Pen pen) {
    float[] dashes = pen.dashed() ? new float[] {Pen.DASH, Pen.DASH_GAP} : null;
    graphics.setColor(new Color(pen.colour()));
    graphics.setStroke(
        new BasicStroke(
            (float) pen.width(), BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND, 1, dashes, 0));
    graphics.draw(shape);
  }

  private static Shape rounded(Box box, double radius) {
    return new RoundRectangle2D.Double(
        box.x(), box.y(), box.width(), box.height(), 2 * radius, 2 * radius);
  }

  private static Shape path(double[] points) {
    Path2D path = new Path2D.Double();
    path.moveTo(points[0], points[1]);
    for (int i = 2; i < points.length; i += 2) {
      path.lineTo(points[i], points[i + 1]);
    }
    return path;
  }
}
