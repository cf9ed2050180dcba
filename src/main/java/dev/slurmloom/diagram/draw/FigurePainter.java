package dev.slurmloom.diagram.draw;

import dev.slurmloom.diagram.layout.Box;
import dev.slurmloom.diagram.layout.Shape;
import dev.slurmloom.diagram.paint.Painter;
import dev.slurmloom.diagram.paint.Palette;
import dev.slurmloom.diagram.paint.Pen;
import dev.slurmloom.diagram.paint.TextStyle;
import dev.slurmloom.diagram.scene.CellGrid;
import dev.slurmloom.diagram.scene.UnitFigure;
import dev.slurmloom.diagram.scene.UnitTile;
import dev.slurmloom.diagram.scene.VisibleArea;
import dev.slurmloom.diagram.scene.ZoomDetail;
import java.util.List;
import java.util.regex.Pattern;

/** Paints switches, stacks and cards, with as much text as can be read at their size. */
final class FigurePainter {
  /**
   * Narrower shapes come in hundreds, and their round corners would cost more than all the rest.
   */
  static final double ROUNDED_WIDTH = 80;

  private static final Pattern DIGIT = Pattern.compile("\\d");

  private final PaintContext context;
  private final Painter painter;
  private final Palette palette;
  private final CellPainter cells;

  FigurePainter(PaintContext context, CellPainter cells) {
    this.context = context;
    this.cells = cells;
    painter = context.painter();
    palette = context.palette();
  }

  void paint(UnitFigure figure, VisibleArea view) {
    Box box = view.toScreen(figure.box());
    if (!context.shows(box)) {
      return;
    }
    if (figure.isCard()) {
      card(figure, box, view);
    } else {
      upper(figure, box, view);
    }
  }

  private void card(UnitFigure figure, Box box, VisibleArea view) {
    if (!context.detail().showsHeader(figure.shape())) {
      distantCard(figure, box, view);
      return;
    }
    double zoom = view.zoom() * CellGrid.headerScale(figure.box().width());
    frame(figure, box, zoom);
    cells.grid(figure, view);
    double height = CellGrid.header(figure.box().width()) * view.zoom();
    double inset = Math.max(3, (CellGrid.MARGIN + 1) * view.zoom());
    // Not the box's rounded width: equal cards would get different labels.
    double width = Math.floor(figure.box().width() * view.zoom());
    Box header = new Box(box.x() + inset, box.y() + 1, width - 2 * inset, height - 1);
    TextStyle name = TextStyle.bold(Math.min(13 * Math.pow(zoom, 0.6), 26));
    String job = job(figure);
    if (height < 24) {
      titleLine(figure, header, header.centreY(), name);
      return;
    }
    double first = header.y() + header.height() * 0.33;
    double second = header.y() + header.height() * 0.75;
    TextStyle small = TextStyle.regular(name.size() * 0.85);
    if (titleLine(figure, header, first, name)) {
      String hosts =
          small.shorten(context.diagram().content().hosts(figure.tile()), header.width());
      painter.label(hosts, header.x(), second, small, palette.muted());
    } else {
      TextStyle bold = TextStyle.bold(small.size());
      painter.label(bold.firstFitting(header.width(), job), header.x(), second, bold, ink(figure));
    }
  }

  /**
   * Too small for its header: its name or number if there is room, over the colours of its nodes.
   */
  private void distantCard(UnitFigure figure, Box box, VisibleArea view) {
    if (box.width() < 22) {
      cells.strip(List.of(figure), box);
      return;
    }
    painter.panel(box, 0, palette.surface(), quietEdge(figure));
    TextStyle type = TextStyle.regular(TextStyle.SMALLEST);
    String name =
        box.height() < ZoomDetail.LINE + 5 ? "" : figure.title().within(type, box.width() - 2);
    if (name.isEmpty()) {
      cells.grid(figure, view);
      return;
    }
    painter.centredLabel(
        name,
        new Box(box.x(), box.y() + 1, box.width(), ZoomDetail.LINE),
        type,
        nameColour(figure));
    cells.strip(
        List.of(figure),
        new Box(
            box.x() + 2,
            box.y() + ZoomDetail.LINE + 1,
            box.width() - 4,
            box.height() - ZoomDetail.LINE - 3));
  }

