package dev.slurmloom.diagram.draw;

import dev.slurmloom.analysis.outage.Outage;
import dev.slurmloom.diagram.layout.Box;
import dev.slurmloom.diagram.paint.Painter;
import dev.slurmloom.diagram.paint.Palette;
import dev.slurmloom.diagram.paint.Pen;
import dev.slurmloom.diagram.paint.TextStyle;
import dev.slurmloom.diagram.scene.FindingBadge;
import dev.slurmloom.diagram.scene.IslandFigure;
import dev.slurmloom.diagram.scene.IslandHeading;
import dev.slurmloom.diagram.scene.UnitFigure;
import dev.slurmloom.diagram.scene.ZoomDetail;
import dev.slurmloom.text.Words;

/** Paints an island's tinted region, and heads it with its kind, its size and its largest job. */
final class HeadingPainter {
  private final PaintContext context;
  private final Painter painter;
  private final Palette palette;

  HeadingPainter(PaintContext context) {
    this.context = context;
    painter = context.painter();
    palette = context.palette();
  }

  /** Returns the colour of the region. */
  int paint(IslandFigure island) {
    IslandHeading heading = island.heading();
    if (heading == null) {
      return palette.background();
    }
    int colour = context.islandColour(heading.series());
    int fill = palette.tint(colour, 0.09);
    Box box = context.view().toScreen(island.region().box());
    Pen edge =
        context.marks().selected().islands().contains(heading.name())
            ? new Pen(palette.accent(), 2)
            : new Pen(palette.tint(colour, 0.7), 1);
    painter.panel(
        box, box.width() < 60 ? 0 : Math.min(12, Math.rint(box.width() / 16)), fill, edge);
    Box room = context.view().toScreen(island.region().heading());
    double height = Math.min(room.height(), 76);
    double inset = Math.clamp(height * 0.22, 3, 16);
    Box text = new Box(room.x() + inset, room.y(), room.width() - 2 * inset, height);
    FindingBadge badge =
        DiagramPainter.hasOwnBadges(island, context.view())
            ? island.badge()
            : island.badge().and(island.root().badge());
    double badgeY = text.y() + (height >= 27 ? height * 0.33 : height / 2);
    double badgeRoom = badge.isEmpty() ? 0 : FindingBadge.SIZE + 3;
    if (height >= 27) {
      twoLines(heading, text, badgeRoom, palette.ink(colour));
    } else if (height >= ZoomDetail.LINE) {
      oneLine(heading, text, badgeRoom, palette.ink(colour));
    }
    double right = Math.min(text.right(), context.view().size().width() - 4);
    badge.paint(
        painter,
        palette,
        right - FindingBadge.SIZE / 2,
        badgeY,
        Math.min(FindingBadge.SIZE, box.width() / 2));
    return fill;
  }

  private void twoLines(IslandHeading heading, Box text, double badgeRoom, int ink) {
    TextStyle title = TextStyle.bold(Math.min(22, text.height() * 0.35));
    painter.label(
        title(heading, title, text.width() - badgeRoom),
        text.x(),
        text.y() + text.height() * 0.33,
        title,
        ink);
    TextStyle plain = TextStyle.regular(title.size() * 0.86);
    TextStyle bold = TextStyle.bold(plain.size());
    int largest = largestJob(heading);
    String job = UnitFigure.job(largest);
    String nodes = Words.count(heading.nodeCount(), "node");
    String lead =
        plain.firstFitting(
            text.width() - bold.width(job), nodes + " · largest job ", nodes + " · ");
    double middle = text.y() + text.height() * 0.73;
    double end = painter.label(lead, text.x(), middle, plain, palette.muted());
    int colour = largest < heading.largestJob() ? palette.danger() : palette.text();
    painter.label(bold.firstFitting(text.width(), job), end, middle, bold, colour);
  }

  private void oneLine(IslandHeading heading, Box text, double badgeRoom, int ink) {
    TextStyle type = TextStyle.bold(Math.min(12, text.height() * 0.55));
    double room = text.width() - badgeRoom;
    String job = type.firstFitting(room, UnitFigure.job(largestJob(heading)));
    String title = title(heading, type, room - type.width(job) - 5);
    double end = painter.label(title, text.x(), text.centreY() + 0.5, type, ink);
    painter.label(job, title.isEmpty() ? end : end + 5, text.centreY() + 0.5, type, palette.text());
  }

  private String title(IslandHeading heading, TextStyle type, double room) {
    return type.fits(heading.title(), room)
        ? heading.title()
        : context.diagram().islandNames().shorten(heading.label(), type, room);
  }

  private int largestJob(IslandHeading heading) {
    Outage outage = context.marks().outage();
    return outage == null
        ? heading.largestJob()
        : context.diagram().content().fabric().islands().stream()
            .filter(island -> island.name().equals(heading.name()))
            .findFirst()
            .map(outage::largestJob)
            .orElse(heading.largestJob());
  }
}
