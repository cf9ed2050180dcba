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
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Gives every pod, switch and host its place, wrapping rows so that the whole fills a screen. */
final class CablingLayout {
  private static final TextStyle NAME = TextStyle.bold(12);
  private static final double SWITCH_HEIGHT = 28;
  private static final double GAP = 5;
  private static final double MARGIN = 10;
  private static final double LEAST_CARD = 164;
  private static final double HEADING = 56;
  private static final double SIDE_HEADING = 190;
  private static final double ROW_TITLE = 22;
  private static final double LEAST_WIDTH = 520;

  /** A pod's margins grow once it is wider than this, so that they show from as far as it does. */
  private static final double USUAL_WIDTH = 1200;

  /** How wide the rows inside a pod may be, for each 1 that they are high. */
  private static final double[] ASPECTS = {2, 4, 8};

  /** A pod's size, and how to put it down at a top left corner. */
  private record Sized(double width, double height, Function<Point, PodPlace> place) {}

  private record Rows(List<List<Sized>> rows, double width, double height, double gap) {}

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
    List<Sized> best = List.of();
    double bestScore = -1;
    for (double inner : ASPECTS) {
      for (double outer = 0.75; outer < 30; outer *= 1.3) {
        Sized network = frame(regions.getFirst(), inner, outer, room);
        List<Sized> tried =
            Stream.concat(
                    Stream.of(network),
                    regions.stream().skip(1).map(loose -> tray(loose, network.width(), room)))
                .toList();
        double height = tried.stream().mapToDouble(Sized::height).sum();
        double zoom =
            room.zoomToFit(tried.stream().mapToDouble(Sized::width).max().orElse(1), height);
        // Of two that are about as large, the lower has fewer rows for the eye to follow.
        double score = Math.min(1, zoom) * Math.pow(height, -0.25);
        if (score > bestScore) {
          bestScore = score;
          best = tried;
        }
      }
    }
    double top = 0;
    for (Sized region : best) {
      frames.add(region.place().apply(new Point(0, top)));
      top += region.height() + MARGIN * frames.getLast().scale();
    }
  }

  Map<String, Box> places() {
    return places;
  }

  /** For each region. Its row is where its heading goes. */
  List<PodPlace> frames() {
    return frames;
  }

  private Sized frame(CabledPod region, double inner, double outer, Size room) {
    boolean whole = region.children().size() == 1;
    List<Sized> pieces =
        region.children().stream()
            .map(child -> size(child, whole ? outer : inner, inner, whole))
            .toList();
    Rows rows = wrapTo(pieces, outer);
    double scale = Math.max(1, 0.85 / room.zoomToFit(rows.width(), rows.height()));
    double width = Math.max(LEAST_WIDTH, rows.width() + 2 * MARGIN * scale);
    double heading = HEADING * scale;
    double height = heading + rows.height() + MARGIN * scale;
    return new Sized(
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
              put(rows, base));
        });
  }

  /** Its heading is at the side, to leave the height to the network. */
  private Sized tray(CabledPod region, double above, Size room) {
    double scale = Math.max(1, 0.85 * above / room.width());
    double side = SIDE_HEADING * scale;
    double margin = MARGIN * scale;
    Rows rows =
        wrap(
            region.children().stream().map(this::unit).toList(),
            Math.max(above, room.width() * 0.9) - side - margin,
            2 * MARGIN);
    double width = Math.max(above, side + rows.width() + margin);
    double height = Math.max(HEADING * scale, rows.height() + 2 * margin);
    return new Sized(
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
              put(rows, base));
        });
  }

  /**
   * @param bare whether it fills its region, and so needs no frame of its own
   */
  private Sized size(CabledPod pod, double aspect, double inner, boolean bare) {
    if (pod.isUnit()) {
      return unit(pod);
    }
    Rows rows =
        wrapTo(
            pod.children().stream().map(child -> size(child, inner, inner, false)).toList(),
            aspect);
    double scale = Math.max(1, Math.max(rows.width(), 2 * rows.height()) / USUAL_WIDTH);
    int count = pod.switches().size();
    double full = labels(pod).fullWidth(NAME) + 16;
    boolean roomy = count * (full + GAP) * scale <= Math.max(rows.width() * 1.1, 560);
    double each = Math.clamp(roomy ? full : labels(pod).briefWidth(NAME) + 14, 32, 260);
    double across =
        Math.max(
            rows.width(),
            Math.min(
                count * (each + GAP), Math.max(560, Math.sqrt(count * each * SWITCH_HEIGHT * 12))));
    int lines = (int) Math.ceil(count * (each + GAP) / across / 1.15);
    int columns = Math.max(1, Math.ceilDiv(count, Math.max(1, lines)));
    double grown = Math.min(scale, across / (columns * (each + GAP)));
    double pitch = Math.min(across / columns, (each + GAP) * grown * 1.5);
    double rowHeight = lines * (SWITCH_HEIGHT + GAP) * grown - (lines == 0 ? 0 : GAP * grown);
    double margin = bare ? 0 : MARGIN * scale;
    double tray = rows.rows().size() > 1 ? MARGIN * scale * 0.8 : 0;
    double band = (count == 0 ? 44 : bare ? 96 : 80) * Math.pow(scale, 0.75);
    double width = Math.max(across, rows.width() + 2 * tray) + 2 * margin;
    double title = roomy ? 0 : ROW_TITLE * scale;
    double height = title + rowHeight + band + rows.height() + 2 * tray + 2 * margin;
    return new Sized(
        width,
        height,
        at -> {
          double middle = at.x() + width / 2;
          Box row =
              new Box(
                  middle - (columns * pitch - GAP * grown) / 2,
                  at.y() + margin + title,
                  columns * pitch - GAP * grown,
                  rowHeight);
          putRow(pod.switches(), row, columns, grown);
          Box inside =
              new Box(
                  middle - rows.width() / 2,
                  row.bottom() + band + tray,
                  rows.width(),
                  rows.height());
          return new PodPlace(
              pod,
              new Box(at.x(), at.y(), width, height),
              row,
              inside.grown(tray),
              grown,
              1,
              tray == 0,
              labels(pod),
              put(rows, inside));
        });
  }

  private Sized unit(CabledPod unit) {
    int leaves = unit.switches().size();
    int hosts = unit.hosts().size();
    boolean cabled = !unit.mesh().captions().isEmpty();
    double each =
        Math.clamp(
            (leaves == 1 || hosts == 0
                    ? labels(unit).fullWidth(NAME)
                    : labels(unit).briefWidth(NAME))
                + 14,
            29,
            leaves == 1 ? LEAST_CARD + 30 : 150);
    int leafColumns =
        Math.clamp(leaves, 1, Math.max(hosts == 0 ? 8 : 16, (int) Math.sqrt(leaves * 3.0)));
    double wanted =
        Math.max(
            leafColumns * (each + GAP) - GAP,
            hosts == 0
                ? 0
                : Math.max(
                    cabled ? LEAST_CARD : 200,
                    8 * Math.round(Math.sqrt(hosts * (cabled ? 3.0 : 8.0)) / 8) * PodPlace.PITCH
                        + 2 * PodPlace.CARD_MARGIN
                        - 2));
    int most = (int) Math.max(1, (wanted - 2 * PodPlace.CARD_MARGIN + 2) / PodPlace.PITCH);
    int lines = Math.ceilDiv(hosts, most);
    int columns = Math.max(1, Math.ceilDiv(hosts, Math.max(1, lines)));
    double rowHeight =
        leaves == 0 ? 0 : Math.ceilDiv(leaves, leafColumns) * (SWITCH_HEIGHT + GAP) - GAP;
    double funnel = !cabled ? 0 : leaves > 1 ? 58 : 34;
    double card =
        hosts == 0 ? 0 : PodPlace.CARD_HEADER + lines * PodPlace.PITCH + PodPlace.CARD_MARGIN - 2;
    double margin = leaves > 1 ? 8 : 0;
    return new Sized(
        wanted + 2 * margin,
        rowHeight + funnel + card + 2 * margin,
        at -> {
          Box row = new Box(at.x() + margin, at.y() + margin, wanted, rowHeight);
          Box base = new Box(row.x(), row.bottom() + funnel, wanted, card);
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

  /** In rows of even length, about so many times as wide as they are high together. */
  private static Rows wrapTo(List<Sized> items, double aspect) {
    double gap =
        MARGIN * Math.max(1, items.stream().mapToDouble(Sized::width).average().orElse(0) / 500);
    double length = items.stream().mapToDouble(item -> item.width() + gap).sum();
    double high = items.stream().mapToDouble(Sized::height).average().orElse(1);
    int lines =
        Math.clamp(Math.round(Math.sqrt(length / high / aspect)), 1, Math.max(1, items.size()));
    Rows rows = wrap(items, length / lines, gap);
    for (double slack = 1.03; rows.rows().size() > lines; slack *= 1.03) {
      rows = wrap(items, slack * length / lines, gap);
    }
    return rows;
  }

  private static Rows wrap(List<Sized> items, double limit, double gap) {
    List<List<Sized>> rows = new ArrayList<>();
    double used = Double.POSITIVE_INFINITY;
    double width = 0;
    for (Sized item : items) {
      if (used + item.width() > limit) {
        rows.add(new ArrayList<>());
        used = 0;
      }
      rows.getLast().add(item);
      width = Math.max(width, used + item.width());
      used += item.width() + gap;
    }
    return new Rows(
        rows,
        width,
        Math.max(0, rows.stream().mapToDouble(row -> tallest(row) + gap).sum() - gap),
        gap);
  }

  private static double tallest(List<Sized> row) {
    return row.stream().mapToDouble(Sized::height).max().orElse(0);
  }

  private static List<PodPlace> put(Rows rows, Box box) {
    List<PodPlace> placed = new ArrayList<>();
    double y = box.y();
    for (List<Sized> row : rows.rows()) {
      double x = box.x();
      for (Sized item : row) {
        placed.add(item.place().apply(new Point(x, y)));
        x += item.width() + rows.gap();
      }
      y += tallest(row) + rows.gap();
    }
    return placed;
  }
}
