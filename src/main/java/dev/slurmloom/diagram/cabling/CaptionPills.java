package dev.slurmloom.diagram.cabling;

import dev.slurmloom.diagram.layout.Box;
import dev.slurmloom.diagram.layout.Point;
import dev.slurmloom.diagram.paint.Curve;
import dev.slurmloom.diagram.paint.Palette;
import dev.slurmloom.diagram.paint.TextStyle;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Paints the words on bands and lines. Each keeps in view, and clear of those before it. */
final class CaptionPills {
  private static final double[] ALONG_LINE = {0.5, 0.4, 0.6, 0.3, 0.7, 0.2, 0.8};
  private static final double[] ALONG_BAND = {0.5, 0.65, 0.35, 0.8, 0.2, 0.95, 0.05};

  /** A band of fewer pixels would be hidden by a pill, so its caption is plain text. */
  private static final double LEAST_BAND = 36;

  private final CablingFrame frame;
  private final Palette palette;
  private final List<Box> taken = new ArrayList<>();
  private final Map<String, Point> lastSaid = new HashMap<>();

  CaptionPills(CablingFrame frame) {
    this.frame = frame;
    palette = frame.palette();
  }

  void onLine(CableLine line, int colour) {
    Curve curve = line.on(frame.view(), frame.picture().places());
    // Both cables of a swap lie side by side, and one word does for them.
    Point middle = curve.at(0.5);
    Point last = lastSaid.get(line.label());
    if (last != null && last.distance(middle.x(), middle.y()) < 24) {
      return;
    }
    lastSaid.put(line.label(), middle);
    TextStyle type = TextStyle.bold(11);
    place(
        line.label(),
        type,
        colour,
        Arrays.stream(ALONG_LINE)
            .mapToObj(curve::at)
            .filter(at -> frame.view().screen().contains(at.x(), at.y())));
  }

  void onBand(PodPlace place) {
    Box gap = frame.view().toScreen(place.gap());
    if (gap.height() < (place.pod().isUnit() ? Math.min(32, place.gap().height() * 0.55) : 12)
        || !frame.shows(gap)) {
      return;
    }
    TextStyle type =
        TextStyle.bold(
            Math.min(
                place.pod().isUnit() ? 11 * Math.sqrt(frame.view().zoom()) : gap.height() * 0.16,
                12));
    double left = Math.max(0, gap.x());
    double room = Math.min(frame.view().size().width(), gap.right()) - left;
    String loss = frame.picture().loss(place.pod());
    List<String> captions = place.pod().mesh().captions();
    int colour =
        !loss.isEmpty()
            ? palette.danger()
            : place.pod().isUnit() ? palette.muted() : palette.ink(frame.colour());
    if (gap.height() < LEAST_BAND && !place.pod().isUnit() && place.pod().mesh().planes() > 0) {
      Box shown = new Box(left, gap.y(), room, gap.height());
      String text =
          type.firstFitting(
              room, (loss.isEmpty() ? captions : List.of(loss)).toArray(String[]::new));
      if (taken.stream().noneMatch(shown::overlaps)) {
        frame.painter().centredLabel(text, shown, type, colour);
      }
      return;
    }
    for (String text :
        loss.isEmpty() ? captions : List.of(Captions.joined(captions.getFirst(), loss), loss)) {
      double width = type.width(text) + 14;
      if (width <= room
          && place(
              text,
              type,
              colour,
              Arrays.stream(ALONG_BAND)
                  .mapToObj(
                      share ->
                          new Point(left + width / 2 + share * (room - width), gap.centreY())))) {
        return;
      }
    }
  }

  /** At the first spot that is free; false if none is. */
  private boolean place(String text, TextStyle type, int colour, Stream<Point> spots) {
    Optional<Box> free =
        spots
            .filter(_ -> !text.isEmpty())
            .map(
                at ->
                    new Box(Math.rint(at.x()), Math.rint(at.y()), 0, 0)
                        .grown(Math.rint(type.width(text) / 2 + 7), Math.rint(type.size() * 0.78)))
            .filter(box -> taken.stream().noneMatch(box::overlaps))
            .findFirst();
    free.ifPresent(
        box -> {
          taken.add(box);
          frame.painter().fillRounded(box, box.height() / 2, colour);
          frame
              .painter()
              .centredLabel(
                  text,
                  box,
                  type,
                  colour == palette.warning() ? Palette.LIGHT.text() : palette.background());
        });
    return free.isPresent();
  }
}
