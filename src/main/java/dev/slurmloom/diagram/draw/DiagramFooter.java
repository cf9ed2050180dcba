package dev.slurmloom.diagram.draw;

import dev.slurmloom.diagram.layout.Box;
import dev.slurmloom.diagram.layout.Size;
import dev.slurmloom.diagram.paint.Painter;
import dev.slurmloom.diagram.paint.Palette;
import dev.slurmloom.diagram.pick.DiagramHit;
import dev.slurmloom.diagram.pick.DiagramOverlay;
import dev.slurmloom.diagram.scene.Diagram;
import dev.slurmloom.diagram.scene.DiagramContent;
import java.util.Optional;

/**
 * What stays in view along the bottom of the screen: the tray of left-out nodes, and the legend.
 */
public final class DiagramFooter {
  private static final double MARGIN = 10;
  private static final double ABOVE_TRAY = 2;

  private final Box box;
  private final Optional<LeftOutTray> tray;
  private final ColourLegend legend;
  private final DiagramOverlay marks;

  public DiagramFooter(Diagram diagram, Size screen, DiagramOverlay marks) {
    this.marks = marks;
    double height = height(diagram.content());
    box = new Box(0, Math.rint(screen.height()) - height, screen.width(), height);
    double width = Math.rint(screen.width()) - 2 * MARGIN;
    tray =
        diagram.content().fabric().unplaced().isEmpty()
            ? Optional.empty()
            : Optional.of(
                new LeftOutTray(
                    diagram, new Box(MARGIN, box.y() + ABOVE_TRAY, width, LeftOutTray.HEIGHT)));
    legend =
        new ColourLegend(
            diagram,
            marks,
            new Box(
                MARGIN + 2, box.bottom() - ColourLegend.HEIGHT, width - 4, ColourLegend.HEIGHT));
  }

  static double height(DiagramContent content) {
    return ColourLegend.HEIGHT
        + (content.fabric().unplaced().isEmpty() ? 0 : LeftOutTray.HEIGHT + ABOVE_TRAY);
  }

  /** What the footer leaves of a screen. */
  public static Size above(DiagramContent content, Size screen) {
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

  public Optional<DiagramHit> hit(double x, double y) {
    return tray.flatMap(shown -> shown.hit(x, y)).or(() -> legend.hit(x, y));
  }
}
