package dev.slurmloom.diagram.cabling;

import dev.slurmloom.diagram.layout.Box;
import dev.slurmloom.diagram.layout.Point;
import dev.slurmloom.diagram.paint.Curve;
import dev.slurmloom.diagram.paint.Palette;
import dev.slurmloom.diagram.paint.TextStyle;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** Paints the words on bands and lines. Each keeps in view, and clear of those before it. */
final class CaptionPills {
  private static final double[] ALONG_LINE = {0.5, 0.4, 0.6, 0.3, 0.7, 0.2, 0.8};
  private static final double[] ALONG_BAND = {0.5, 0.75, 0.25, 1, 0};

  private final CablingFrame frame;
  private final Palette palette;
  private final List<Box> taken = new ArrayList<>();

  CaptionPills(CablingFrame frame) {
    this.frame = frame;
    palette = frame.palette();
  }

  void onLine(CableLine line, int colour) {
    Curve curve = line.on(frame.view(), frame.picture().places());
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
    if (gap.height() < 15 || !frame.shows(gap)) {
      return;
    }
    TextStyle type =
        TextStyle.bold(
            Math.min(
                place.pod().isUnit() ? 11 * Math.sqrt(frame.view().zoom()) : gap.height() * 0.16,
                14));
    double left = Math.max(0, gap.x());
    double room = Math.min(frame.view().size().width(), gap.right()) - left;
    String loss = frame.picture().loss(place.pod());
    List<String> captions = place.pod().mesh().captions();
    String text =
        type.firstFitting(
            room - 14,
            (loss.isEmpty()
                    ? captions.stream()
                    : Stream.concat(
                        captions.stream().limit(1).map(caption -> CableMesh.joined(caption, loss)),
                        Stream.of(loss)))
                .toArray(String[]::new));
    double width = type.width(text) + 14;
    int colour =
        !loss.isEmpty()
            ? palette.danger()
            : place.pod().isUnit() ? palette.muted() : palette.ink(frame.colour());
    place(
        text,
        type,
        colour,
        Arrays.stream(ALONG_BAND)
            .mapToObj(
                share -> new Point(left + width / 2 + share * (room - width), gap.centreY())));
  }

  private void place(String text, TextStyle type, int colour, Stream<Point> spots) {
    spots
        .filter(_ -> !text.isEmpty())
        .map(
            at ->
                new Box(Math.rint(at.x()), Math.rint(at.y()), 0, 0)
                    .grown(Math.rint(type.width(text) / 2 + 7), Math.rint(type.size() * 0.78)))
        .filter(box -> taken.stream().noneMatch(box::overlaps))
        .findFirst()
        .ifPresent(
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
  }
}
