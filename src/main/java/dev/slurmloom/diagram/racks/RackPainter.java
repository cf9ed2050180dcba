package dev.slurmloom.diagram.racks;

import dev.slurmloom.diagram.layout.Box;
import dev.slurmloom.diagram.paint.Painter;
import dev.slurmloom.diagram.paint.Palette;
import dev.slurmloom.diagram.paint.Pen;
import dev.slurmloom.diagram.paint.TextStyle;
import dev.slurmloom.diagram.scene.VisibleArea;
import dev.slurmloom.text.Words;
import java.util.List;

/** Paints one frame of the Racks view: the racks with their names and units, and the trays. */
record RackPainter(Painter painter, VisibleArea view, Palette palette, SlotPainter slots) {
  /** A rack narrower than this, in pixels, is plain blocks. */
  private static final double ROUNDED = 44;

  void paint(RackFloor floor) {
    Box seen = view.world().grown(RackElevation.AISLE);
    for (RackFloor.Bay bay : floor.bays()) {
      if (bay.box().overlaps(seen)) {
        names(bay);
        bay.racks().stream()
            .filter(rack -> rack.frame().right() > seen.x() && rack.frame().x() < seen.right())
            .forEach(this::rack);
      }
    }
    floor.trays().stream().filter(tray -> tray.box().overlaps(seen)).forEach(this::tray);
    slots.paintMarks();
  }

  /** Where a rack is too narrow for its name, one label names the first and last of several. */
  private void names(RackFloor.Bay bay) {
    Box heading = view.toScreen(bay.heading());
    if (heading.height() < 9) {
      return;
    }
    List<RackElevation> racks = bay.racks();
    TextStyle type = TextStyle.bold(Math.min(15, 13 * view.zoom() + 1));
    double pitch = heading.width() / racks.size();
    String last = racks.getLast().rack().name();
    int step =
        type.fits(last, pitch - 3) || pitch > 60
            ? 1
            : (int) Math.ceil((type.width(last + "–" + last) + 10) / pitch);
    step = Math.ceilDiv(racks.size(), Math.max(1, racks.size() / step));
    for (int from = 0; from < racks.size(); from += step) {
      RackElevation first = racks.get(from);
      RackElevation end = racks.get(Math.min(racks.size(), from + step) - 1);
      Box under = view.toScreen(first.frame().union(end.frame()));
      double room = under.width() + RackElevation.AISLE * view.zoom();
      String name = first.rack().name();
      String text =
          first.equals(end)
              ? type.shortenName(name, room)
              : type.firstFitting(room, name + "–" + end.rack().name(), name + "…");
      double high = Math.min(heading.height(), type.size() + 10);
      painter.centredLabel(
          text, new Box(under.x(), under.y() - high, under.width(), high), type, palette.text());
    }
  }

  private void rack(RackElevation rack) {
    Box frame = view.toScreen(rack.frame());
    int edge = Palette.mix(palette.series(-1), palette.border(), 0.6);
    if (RackElevation.WIDTH * view.zoom() < ROUNDED) {
      painter.fill(frame.grown(0, 1), palette.border());
      painter.fill(frame.grown(-1, 0), palette.surface());
    } else {
      painter.panel(frame.grown(0, 2), 3, palette.surface(), new Pen(edge, 1));
      units(rack, frame);
    }
    rack.runs().forEach(slots::paintRun);
  }

  private void units(RackElevation rack, Box frame) {
    double unit = RackElevation.UNIT * view.zoom();
    int every = unit >= 13 ? 1 : unit >= 7 ? 5 : 10;
    int faint = Palette.mix(palette.border(), palette.surface(), 0.4);
    TextStyle type = TextStyle.regular(Math.min(11, unit));
    boolean numbered = RackElevation.AISLE * view.zoom() >= 15;
    int height = rack.rack().height();
    for (int number = 1; number <= height; number++) {
      Box box = view.toScreen(rack.units(number, 1));
      if (unit >= 6 && number < height) {
        painter.fill(box.x(), box.y(), box.width(), 1, faint);
      }
      if (numbered && (number % every == 0 || number == 1)) {
        String text = String.valueOf(number);
        painter.label(text, frame.x() - 3 - type.width(text), box.centreY(), type, palette.muted());
      }
    }
  }

  private void tray(RackFloor.Tray tray) {
    Box box = view.toScreen(tray.box());
    painter.panel(box, 6, palette.tint(palette.series(-1), 0.08), new Pen(palette.border(), 1));
    Box heading = view.toScreen(tray.heading());
    if (heading.height() >= 10) {
      double size = Math.min(13, heading.height() * 0.55);
      String count =
          Words.count(tray.slots().size(), tray.slots().getFirst().device().kind().word());
      double x =
          painter.label(
              count + " in no rack",
              box.x() + 10,
              heading.centreY(),
              TextStyle.bold(size),
              palette.text());
      TextStyle type = TextStyle.regular(size);
      painter.label(
          type.shorten(tray.hosts(), box.right() - x - 20),
          x + 10,
          heading.centreY(),
          type,
          palette.muted());
    }
    Box seen = view.world();
    tray.slots().stream().filter(slot -> slot.box().overlaps(seen)).forEach(slots::paint);
  }
}
