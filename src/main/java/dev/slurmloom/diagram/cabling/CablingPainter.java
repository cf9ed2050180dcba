package dev.slurmloom.diagram.cabling;

import dev.slurmloom.diagram.layout.Box;
import dev.slurmloom.diagram.layout.Point;
import dev.slurmloom.diagram.paint.Curve;
import dev.slurmloom.diagram.paint.Painter;
import dev.slurmloom.diagram.paint.Palette;
import dev.slurmloom.diagram.paint.Pen;
import dev.slurmloom.diagram.paint.TextStyle;
import dev.slurmloom.diagram.scene.FindingBadge;
import dev.slurmloom.diagram.scene.VisibleArea;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Paints one frame in layers: grounds and bands, cards, lines, switches, words and badges. */
final class CablingPainter {
  /** Up to so many pairs of an irregular mesh get a line each. */
  private static final int MOST_LINES = 40;

  private static final int MOST_STRIPES = 16;

  private final CablingFrame frame;
  private final Painter painter;
  private final VisibleArea view;
  private final Palette palette;
  private final CaptionPills pills;
  private final HostCardPainter cards;
  private final List<PodPlace> shown = new ArrayList<>();

  CablingPainter(CablingFrame frame) {
    this.frame = frame;
    painter = frame.painter();
    view = frame.view();
    palette = frame.palette();
    pills = new CaptionPills(frame);
    cards = new HostCardPainter(frame);
  }

  void paint() {
    List<PodPlace> regions = frame.picture().frames();
    for (int index = 0; index < regions.size(); index++) {
      region(
          regions.get(index),
          frame.content().headings().get(index),
          index == 0 ? frame.colour() : palette.series(-1));
    }
    List<CableLine> lines = frame.picture().lines(frame.marks());
    lines.forEach(this::line);
    SwitchRowPainter rows = new SwitchRowPainter(frame);
    shown.forEach(place -> rows.paint(place));
    lines.reversed().stream()
        .filter(line -> !line.label().isEmpty())
        .forEach(line -> pills.onLine(line, colourOf(line)));
    shown.forEach(pills::onBand);
    badges();
  }

  private void region(PodPlace region, CablingContent.Heading heading, int colour) {
    Box box = view.toScreen(region.box());
    if (!frame.shows(box)) {
      return;
    }
    int ground = palette.tint(colour, 0.08);
    painter.panel(box, 10, ground, new Pen(Palette.mix(colour, ground, 0.7), 1));
    Box row = view.toScreen(region.row());
    double left = Math.max(row.x(), 0) + 12;
    double room = row.right() - left - 12;
    TextStyle title = TextStyle.bold(Math.min(17, row.height() * 0.29));
    TextStyle small = TextStyle.regular(Math.min(14, row.height() * 0.24));
    if (row.height() >= 28) {
      double y = row.y() + title.size() * 1.3;
      double end =
          painter.label(title.shorten(heading.title(), room), left, y, title, palette.ink(colour));
      TextStyle alarm = TextStyle.bold(small.size());
      String said = alarm.shorten(heading.alarm(), row.right() - end - 30);
      painter.label(said, end + 16, y, alarm, palette.danger());
      painter.label(
          small.shorten(heading.figures(), room),
          left,
          y + title.size() * 1.25,
          small,
          palette.muted());
    }
    region.children().forEach(child -> pod(child, ground, region.children().size() == 1));
  }

  private void pod(PodPlace place, int under, boolean bare) {
    Box box = view.toScreen(place.box());
    if (!frame.shows(box)) {
      return;
    }
    shown.add(place);
    int ground = under;
    if (place.pod().isUnit() ? place.pod().switches().size() > 1 : !bare) {
      ground = Palette.mix(palette.surface(), under, place.pod().isUnit() ? 0.7 : 0.85);
      frame.panel(box, 8, ground, new Pen(Palette.mix(frame.colour(), under, 0.45), 1));
    }
    if (place.pod().isUnit()) {
      cards.paint(place, ground);
      return;
    }
    int floor = band(place, ground);
    place.children().forEach(child -> pod(child, floor, false));
    if (isSparse(place)) {
      pairLines(place.pod().mesh(), ground);
    }
  }

  private static boolean isSparse(PodPlace place) {
    CableMesh mesh = place.pod().mesh();
    return mesh.planes() == 0
        && mesh.pairs().size() <= MOST_LINES
        && place.inOneRow()
        && !place.pod().switches().isEmpty();
  }

  private void pairLines(CableMesh mesh, int ground) {
    Pen pen = new Pen(Palette.mix(frame.colour(), ground, 0.55), 1);
    mesh.pairs()
        .keySet()
        .forEach(
            pair -> {
              Box lower = frame.onScreen(pair.lower());
              Box upper = frame.onScreen(pair.upper());
              painter.strokeLine(
                  new double[] {lower.centreX(), lower.y(), upper.centreX(), upper.bottom()}, pen);
            });
  }

