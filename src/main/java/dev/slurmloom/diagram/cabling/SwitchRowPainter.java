package dev.slurmloom.diagram.cabling;

import dev.slurmloom.diagram.layout.Box;
import dev.slurmloom.diagram.paint.Palette;
import dev.slurmloom.diagram.paint.Pen;
import dev.slurmloom.diagram.paint.TextStyle;
import dev.slurmloom.diagram.scene.ZoomDetail;
import dev.slurmloom.text.Words;
import java.util.List;

/** Paints the switches of a row, each with as much of its name as fits them all. */
record SwitchRowPainter(CablingFrame frame) {
  void paint(PodPlace place) {
    List<String> switches = place.pod().switches();
    title(place);
    Box row = frame.view().toScreen(place.row());
    if (switches.isEmpty() || !frame.shows(row)) {
      return;
    }
    Box first = frame.picture().placeOf(switches.getFirst());
    double height = first.height() * frame.view().zoom();
    double room = first.width() * frame.view().zoom() - 4;
    TextStyle type = TextStyle.bold(Math.min(15, height * 0.43));
    List<String> names = height < ZoomDetail.LINE ? List.of() : place.labels().fitting(type, room);
    for (int index = 0; index < switches.size(); index++) {
      String device = switches.get(index);
      Box box = frame.onScreen(device);
      if (frame.shows(box)) {
        paint(
            device,
            box,
            !names.isEmpty()
                ? names.get(index)
                : height >= ZoomDetail.LINE && switches.size() == 1
                    ? type.shortenName(device, room)
                    : "",
            type);
      }
    }
  }

  /** Names the whole row, where its switches bear only their numbers. */
  private void title(PodPlace place) {
    Box box = frame.view().toScreen(place.title());
    if (place.title().height() > 20 * place.scale() && box.height() >= 9.5 && frame.shows(box)) {
      TextStyle type = TextStyle.bold(Math.min(14, box.height() * 0.45));
      double left = Math.max(box.x(), 4);
      String count = Words.count(place.pod().switches().size(), "switch");
      String names = place.labels().hostlist();
      frame
          .painter()
          .label(
              type.firstFitting(box.right() - left, Captions.joined(names, count), names, count),
              left,
              box.bottom() - Math.min(box.height() / 2, type.size()),
              type,
              frame.palette().ink(frame.colour()));
    }
  }

  private void paint(String device, Box box, String label, TextStyle type) {
    Palette palette = frame.palette();
    boolean down = frame.content().scene().down().contains(device);
    boolean selected = frame.marks().selected().contains(device);
    int colour = down ? palette.danger() : frame.colourOf(device);
    if (box.height() < 10 && !selected) {
      frame
          .painter()
          .fill(
              box.x(),
              box.y(),
              Math.max(1, box.width()),
              Math.max(1, box.height()),
              Palette.mix(colour, palette.surface(), down ? 1 : 0.7));
      return;
    }
    int fill =
        down
            ? colour
            : Palette.mix(
                selected ? palette.accent() : colour,
                palette.surface(),
                selected ? 0.22 : label.isEmpty() ? 0.4 : 0.06);
    frame.panel(
        selected ? box.grown(1) : box,
        5,
        fill,
        selected
            ? new Pen(down || box.height() < 10 ? palette.text() : palette.accent(), 2)
            : new Pen(colour, 1));
    frame.painter().centredLabel(label, box, type, down ? palette.background() : palette.text());
    // A switch that is down is struck through, unless its label is short: r1 would read as r4.
    if (down && label.length() > 2) {
      double width = type.width(label) + 4;
      frame
          .painter()
          .fill(
              Math.rint(box.centreX() - width / 2),
              Math.rint(box.centreY()),
              width,
              1,
              palette.background());
    }
  }
}
