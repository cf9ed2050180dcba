package dev.slurmloom.diagram.cabling;

import dev.slurmloom.diagram.layout.Box;
import dev.slurmloom.diagram.paint.Painter;
import dev.slurmloom.diagram.paint.Palette;
import dev.slurmloom.diagram.paint.Pen;
import dev.slurmloom.diagram.paint.TextStyle;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Paints what is under the leaves of a unit: their cables, and the card with a cell for each host.
 */
final class HostCardPainter {
  private final CablingFrame frame;
  private final Painter painter;
  private final Palette palette;
  private final double zoom;

  /** The hosts that are cabled to the one switch that is selected. */
  private final Set<String> served = new HashSet<>();

  HostCardPainter(CablingFrame frame) {
    this.frame = frame;
    painter = frame.painter();
    palette = frame.palette();
    zoom = frame.view().zoom();
    if (frame.marks().selected().size() == 1) {
      String device = frame.marks().selected().iterator().next();
      frame.content().network().cablesOf(device).forEach(cable -> served.add(cable.peerOf(device)));
    }
  }

  void paint(PodPlace place, int ground) {
    CabledPod unit = place.pod();
    if (unit.hosts().isEmpty()) {
      return;
    }
    Box box = frame.view().toScreen(place.base());
    IntStream.range(0, unit.switches().size()).forEach(index -> cables(unit, index, box, ground));
    HostCard card = frame.picture().card(unit);
    boolean selected = frame.marks().selected().containsAll(unit.hosts());
    frame.panel(
        box,
        6,
        palette.surface(),
        selected ? new Pen(palette.accent(), 2) : new Pen(palette.border(), 1));
    heading(card, box);
    for (int index = 0; index < unit.hosts().size(); index++) {
      Box cell = frame.view().toScreen(place.cell(index));
      if (frame.shows(cell)) {
        cell(unit.hosts().get(index), card.series().get(index), cell);
      }
    }
  }

  /** A band from a leaf that has every host, and a mere stem from one that has only some. */
  private void cables(CabledPod unit, int index, Box card, int ground) {
    String leaf = unit.switches().get(index);
    Box box = frame.onScreen(leaf);
    int count = unit.switches().size();
    boolean selected = frame.marks().selected().contains(leaf);
    int colour =
        frame.content().scene().down().contains(leaf) ? palette.danger() : frame.colourOf(leaf);
    int wash = Palette.mix(colour, ground, selected ? 0.6 : 0.27);
    Box mouth = box.grown(-Math.rint(box.width() * (count == 1 ? 0.3 : 0.14)), 0);
    double share = card.width() * 0.84 / count;
    Box foot =
        new Box(card.x() + card.width() * 0.08 + (index + 0.08) * share, card.y(), share * 0.84, 0);
    if (unit.mesh().planes() == 0
        && !unit.hosts().stream()
            .allMatch(host -> unit.mesh().pairs().containsKey(new CableMesh.Pair(host, leaf)))) {
      painter.fill(Math.rint(box.centreX()) - 1, box.bottom(), 2, card.y() - box.bottom(), colour);
    } else if (zoom < 0.6) {
      painter.fill(mouth.x(), box.bottom(), mouth.width(), card.y() - box.bottom(), wash);
    } else {
      painter.fillFunnel(mouth, foot, wash);
    }
  }

