package dev.slurmloom.ui.canvas;

import dev.slurmloom.design.Design;
import dev.slurmloom.diagram.layout.Layout;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The pictures of a design as it was opened and as it was saved. Undoing everything and reloading
 * lead back to those, however many edits and arrangements came between.
 */
final class KeptLayouts {
  private record Picture(Design design, String topology, Layout layout) {
    boolean isOf(Design other, String name) {
      return topology.equals(name) && design.equals(other);
    }
  }

  /** Also holds the latest picture of each topology, because its design may be saved next. */
  private final List<Picture> pictures = new ArrayList<>();

  private @Nullable Design opened;
  private @Nullable Design saved;

  void opened(Design design) {
    opened = design;
    pictures.clear();
  }

  void saved(@Nullable Design design) {
    saved = design;
  }

  void drawn(Design design, String topology, Layout layout) {
    pictures.removeIf(
        old ->
            old.isOf(design, topology) || (old.topology.equals(topology) && !isMarked(old.design)));
    pictures.add(new Picture(design, topology, layout));
  }

  boolean isMarked(Design design) {
    return design.equals(opened) || design.equals(saved);
  }

  /** What to lay a design out from: its own picture if it has one, else the recent layouts. */
  List<Layout> starts(Design design, String topology, List<Layout> recent) {
    List<Layout> own =
        pictures.stream().filter(old -> old.isOf(design, topology)).map(Picture::layout).toList();
    // A topology that was first shown after an edit is laid out as it would have been on opening.
    return own.isEmpty() && !design.equals(opened) ? recent : own;
  }
}
