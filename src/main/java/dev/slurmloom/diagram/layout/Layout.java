package dev.slurmloom.diagram.layout;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Where everything is. The same arguments always give the same layout, and no shapes overlap unless
 * the user pinned them so.
 *
 * @param scale how much the headings of regions are enlarged
 */
public record Layout(LayoutInput input, List<IslandRegion> regions, double scale) {
  public static final Layout EMPTY =
      new Layout(new LayoutInput(List.of(), List.of(), Map.of()), List.of(), 1);

  /** Lays out afresh, to be as large as possible in the window. */
  public static Layout arrange(LayoutInput input, Size window) {
    List<UnplacedGroup> nests = GroupNester.of(input);
    Layout fresh = new FreshLayout(nests, window).arrange(input);
    return input.pins().isEmpty()
        ? fresh
        : new IncrementalLayout(fresh, input, window, null).settle(nests);
  }

  /**
   * Lays out again after an edit. What the edit did not touch stays where it is. If something grew
   * and has no free side, the smaller neighbour is moved.
   *
   * @param wish where new units should appear, if the user has pointed somewhere
   */
  public Layout next(LayoutInput edited, Size window, @Nullable Point wish) {
    if (edited.equals(input)) {
      return this;
    }
    if (IncrementalLayout.movesNothing(this, edited)) {
      return new Layout(edited, regions, scale);
    }
    IncrementalLayout settler = new IncrementalLayout(this, edited, window, wish);
    // Blocks are read in the order in which they stand, so none keeps a place that it has lost.
    return edited.frameSpans().isEmpty() && settler.keepsAnything()
        ? settler.settle(GroupNester.of(edited))
        : arrange(edited, window);
  }

  /**
   * Brings back an arrangement that was saved, whatever the window was then.
   *
   * @param places the top left corners of shapes that are not pinned
   */
  public static Layout restore(LayoutInput input, Map<String, Point> places, Size window) {
    if (places.isEmpty()) {
      return arrange(input, window);
    }
    Map<String, Point> all = new HashMap<>(places);
    all.putAll(input.pins());
    return arrange(new LayoutInput(input.units(), input.frameSpans(), all), window)
        .next(input, window, null);
  }

  public Box bounds() {
    return Box.around(regions.stream().map(IslandRegion::box).toList());
  }

  public List<Shape> shapes() {
    return regions.stream().flatMap(region -> region.root().shapes().stream()).toList();
  }
}