  private void heading(HostCard card, Box box) {
    double height = PodPlace.CARD_HEADER * zoom;
    if (height < 9.5) {
      return;
    }
    boolean twoLines = height >= 27;
    double margin = Math.max(3, PodPlace.CARD_MARGIN * zoom);
    double room = box.width() - 2 * margin;
    TextStyle bold = TextStyle.bold(Math.min(20, 13 * zoom));
    double y = box.y() + height * (twoLines ? 0.33 : 0.55);
    String job =
        bold.width(card.job()) + Math.min(bold.width(card.titles().getLast()), 56) + 6 <= room
            ? card.job()
            : "";
    String title = fitting(card.titles(), bold, room - (job.isEmpty() ? 0 : bold.width(job) + 6));
    painter.label(
        title,
        box.x() + margin,
        y,
        bold,
        card.harmed() && !twoLines ? palette.danger() : palette.text());
    painter.label(
        job, box.right() - margin - bold.width(job), y, bold, palette.ink(frame.colour()));
    if (twoLines) {
      TextStyle plain = TextStyle.regular(Math.min(17, 11.5 * zoom));
      painter.label(
          fitting(card.details(), plain, room),
          box.x() + margin,
          box.y() + height * 0.73,
          plain,
          card.harmed() ? palette.danger() : palette.muted());
    }
  }

  private static String fitting(List<String> wordings, TextStyle type, double room) {
    return wordings.stream()
        .filter(text -> type.fits(text, room))
        .findFirst()
        .orElseGet(
            () -> {
              // Cut in its middle, a range of hosts would read as another range.
              String last = wordings.getLast();
              int gap = last.indexOf('…');
              return gap < 0
                  ? type.shortenName(last, room)
                  : type.firstFitting(room, last.substring(0, gap + 1));
            });
  }

  /** Lost bandwidth is amber at the top of the cell. A host that Slurm does not know is hollow. */
  private void cell(String host, int series, Box place) {
    double pitch = PodPlace.PITCH * zoom;
    double gap = pitch < 3 ? 0 : pitch < 9 ? 1 : Math.rint(pitch / 7);
    Box box =
        new Box(
            place.x() + Math.floor(gap / 2),
            place.y() + Math.floor(gap / 2),
            Math.max(1, place.width() - gap),
            Math.max(1, place.height() - gap));
    boolean selected = frame.marks().selected().contains(host);
    double left = frame.content().shareLeft(host);
    boolean pale = left == 0 || frame.marks().fades(host);
    int colour =
        left == 0
            ? Palette.mix(
                palette.danger(),
                palette.surface(),
                frame.content().scene().down().contains(host) ? 0.7 : 0.35)
            : pale
                ? Palette.mix(palette.series(series), palette.surface(), 0.2)
                : palette.series(series);
    if (pitch >= CablingPicture.LEAST_PITCH && (selected || served.contains(host))) {
      block(
          box.grown(Math.max(1, Math.floor(gap / 2))),
          selected ? palette.text() : palette.accent());
      block(box.grown(selected ? -1 : 0), palette.surface());
      box = box.grown(selected ? -2 : -1);
    }
    block(box, selected && pitch < CablingPicture.LEAST_PITCH ? palette.text() : colour);
    if (series == -1 && left > 0 && box.height() >= 5 && !frame.content().isNode(host)) {
      painter.fill(box.grown(-Math.ceil(box.height() / 12)), palette.surface());
      pale = true;
    }
    if (left > 0 && left < 1 - 1e-9) {
      painter.fill(
          box.x(),
          box.y(),
          box.width(),
          Math.max(Math.ceil(box.height() * 0.2), Math.rint(box.height() * (1 - left))),
          Palette.mix(palette.warning(), palette.surface(), frame.marks().fades(host) ? 0.25 : 1));
    }
    if (box.height() >= 17) {
      TextStyle type = TextStyle.regular(Math.min(14, box.height() * 0.3));
      painter.centredLabel(
          type.firstFitting(box.width() - 2, host, TextStyle.numbering(host)),
          box,
          type,
          pale ? palette.text() : palette.background());
    }
  }

  /** Two rectangles look like a small rounded one, and cost far less. */
  private void block(Box box, int colour) {
    if (box.height() >= 32) {
      painter.fillRounded(box, 4, colour);
    } else if (box.height() >= 8) {
      painter.fill(box.grown(-1, 0), colour);
      painter.fill(box.grown(0, -1), colour);
    } else {
      painter.fill(box, colour);
    }
  }
}
