package dev.slurmloom.diagram;

import dev.slurmloom.diagram.layout.Box;
import dev.slurmloom.diagram.layout.Size;
import dev.slurmloom.diagram.paint.Painter;
import dev.slurmloom.diagram.paint.Palette;
import java.util.Optional;

/**
 * What stays in view along the bottom of the screen: the tray of left-out nodes, and the legend.
 */
public final class Footer {
  private static final double MARGIN = 10;
  private static final double ABOVE_TRAY = 2;

  private final Box box;
  private final Optional<Tray> tray;
  private final Legend legend;
  private final Marks marks;

  public Footer(Diagram diagram, Size screen, Marks marks) {
    this.marks = marks;
    double height = height(diagram.content());
    box = new Box(0, Math.rint(screen.height()) - height, screen.width(), height);
    double width = Math.rint(screen.width()) - 2 * MARGIN;
    tray =
        diagram.content().fabric().unplaced().isEmpty()
            ? Optional.empty()
            : Optional.of(
                new Tray(diagram, new Box(MARGIN, box.y() + ABOVE_TRAY, width, Tray.HEIGHT)));
    legend =
        new Legend(
            diagram,
            marks,
            new Box(MARGIN + 2, box.bottom() - Legend.HEIGHT, width - 4, Legend.HEIGHT));
  }

  static double height(Content content) {
    return Legend.HEIGHT + (content.fabric().unplaced().isEmpty() ? 0 : Tray.HEIGHT + ABOVE_TRAY);
  }

  /** What the footer leaves of a screen. */
  public static Size above(Content content, Size screen) {
    return new Size(screen.width(), Math.max(1, screen.height() - height(content)));
  }

  /**
   * @param hint what to do about left-out nodes, shown if there is room
   */
  public void paint(Painter painter, Palette palette, String hint) {
    painter.fill(box.x(), box.y(), box.width(), box.height() + 1, palette.background());
    tray.ifPresent(shown -> shown.paint(painter, palette, marks, hint));
    legend.paint(painter, palette);
  }

  public Optional<Hit> hit(double x, double y) {
    return tray.flatMap(shown -> shown.hit(x, y)).or(() -> legend.hit(x, y));
  }

  /** Where on screen the chip that holds a left-out node is. */
  public Optional<Box> chipOf(int node) {
    return tray.flatMap(shown -> shown.chipOf(node));
  }
}