  /** Writes the name, and the figure too if both fit; says whether they did. */
  private boolean titleLine(UnitFigure figure, Box room, double middle, TextStyle type) {
    String job = job(figure);
    TextStyle jobType = TextStyle.bold(type.size() * 0.9);
    double left = room.width() - jobType.width(job) - 4;
    boolean both = holdsName(figure, type, left, 8);
    nameAndCount(figure, room.x(), middle, type, both ? left : room.width());
    if (both) {
      painter.label(job, room.right() - jobType.width(job), middle, jobType, ink(figure));
    }
    return both;
  }

  /** Whether there is room for the count, and for the whole name or so many ems of it. */
  private static boolean holdsName(UnitFigure figure, TextStyle type, double room, int ems) {
    double left =
        room
            - (figure.count() < 2
                ? 0
                : TextStyle.regular(type.size() * 0.88).width(" ×" + figure.count()) + 2);
    return figure.title().fits(type, left) || left > type.size() * ems;
  }

  /** A shape that stands for several switches says how many, unless that leaves no name. */
  private void nameAndCount(
      UnitFigure figure, double x, double middle, TextStyle type, double room) {
    TextStyle plain = TextStyle.regular(type.size() * 0.88);
    long down = context.marks().countDown(figure.realSwitches());
    String count = figure.count() < 2 ? "" : " ×" + figure.count();
    if (down > 0) {
      long up = figure.count() - down;
      String full = " " + up + " of " + figure.count() + " up";
      count =
          figure.title().fits(type, room - plain.width(full) - 2)
              ? full
              : " " + up + "/" + figure.count();
    }
    String name = count.isEmpty() ? "" : figure.title().within(type, room - plain.width(count) - 2);
    double end =
        painter.label(
            name.isEmpty() ? figure.title().within(type, room) : name,
            x,
            middle,
            type,
            nameColour(figure));
    if (!name.isEmpty()) {
      painter.label(count, end + 2, middle, plain, down == 0 ? palette.muted() : palette.danger());
    }
  }

  private void upper(UnitFigure figure, Box box, VisibleArea view) {
    Shape shape = figure.shape();
    double zoom = view.zoom() * shape.scale();
    if (!context.detail().showsTitle(shape)) {
      painter.fill(box, Palette.mix(colour(figure), palette.surface(), 0.55));
      return;
    }
    if (figure.count() > 1) {
      double step = Math.clamp(Math.rint(3 * zoom), 2, 6);
      Pen edge = new Pen(Palette.mix(colour(figure), palette.surface(), 0.55), 1);
      Box behind = new Box(box.x() + 2 * step, box.y() - step, box.width() - 4 * step, 4 * step);
      painter.panel(
          behind,
          box.width() < 2 * ROUNDED_WIDTH ? 0 : Math.min(2 * step, radius(zoom)),
          palette.surface(),
          edge);
    }
    frame(figure, box, zoom);
    boolean slots = context.detail().showsSlots(shape);
    double height = slots ? (Shape.TITLE_HEIGHT - 2) * zoom : figure.box().height() * view.zoom();
    double inset = Math.max(4, 10 * zoom);
    Box room =
        new Box(
            box.x() + inset,
            box.y(),
            Math.floor(figure.box().width() * view.zoom()) - 2 * inset,
            height);
    TextStyle type = TextStyle.bold(Math.min(13 * Math.pow(zoom, 0.6), 30));
    if (!withPill(figure, room, type)
        && !titleLine(figure, room, nameMiddle(figure, room, type), type)
        && height >= 25) {
      String job = type.firstFitting(room.width(), job(figure));
      painter.label(job, room.x(), room.centreY() + type.size() * 0.58, type, ink(figure));
    }
    for (int member = 0; slots && member < shape.members().size(); member++) {
      slot(figure, shape.members().get(member), view.toScreen(shape.slot(member)));
    }
  }

  private double nameMiddle(UnitFigure figure, Box room, TextStyle type) {
    double left = room.width() - TextStyle.bold(type.size() * 0.9).width(job(figure)) - 4;
    boolean oneLine = room.height() < 25 || holdsName(figure, type, left, 8);
    return room.centreY() - (oneLine ? 0 : type.size() * 0.58);
  }

