package dev.slurmloom.diagram.layout;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** Lays out from nothing: tries several ways of wrapping, and keeps the one that shows largest. */
final class FreshLayout {
  /** Widest first, since unwrapped rows read best. */
  private static final double[] ASPECTS = {100, 5, 3.4, 2.4, 1.7, 1.2, 0.8};

  /** How much larger a picture must show to be worth more wrapping. */
  private static final double WORTHWHILE = 1.04;

  /** Past this zoom everything can be read, so there is nothing more to gain. */
  private static final double READABLE = 0.72;

  private final List<UnplacedGroup> nests;
  private final Size window;

  private record Trial(
      List<GroupArrangement> plans, List<Box> regions, WrappedRows packed, double zoom) {}

  FreshLayout(List<UnplacedGroup> nests, Size window) {
    this.nests = nests;
    this.window = window;
  }

  Layout arrange(LayoutInput input) {
    if (nests.isEmpty()) {
      return new Layout(input, List.of(), 1);
    }
    // Headings keep their size on screen, so their room depends on the zoom, and the zoom on them.
    double scale = 1;
    Trial best = best(scale);
    for (int round = 0; round < 4 && best.zoom() * scale < 0.94 * headingZoom(); round++) {
      scale = 1.04 * headingZoom() / best.zoom();
      if (scale <= 1) {
        scale = 1;
        break;
      }
      best = best(scale);
    }
    List<IslandRegion> regions = new ArrayList<>();
    for (int i = 0; i < nests.size(); i++) {
      GroupArrangement plan = best.plans().get(i);
      Box place = best.packed().boxes().get(i);
      Box region = best.regions().get(i);
      ShapeGroup root =
          plan.placed(
              place.x() + plan.box().x() - region.x(), place.y() + plan.box().y() - region.y());
      regions.add(IslandRegion.around(root, scale));
    }
    return new Layout(input, regions, scale);
  }

  /** Full size, unless there are so many regions that headings would fill the window. */
  private double headingZoom() {
    double headings = nests.size() * IslandRegion.LEAST_WIDTH * IslandRegion.HEADING;
    return Math.min(1, Math.sqrt(0.3 * window.area() / headings));
  }

  private Trial best(double scale) {
    List<Trial> trials = new ArrayList<>();
    Set<List<Box>> tried = new HashSet<>();
    Set<List<Box>> triedInner = new HashSet<>();
    for (double inner : ASPECTS) {
      List<List<GroupArrangement>> pods =
          nests.stream()
              .map(
                  unplaced ->
                      unplaced.children().stream()
                          .map(pod -> GroupArrangement.of(pod, inner, scale))
                          .toList())
              .toList();
      if (!triedInner.add(
          pods.stream().flatMap(List::stream).map(GroupArrangement::box).toList())) {
        continue;
      }
      for (double outer : ASPECTS) {
        List<GroupArrangement> plans =
            IntStream.range(0, nests.size())
                .mapToObj(i -> GroupArrangement.of(nests.get(i), pods.get(i), outer, scale))
                .toList();
        if (tried.add(plans.stream().map(GroupArrangement::box).toList())) {
          trials.add(pack(plans, scale));
        }
      }
    }
    double enough = trials.stream().mapToDouble(Trial::zoom).max().orElseThrow() / WORTHWHILE;
    return trials.stream()
        .filter(trial -> trial.zoom() >= Math.min(enough, READABLE))
        .findFirst()
        .orElseThrow();
  }

  private Trial pack(List<GroupArrangement> plans, double scale) {
    List<GroupArrangement> sorted =
        plans.stream().sorted(Comparator.comparingDouble(plan -> -plan.box().area())).toList();
    List<Box> regions = sorted.stream().map(plan -> IslandRegion.wrap(plan.box(), scale)).toList();
    WrappedRows packed = SkylinePacker.pack(regions, IslandRegion.gap(scale), window);
    return new Trial(sorted, regions, packed, window.zoomToFit(packed.width(), packed.height()));
  }
}
