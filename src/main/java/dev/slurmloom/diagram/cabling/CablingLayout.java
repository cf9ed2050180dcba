package dev.slurmloom.diagram.cabling;

import dev.slurmloom.diagram.layout.Box;
import dev.slurmloom.diagram.layout.Point;
import dev.slurmloom.diagram.layout.Size;
import dev.slurmloom.diagram.paint.TextStyle;
import dev.slurmloom.diagram.scene.RowLabels;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Gives every pod, switch and host its place, wrapping rows so that the whole fills a screen. */
final class CablingLayout {
  private static final TextStyle NAME = TextStyle.bold(12);
  private static final double SWITCH_HEIGHT = 28;
  private static final double GAP = 5;
  static final double MARGIN = 10;
  private static final double LEAST_CARD = 164;
  private static final double HEADING = 56;
  private static final double SIDE_HEADING = 190;
  private static final double ROW_TITLE = 22;
  private static final double LEAST_WIDTH = 520;

  /** A wider pod gets larger margins and switches, so that they show when all of it is in view. */
  private static final double USUAL_WIDTH = 1200;

  /** The ratios of width to height that are tried for the rows inside a pod. */
  private static final double[] ASPECTS = {2, 4, 8};

  private final Map<String, Box> places = new HashMap<>();
  private final IdentityHashMap<CabledPod, RowLabels> labels = new IdentityHashMap<>();
  private final ToIntFunction<String> railOf;
  private final List<PodPlace> frames = new ArrayList<>();

  /**
   * @param regions the network, and then any tray of what is not on it
   * @param railOf a leaf's rail, from 1, or 0
   */
  CablingLayout(List<CabledPod> regions, ToIntFunction<String> railOf, Size room) {
    this.railOf = railOf;
    List<MeasuredPod> best = List.of();
    double bestScore = -1;
    // Tries many ways to wrap the rows, and keeps the one that can be shown largest.
    for (double inner : ASPECTS) {
      for (double outer = 0.75; outer < 30; outer *= 1.3) {
        MeasuredPod network = frame(regions.getFirst(), inner, outer, room);
        List<MeasuredPod> tried =
            Stream.concat(
                    Stream.of(network),
                    regions.stream().skip(1).map(loose -> tray(loose, network.width(), room)))
                .toList();
        double height = tried.stream().mapToDouble(MeasuredPod::height).sum();
        double zoom =
            room.zoomToFit(tried.stream().mapToDouble(MeasuredPod::width).max().orElse(1), height);
        // Of two that are about as large, the lower has fewer rows for the eye to follow.
        double score = Math.min(1, zoom) * Math.pow(height, -0.25);
        if (score > bestScore) {
          bestScore = score;
          best = tried;
        }
      }
    }
    double top = 0;
    for (MeasuredPod region : best) {
      frames.add(region.place().apply(new Point(0, top)));
      top += region.height() + MARGIN * frames.getLast().scale();
    }
  }

  Map<String, Box> places() {
    return places;
  }

  /** One for each region. A frame's {@code row} is where its heading goes. */
  List<PodPlace> frames() {
    return frames;
  }

  /**
   * The network, under its heading.
   *
   * @param inner the aspect of the rows in each pod
   * @param outer the aspect of the outermost rows
   */
  private MeasuredPod frame(CabledPod region, double inner, double outer, Size room) {
    boolean whole = region.children().size() == 1;
    List<MeasuredPod> pieces =
        region.children().stream()
            .map(child -> pod(child, whole ? outer : inner, inner, whole))
            .toList();
    PodRows rows = PodRows.toAspect(pieces, outer);
    double scale = Math.max(1, 0.85 / room.zoomToFit(rows.width(), rows.height()));
    double width = Math.max(LEAST_WIDTH, rows.width() + 2 * MARGIN * scale);
    double heading = HEADING * scale;
    double height = heading + rows.height() + MARGIN * scale;
    return new MeasuredPod(
        width,
        height,
        at -> {
          Box base =
              new Box(
                  at.x() + (width - rows.width()) / 2,
                  at.y() + heading,
                  rows.width(),
                  rows.height());
          return new PodPlace(
              region,
              new Box(at.x(), at.y(), width, height),
              new Box(at.x(), at.y(), width, heading),
              base,
              scale,
              1,
              true,
              labels(region),
              rows.place(base));
        });
  }