  private boolean withPill(UnitFigure figure, Box room, TextStyle type) {
    TextStyle small = TextStyle.bold(type.size() * 0.88);
    String job = job(figure);
    double height = Math.rint(small.size() * 1.6);
    // Digits are measured as zeros, so that neighbours all get the same form of label.
    double width = Math.rint(small.width(DIGIT.matcher(job).replaceAll("0")) + height * 0.6);
    double left = room.width() - width - 3;
    if (room.height() < height + 4 || !holdsName(figure, type, left, 7)) {
      return false;
    }
    nameAndCount(figure, room.x(), room.centreY(), type, left);
    Box pill = new Box(room.right() - width, Math.rint(room.centreY() - height / 2), width, height);
    boolean quiet = figure.tile().kind() == UnitTile.Kind.DRAFT;
    painter.fillRounded(pill, height / 2, quiet ? palette.border() : ink(figure));
    painter.centredLabel(job, pill, small, quiet ? palette.text() : palette.surface());
    return true;
  }

  /** One member of a stack, labelled with the number that ends its name. */
  private void slot(UnitFigure stack, String member, Box box) {
    boolean selected = context.marks().selected().units().contains(member);
    boolean down = context.marks().down().contains(member);
    int colour = down ? palette.danger() : selected ? palette.accent() : colour(stack);
    boolean solid = down || selected;
    double share = solid ? 1 : context.marks().hovers(member) ? 0.45 : 0.2;
    painter.fillRounded(
        box, box.height() > 14 ? 3 : 0, Palette.mix(colour, palette.surface(), share));
    if (box.height() >= 11) {

      TextStyle type = TextStyle.regular(Math.min(18, box.height() * 0.6));
      String label = type.firstFitting(box.width() - 1, member, TextStyle.numbering(member));
      painter.centredLabel(label, box, type, solid ? palette.surface() : palette.text());
    }
  }

  private void frame(UnitFigure figure, Box box, double zoom) {
    UnitTile tile = figure.tile();
    boolean alarming = tile.isFaulty() || isDown(figure);
    boolean dashed = tile.kind() == UnitTile.Kind.DRAFT || tile.kind() == UnitTile.Kind.MISSING;
    int fill = alarming ? Palette.mix(palette.danger(), palette.surface(), 0.1) : palette.surface();
    int edge =
        Palette.mix(colour(figure), palette.surface(), figure.isCard() && !alarming ? 0.6 : 1);
    painter.panel(
        box, box.width() < ROUNDED_WIDTH ? 0 : radius(zoom), fill, new Pen(edge, 1, dashed));
  }

  static double radius(double zoom) {
    return Math.clamp(Math.rint(7 * zoom), 3, 12);
  }

  private boolean isDown(UnitFigure figure) {
    return context.marks().down().containsAll(figure.shape().members());
  }

  /** What stands where a switch shows its largest job. */
  String job(UnitFigure figure) {
    return switch (figure.tile().kind()) {
      case DRAFT -> "draft";
      case MISSING -> "not defined";
      case SWITCH, CARD -> {
        if (isDown(figure)) {
          yield "down";
        }
        yield figure.tile().cycle() >= 0
            ? "cycle"
            : UnitFigure.job(context.marks().largestJob(figure));
      }
    };
  }

  Pen quietEdge(UnitFigure figure) {
    return new Pen(Palette.mix(colour(figure), palette.surface(), 0.6), 1);
  }

  private int colour(UnitFigure figure) {
    if (figure.tile().isFaulty() || isDown(figure)) {
      return palette.danger();
    }
    return figure.tile().kind() == UnitTile.Kind.DRAFT
        ? palette.muted()
        : context.islandColour(figure.series());
  }

  int ink(UnitFigure figure) {
    boolean lowered = context.marks().largestJob(figure) < figure.tile().largestJob();
    int colour = lowered ? palette.danger() : colour(figure);
    return colour == palette.danger() ? colour : palette.ink(colour);
  }

  private int nameColour(UnitFigure figure) {
    return figure.tile().isFaulty() ? palette.danger() : palette.text();
  }
}
