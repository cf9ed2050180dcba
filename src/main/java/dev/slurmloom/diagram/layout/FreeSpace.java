package dev.slurmloom.diagram.layout;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/** The room that neighbours have taken so far, and the search for more. */
final class FreeSpace {
  private final double across;
  private final double down;
  private final List<Box> taken = new ArrayList<>();
  private Box bounds = Box.EMPTY;

  private record Candidate(Box place, double cost) {}

  FreeSpace(double across, double down) {
    this.across = across;
    this.down = down;
  }

  boolean isEmpty() {
    return taken.isEmpty();
  }

  Box bounds() {
    return bounds;
  }

  void take(Box box) {
    bounds = taken.isEmpty() ? box : bounds.union(box);
    taken.add(box);
  }

  /** Whether a box may stay where it is. It needs less of a gap than a new box would get. */
  boolean tolerates(Box box) {
    return isClear(box.grown(1));
  }

  private boolean isClear(Box box) {
    for (Box other : taken) {
      if (other.overlaps(box)) {
        return false;
      }
    }
    return true;
  }

  /** The free place of least cost in line with something already here, which there must be. */
  Box find(Box box, ToDoubleFunction<Box> cost) {
    List<Box> places = new ArrayList<>();
    for (Box other : taken) {
      places.add(box.at(other.right() + across, other.y()));
      places.add(box.at(other.x() - across - box.width(), other.y()));
      places.add(box.at(other.x(), other.bottom() + down));
      places.add(box.at(box.x(), other.bottom() + down));
      places.add(box.at(other.right() + across, box.y()));
    }
    places.add(box.at(bounds.x(), bounds.bottom() + down));
    return places.stream()
        .map(place -> new Candidate(place, cost.applyAsDouble(place)))
        .sorted(
            Comparator.comparingDouble(Candidate::cost)
                .thenComparingDouble(offer -> offer.place().y())
                .thenComparingDouble(offer -> offer.place().x()))
        .map(Candidate::place)
        .filter(place -> isClear(place.grown(across - 1, down - 1)))
        .findFirst()
        .orElseThrow();
  }

  /** The free place that is closest to where the box is. */
  Box nearest(Box box) {
    return find(box, place -> Math.hypot(place.x() - box.x(), place.y() - box.y()));
  }

  /** The closest free place at the same height. */
  Box beside(Box box) {
    return taken.stream()
        .flatMap(other -> Stream.of(other.right() + across, other.x() - across - box.width()))
        .sorted(Comparator.comparingDouble(x -> Math.abs(x - box.x() - 1)))
        .map(x -> box.at(x, box.y()))
        .filter(this::tolerates)
        .findFirst()
        .orElseThrow();
  }

  /** Whether the box is within what is taken, or continues one of its rows. */
  boolean adjoins(Box box) {
    return bounds.contains(box.x() + 1, box.y() + 1)
        || taken.stream()
            .anyMatch(other -> other.y() == box.y() && other.grown(4 * across).overlaps(box));
  }

  /** How large the whole would be with this place taken, in a view of the aspect ratio. */
  double extentWith(Box place, double aspect) {
    Box all = bounds.union(place);
    double leftwards = Math.max(0, bounds.x() - place.x());
    return Math.max(all.width() / aspect, all.height()) + Math.sqrt(all.area()) + leftwards / 100;
  }
}