  /** What is not on the network. Its heading is at the side, to leave the height to the network. */
  private MeasuredPod tray(CabledPod region, double above, Size room) {
    double scale = Math.max(1, 0.85 * above / room.width());
    double side = SIDE_HEADING * scale;
    double margin = MARGIN * scale;
    PodRows rows =
        PodRows.toWidth(
            region.children().stream().map(this::unit).toList(),
            Math.max(above, room.width() * 0.9) - side - margin,
            2 * MARGIN);
    double width = Math.max(above, side + rows.width() + margin);
    double height = Math.max(HEADING * scale, rows.height() + 2 * margin);
    return new MeasuredPod(
        width,
        height,
        at -> {
          Box base = new Box(at.x() + side, at.y() + margin, rows.width(), rows.height());
          return new PodPlace(
              region,
              new Box(at.x(), at.y(), width, height),
              new Box(at.x(), at.y(), side, HEADING * scale),
              base,
              scale,
              1,
              true,
              labels(region),
              rows.place(base));
        });
  }

  /**
   * From the top: a title if names are cut, the switches, a band of cables, and the children.
   *
   * @param bare whether it fills its region, and so needs no frame of its own
   */
  private MeasuredPod pod(CabledPod pod, double aspect, double inner, boolean bare) {
    if (pod.isUnit()) {
      return unit(pod);
    }
    PodRows rows =
        PodRows.toAspect(
            pod.children().stream().map(child -> pod(child, inner, inner, false)).toList(), aspect);
    double scale = Math.max(1, Math.max(rows.width(), 2 * rows.height()) / USUAL_WIDTH);
    int count = pod.switches().size();
    double fullName = labels(pod).fullWidth(NAME) + 16;
    boolean fullNames = count * (fullName + GAP) * scale <= Math.max(rows.width() * 1.1, 560);
    double switchWidth =
        Math.clamp(fullNames ? fullName : labels(pod).briefWidth(NAME) + 14, 32, 260);
    double rowRoom =
        Math.max(
            rows.width(),
            Math.min(
                count * (switchWidth + GAP),
                Math.max(560, Math.sqrt(count * switchWidth * SWITCH_HEIGHT * 12))));
    int lines = (int) Math.ceil(count * (switchWidth + GAP) / rowRoom / 1.15);
    int columns = Math.max(1, Math.ceilDiv(count, Math.max(1, lines)));
    double switchScale = Math.min(scale, rowRoom / (columns * (switchWidth + GAP)));
    double pitch = Math.min(rowRoom / columns, (switchWidth + GAP) * switchScale * 1.5);
    double rowHeight =
        lines * (SWITCH_HEIGHT + GAP) * switchScale - (lines == 0 ? 0 : GAP * switchScale);
    double margin = bare ? 0 : MARGIN * scale;
    double inset = rows.rows().size() > 1 ? MARGIN * scale * 0.8 : 0;
    double band = (count == 0 ? 44 : bare ? 96 : 80) * Math.pow(scale, 0.75);
    double width = Math.max(rowRoom, rows.width() + 2 * inset) + 2 * margin;
    double title = fullNames ? 0 : ROW_TITLE * scale;
    double height = title + rowHeight + band + rows.height() + 2 * inset + 2 * margin;
    return new MeasuredPod(
        width,
        height,
        at -> {
          double middle = at.x() + width / 2;
          Box row =
              new Box(
                  middle - (columns * pitch - GAP * switchScale) / 2,
                  at.y() + margin + title,
                  columns * pitch - GAP * switchScale,
                  rowHeight);
          putRow(pod.switches(), row, columns, switchScale);
          Box inside =
              new Box(
                  middle - rows.width() / 2,
                  row.bottom() + band + inset,
                  rows.width(),
                  rows.height());
          return new PodPlace(
              pod,
              new Box(at.x(), at.y(), width, height),
              row,
              inside.grown(inset),
              switchScale,
              1,
              inset == 0,
              labels(pod),
              rows.place(inside));
        });
  }

