package dev.slurmloom.diagram.scene;

import dev.slurmloom.diagram.layout.Box;
import dev.slurmloom.diagram.paint.Painter;
import dev.slurmloom.diagram.paint.Palette;
import dev.slurmloom.diagram.paint.Pen;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Severity;
import java.util.List;
import java.util.stream.Stream;

/** The messages of the findings at one place. Errors are a disc, and warnings a triangle. */
public record FindingBadge(List<String> errors, List<String> warnings) {
  public static final FindingBadge NONE = new FindingBadge(List.of(), List.of());
  public static final double SIZE = 14;
  public static final double SMALL = 11;

  public static FindingBadge of(Finding finding) {
    List<String> message = List.of(finding.message());
    return finding.severity().atLeast(Severity.ERROR)
        ? new FindingBadge(message, List.of())
        : new FindingBadge(List.of(), message);
  }

  public boolean isEmpty() {
    return errors.isEmpty() && warnings.isEmpty();
  }

  public FindingBadge and(FindingBadge other) {
    if (other.isEmpty() || isEmpty()) {
      return isEmpty() ? other : this;
    }
    return new FindingBadge(both(errors, other.errors), both(warnings, other.warnings));
  }

  public List<String> messages() {
    return both(errors, warnings);
  }

  private static List<String> both(List<String> first, List<String> second) {
    return Stream.concat(first.stream(), second.stream()).distinct().toList();
  }

  /** Paints it about a point of the screen, at the same size whatever the zoom. */
  public void paint(Painter painter, Palette palette, double x, double y, double size) {
    double r = size / 2;
    if (!errors.isEmpty()) {
      Box disc = new Box(x - r, y - r, size, size);
      painter.fillRounded(disc.grown(1), r + 1, palette.background());
      painter.fillRounded(disc, r, palette.danger());
      double arm = r * 0.38;
      Pen pen = new Pen(palette.background(), size / 9);
      painter.strokeLine(new double[] {x - arm, y - arm, x + arm, y + arm}, pen);
      painter.strokeLine(new double[] {x - arm, y + arm, x + arm, y - arm}, pen);
    } else if (!warnings.isEmpty()) {
      double[] corners = {x, y - r, x + r * 1.1, y + r * 0.9, x - r * 1.1, y + r * 0.9};
      painter.fillPolygon(corners, palette.warning());
      int ink = Palette.LIGHT.text();
      painter.fill(x - size / 18, y - r * 0.35, size / 9, r * 0.65, ink);
      painter.fill(x - size / 18, y + r * 0.46, size / 9, size / 9, ink);
    }
  }
}
