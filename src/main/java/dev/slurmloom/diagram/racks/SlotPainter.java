package dev.slurmloom.diagram.racks;

import dev.slurmloom.diagram.device.DeviceMarks;
import dev.slurmloom.diagram.layout.Box;
import dev.slurmloom.diagram.paint.Painter;
import dev.slurmloom.diagram.paint.Palette;
import dev.slurmloom.diagram.paint.Pen;
import dev.slurmloom.diagram.paint.TextStyle;
import dev.slurmloom.diagram.scene.DistinctNames;
import dev.slurmloom.diagram.scene.FindingBadge;
import dev.slurmloom.diagram.scene.VisibleArea;
import dev.slurmloom.hostlist.Hostlist;
import dev.slurmloom.network.Device;
import dev.slurmloom.text.Words;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Paints the devices of one frame, with as much detail as each has room for. */
final class SlotPainter {
  /** The least height in pixels that holds a name. */
  private static final double LINE = 8.75;

  /** The least that holds a name and a border. */
  private static final double FRAMED = 13;

  private static final double NAMED_WIDTH = 22;

  private final Painter painter;
  private final VisibleArea view;
  private final Palette palette;
  private final DeviceMarks marks;
  private final DeviceLooks looks;
  private final DistinctNames names;
  private final Set<String> cabled = new HashSet<>();

  /** Marks reach beyond their devices, so they are painted last. */
  private final List<Runnable> later = new ArrayList<>();

  SlotPainter(
      Painter painter,
      VisibleArea view,
      Palette palette,
      DeviceMarks marks,
      DeviceLooks looks,
      DistinctNames names) {
    this.names = names;
    this.painter = painter;
    this.view = view;
    this.palette = palette;
    this.marks = marks;
    this.looks = looks;
    marks.cables().forEach(cable -> cabled.addAll(List.of(cable.a().device(), cable.b().device())));
  }

  /** Devices that are too thin for their names share one label. */
  void paintRun(List<DeviceSlot> run) {
    run.forEach(this::paint);
    Box all = view.toScreen(run.getFirst().box().union(run.getLast().box()));
    if (run.getFirst().box().height() * view.zoom() >= LINE
        || all.height() < 13
        || width(run.getFirst()) < 48) {
      return;
    }
    TextStyle type = TextStyle.regular(10);
    String text =
        type.firstFitting(
            all.width() - 8,
            Hostlist.fold(run.stream().map(DeviceSlot::name).toList()),
            Words.count(run.size(), run.getFirst().device().kind().word()));
    if (!text.isEmpty()) {
      Box pill =
          new Box(Math.rint(all.centreX()), Math.rint(all.centreY()), 0, 0)
              .grown(Math.ceil(type.width(text) / 2) + 3, 6);
      painter.fillRounded(pill, 3, palette.surface());
      painter.centredLabel(text, pill, type, palette.text());
    }
  }

  void paint(DeviceSlot slot) {
    DeviceLooks.Look look = looks.of(slot.name());
    boolean troubled = !look.troubles().isEmpty();
    boolean selected = marks.selected().contains(slot.name()) || cabled.contains(slot.name());
    boolean faded = !selected && !slot.device().isSwitch() && marks.fades(slot.name());
    int own =
        troubled && !looks.isColouredByItsTrouble(slot.name())
            ? palette.danger()
            : palette.series(look.series());
    int colour = faded ? Palette.mix(own, palette.surface(), 0.25) : own;
    Box whole = view.toScreen(slot.box());
    Box box =
        new Box(
            whole.x(),
            whole.y(),
            Math.max(1, whole.width()),
            Math.max(1, whole.height() - (whole.height() > 2 ? 1 : 0)));
    if (slot.box().height() * view.zoom() < LINE || width(slot) < NAMED_WIDTH) {
      painter.fill(
          box,
          selected
              ? palette.text()
              : troubled ? colour : Palette.mix(colour, palette.surface(), 0.75));
      if (troubled && !faded && box.area() < 60) {
        later.add(() -> painter.strokeRounded(box.grown(2.5), 2, new Pen(palette.danger(), 1)));
      }
    } else if (slot.box().height() * view.zoom() < FRAMED) {
      painter.fill(
          box,
          Palette.mix(
              selected ? palette.accent() : colour, palette.surface(), selected ? 0.55 : 0.3));
      painter.fill(box.x(), box.y(), 3, box.height(), selected ? palette.text() : colour);
      words(slot, look, box, faded);
    } else {
      painter.panel(
          box,
          Math.min(4, box.height() / 5),
          Palette.mix(
              selected ? palette.accent() : colour, palette.surface(), selected ? 0.3 : 0.15),
          selected ? new Pen(palette.accent(), 2) : new Pen(colour, 1));
      words(slot, look, box, faded);
    }
    if (!look.badge().isEmpty()) {
      double size = box.height() < 20 ? FindingBadge.SMALL : FindingBadge.SIZE;
      later.add(
          () ->
              look.badge()
                  .paint(
                      painter,
                      palette,
                      box.right() - 2,
                      box.y() + Math.min(4, box.height() / 2),
                      size));
    }
  }

  /** Not rounded to pixels, so that devices of one size all have the same detail. */
  private double width(DeviceSlot slot) {
    return slot.box().width() * view.zoom();
  }

  private void words(DeviceSlot slot, DeviceLooks.Look look, Box box, boolean faded) {
    double width = width(slot);
    Device device = slot.device();
    double room = width - 4;
    double size = Math.min(Math.min(15, 12 * view.zoom() + 1), box.height() - 3);
    TextStyle type =
        device.isSwitch() || slot.box().height() * view.zoom() < 17
            ? TextStyle.regular(size)
            : TextStyle.bold(size);
    // Judged with wide digits, so that gpu011 is shortened whenever gpu012 is.
    String name =
        type.fits(device.name().replace('1', '0').replace('7', '0'), room - 2)
            ? device.name()
            : type.firstFitting(
                room,
                width > 60
                    ? names.shorten(device.name(), type, room)
                    : TextStyle.numbering(device.name()));
    boolean troubled = !look.troubles().isEmpty();
    int ink = faded ? palette.muted() : palette.text();
    TextStyle small = TextStyle.regular(size - 2);
    String more =
        width < 64
            ? ""
            : troubled ? look.troubles().getFirst() : width < 150 ? "" : looks.kindOf(device);
    int moreInk = troubled ? palette.danger() : palette.muted();
    if (!more.isEmpty() && box.height() >= 2 * type.size() + 8) {
      double half = type.size() * 0.65;
      painter.centredLabel(name, box.moved(0, -half), type, ink);
      painter.centredLabel(small.shorten(more, room - 2), box.moved(0, half), small, moreInk);
    } else if (!more.isEmpty() && width >= 220) {
      double x = painter.label(name, box.x() + 8, box.centreY(), type, ink);
      String rest = small.shorten(more, box.right() - x - 20);
      painter.label(rest, box.right() - 10 - small.width(rest), box.centreY(), small, moreInk);
    } else {
      painter.centredLabel(name, box, type, ink);
    }
  }

  void paintMarks() {
    later.forEach(Runnable::run);
  }
}