  /** From the top: the leaves, their cables, and the card of hosts. */
  private MeasuredPod unit(CabledPod unit) {
    int leaves = unit.switches().size();
    int hosts = unit.hosts().size();
    boolean cabled = !unit.mesh().captions().isEmpty();
    double switchWidth =
        Math.clamp(
            (leaves == 1 || hosts == 0
                    ? labels(unit).fullWidth(NAME)
                    : labels(unit).briefWidth(NAME))
                + 14,
            29,
            leaves == 1 ? LEAST_CARD + 30 : 150);
    int leafColumns =
        Math.clamp(leaves, 1, Math.max(hosts == 0 ? 8 : 16, (int) Math.sqrt(leaves * 3.0)));
    double width =
        Math.max(
            leafColumns * (switchWidth + GAP) - GAP,
            hosts == 0
                ? 0
                : Math.max(
                    cabled ? LEAST_CARD : 200,
                    8 * Math.round(Math.sqrt(hosts * (cabled ? 3.0 : 8.0)) / 8) * PodPlace.PITCH
                        + 2 * PodPlace.CARD_MARGIN
                        - 2));
    int most = (int) Math.max(1, (width - 2 * PodPlace.CARD_MARGIN + 2) / PodPlace.PITCH);
    int lines = Math.ceilDiv(hosts, most);
    int columns = Math.max(1, Math.ceilDiv(hosts, Math.max(1, lines)));
    double rowHeight =
        leaves == 0 ? 0 : Math.ceilDiv(leaves, leafColumns) * (SWITCH_HEIGHT + GAP) - GAP;
    double funnel = !cabled ? 0 : leaves > 1 ? 58 : 34;
    double card =
        hosts == 0 ? 0 : PodPlace.CARD_HEADER + lines * PodPlace.PITCH + PodPlace.CARD_MARGIN - 2;
    double margin = leaves > 1 ? 8 : 0;
    return new MeasuredPod(
        width + 2 * margin,
        rowHeight + funnel + card + 2 * margin,
        at -> {
          Box row = new Box(at.x() + margin, at.y() + margin, width, rowHeight);
          Box base = new Box(row.x(), row.bottom() + funnel, width, card);
          putRow(unit.switches(), row, leafColumns, 1);
          PodPlace place =
              new PodPlace(
                  unit,
                  row.union(base).grown(margin),
                  row,
                  base,
                  1,
                  columns,
                  true,
                  labels(unit),
                  List.of());
          IntStream.range(0, hosts)
              .forEach(index -> places.put(unit.hosts().get(index), place.cell(index).grown(-1)));
          return place;
        });
  }

  private void putRow(List<String> switches, Box row, int columns, double scale) {
    double pitch = (row.width() + GAP * scale) / columns;
    for (int index = 0; index < switches.size(); index++) {
      int line = index / columns;
      places.put(
          switches.get(index),
          new Box(
              row.x() + index % columns * pitch,
              row.y() + line * (SWITCH_HEIGHT + GAP) * scale,
              pitch - GAP * scale,
              SWITCH_HEIGHT * scale));
    }
  }

  private RowLabels labels(CabledPod pod) {
    return labels.computeIfAbsent(
        pod,
        _ ->
            new RowLabels(
                pod.switches(),
                pod.switches().stream()
                    .map(leaf -> railOf.applyAsInt(leaf) > 0 ? "r" + railOf.applyAsInt(leaf) : "")
                    .toList()));
  }
}
