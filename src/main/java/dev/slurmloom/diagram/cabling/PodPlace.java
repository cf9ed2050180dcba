package dev.slurmloom.diagram.cabling;

import dev.slurmloom.diagram.layout.Box;
import dev.slurmloom.diagram.scene.RowLabels;
import java.util.List;
import java.util.stream.Stream;

/**
 * Where a pod or a unit lies in the world.
 *
 * @param row the box round its switches
 * @param base the box round its children, or the card of its hosts
 * @param scale how much larger than usual its margins and switches are
 * @param columns how many hosts a line of a unit's card has
 * @param inOneRow whether its children stand in one row
 */
record PodPlace(
    CabledPod pod,
    Box box,
    Box row,
    Box base,
    double scale,
    int columns,
    boolean inOneRow,
    RowLabels labels,
    List<PodPlace> children) {
  static final double PITCH = 15;
  static final double CARD_HEADER = 44;
  static final double CARD_MARGIN = 10;

  /** The place of a unit's nth host, with its share of the gaps round it. */
  Box cell(int index) {
    int line = index / columns;
    double pitch = Math.min(PITCH * 1.15, (base.width() - 2 * CARD_MARGIN + 2) / columns);
    return new Box(
        base.x() + CARD_MARGIN - 1 + index % columns * pitch,
        base.y() + CARD_HEADER + line * PITCH,
        pitch,
        PITCH);
  }

  /** Between the row and the base, where the cables run. */
  Box gap() {
    return new Box(base.x(), row.bottom(), base.width(), base.y() - row.bottom());
  }

  /** Above a row whose switches bear only a part of their names; else it is only a margin. */
  Box title() {
    return new Box(row.x(), box.y(), row.width(), row.y() - box.y());
  }

  Stream<PodPlace> withAllBelow() {
    return Stream.concat(Stream.of(this), children.stream().flatMap(PodPlace::withAllBelow));
  }
}