  /**
   * Paints the cables under a row: a band for each to each, with a stripe for each plane, and else
   * a trunk. Returns the colour behind the children.
   */
  private int band(PodPlace place, int ground) {
    CableMesh mesh = place.pod().mesh();
    Box base = view.toScreen(place.base());
    Box row = view.toScreen(place.row());
    int wash = Palette.mix(frame.colour(), ground, 0.17);
    int floor =
        place.inOneRow()
            ? ground
            : mesh.planes() > 0 ? wash : Palette.mix(frame.colour(), ground, 0.05);
    if (!place.inOneRow()) {
      frame.panel(
          base,
          6,
          floor,
          new Pen(mesh.planes() > 0 ? wash : Palette.mix(frame.colour(), ground, 0.5), 1));
    }
    Box foot = base.grown(-Math.min(6, base.width() / 20), 0);
    if (mesh.planes() > 0 && place.pod().switches().isEmpty()) {
      painter.fillFunnel(
          new Box(foot.x(), base.y() - (base.y() - row.bottom()) * 0.85, foot.width(), 0)
              .grown(-foot.width() / 12, 0),
          foot,
          wash);
    } else if (mesh.planes() > 0) {
      int stripes = Math.min(mesh.planes(), MOST_STRIPES);
      for (int stripe = 0; stripe < stripes; stripe++) {
        painter.fillFunnel(part(row, stripe, stripes), part(foot, stripe, stripes), wash);
      }
    } else if (!mesh.pairs().isEmpty() && !isSparse(place)) {
      trunk(place, row, base, Palette.mix(frame.colour(), ground, 0.55));
    }
    return floor;
  }

  private static Box part(Box box, int index, int of) {
    double width = box.width() / of;
    return of == 1
        ? box
        : new Box(box.x() + (index + 0.15) * width, box.y(), width * 0.7, box.height());
  }

  /** Cables that follow no pattern are gathered into one trunk, which claims none. */
  private void trunk(PodPlace place, Box row, Box base, int colour) {
    double gap = base.y() - row.bottom();
    boolean headed = !place.pod().switches().isEmpty();
    double top = Math.rint(row.bottom() + gap * (headed ? 0.16 : 0.5));
    double bottom = headed ? Math.rint(base.y() - gap * 0.16) : top;
    comb(
        place.pod().switches().stream()
            .map(frame::onScreen)
            .filter(box -> box.bottom() >= row.bottom() - 1)
            .toList(),
        top,
        row.bottom(),
        base.centreX(),
        colour);
    comb(
        place.inOneRow()
            ? place.children().stream().map(child -> view.toScreen(child.box())).toList()
            : List.of(base),
        bottom,
        base.y(),
        base.centreX(),
        colour);
    painter.fill(
        Math.rint(base.centreX()) - 2,
        top,
        4,
        (place.inOneRow() ? bottom : base.y()) - top,
        colour);
  }

  /** A bar at the height {@code bar}, with a tooth from it to {@code tips} for each box. */
  private void comb(List<Box> boxes, double bar, double tips, double middle, int colour) {
    double left = Math.rint(middle);
    double right = left;
    for (Box box : boxes) {
      double x = Math.rint(box.centreX());
      painter.fill(x, Math.min(bar, tips), 1, Math.abs(tips - bar), colour);
      left = Math.min(left, x);
      right = Math.max(right, x);
    }
    painter.fill(left, bar - 1, right - left + 1, 2, colour);
  }

  private int colourOf(CableLine line) {
    return switch (line.tone()) {
      case PLAIN, SELECTED -> palette.accent();
      case ODD -> palette.warning();
      case ABSENT -> palette.danger();
    };
  }

  private void line(CableLine line) {
    Curve curve = line.on(view, frame.picture().places());
    if (!frame.shows(
        Box.between(curve.from(), curve.to())
            .union(Box.between(curve.leaving(), curve.arriving()))
            .grown(1))) {
      return;
    }
    double width =
        line.tone() == CableLine.Tone.SELECTED
                || line.cables().stream().anyMatch(frame.marks().cables()::contains)
            ? 3
            : line.tone() == CableLine.Tone.PLAIN || line.label().isEmpty() ? 1 : 2;
    Pen pen = new Pen(colourOf(line), width, line.tone() == CableLine.Tone.ABSENT);
    if (curve.isStraight()) {
      painter.strokeLine(
          new double[] {curve.from().x(), curve.from().y(), curve.to().x(), curve.to().y()}, pen);
    } else {
      painter.strokeCurve(curve, pen);
    }
    if (!line.label().isEmpty()) {
      Stream.of(curve.from(), curve.to())
          .forEach(
              end ->
                  painter.fillRounded(new Box(end.x(), end.y(), 0, 0).grown(3), 3, pen.colour()));
    }
  }

  /** Of those that would lie on each other, one is drawn, and an error before a warning. */
  private void badges() {
    Map<Point, Map.Entry<Box, FindingBadge>> spots = new LinkedHashMap<>();
    frame
        .content()
        .badges()
        .forEach(
            (device, badge) -> {
              Box world = frame.picture().places().get(device);
              if (world != null && frame.shows(view.toScreen(world))) {
                Point spot =
                    new Point(
                        Math.floor(world.right() * view.zoom() / 24),
                        Math.floor(world.y() * view.zoom() / 24));
                spots.merge(
                    spot,
                    Map.entry(view.toScreen(world), badge),
                    (one, other) -> one.getValue().errors().isEmpty() ? other : one);
              }
            });
    spots
        .values()
        .forEach(
            spot ->
                spot.getValue()
                    .paint(
                        painter,
                        palette,
                        spot.getKey().right() - 1,
                        spot.getKey().y() - 1,
                        spot.getKey().height() < 20 ? FindingBadge.SMALL : FindingBadge.SIZE));
  }
}
