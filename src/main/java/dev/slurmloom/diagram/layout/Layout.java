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
public record Layout(Outline outline, List<Region> regions, double scale) {
  public static final Layout EMPTY =
      new Layout(new Outline(List.of(), List.of(), Map.of()), List.of(), 1);

  /** Lays out afresh, to be as large as possible in the window. */
  public static Layout arrange(Outline outline, Size window) {
    List<Nest> nests = Nesting.of(outline);
    Layout fresh = new Arranger(nests, window).arrange(outline);
    return outline.pins().isEmpty()
        ? fresh
        : new Settler(fresh, outline, window, null).settle(nests);
  }

  /**
   * Lays out an edited outline. What the edit did not touch stays where it is, unless something
   * grew with no free side; then the smaller neighbour gives way.
   *
   * @param wish where new parts should appear, if the user has pointed somewhere
   */
  public Layout next(Outline edited, Size window, @Nullable Spot wish) {
    if (edited.equals(outline)) {
      return this;
    }
    Settler settler = new Settler(this, edited, window, wish);
    return settler.keepsAnything() ? settler.settle(Nesting.of(edited)) : arrange(edited, window);
  }

  /**
   * Brings back an arrangement that was saved, whatever the window was then.
   *
   * @param places the top left corners of shapes that are not pinned
   */
  public static Layout restore(Outline outline, Map<String, Spot> places, Size window) {
    if (places.isEmpty()) {
      return arrange(outline, window);
    }
    Map<String, Spot> all = new HashMap<>(places);
    all.putAll(outline.pins());
    return arrange(new Outline(outline.parts(), outline.frameSpans(), all), window)
        .next(outline, window, null);
  }

  public Box bounds() {
    return Box.around(regions.stream().map(Region::box).toList());
  }

  public List<Shape> shapes() {
    return regions.stream().flatMap(region -> region.root().shapes().stream()).toList();
  }
}
