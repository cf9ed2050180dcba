package dev.slurmloom.diagram;

import dev.slurmloom.diagram.layout.Group;
import dev.slurmloom.diagram.layout.Shape;

/** What is large enough to be drawn at a zoom, and therefore to be pointed at. */
record Detail(double zoom) {
  /** The least height in pixels that holds a line of text. */
  static final double LINE = 12;

  /** Cells closer than this are drawn a whole number of pixels apart, so not quite in place. */
  static final double EVEN_PITCH = 9;

  /** A leaf narrower than this has no room for its name. */
  private static final double NAMED_WIDTH = 36;

  private static final double WIDEST_TILE = 300;

  /** Whether a pod is drawn as one tile, since nothing in it could be read. */
  boolean collapses(Group group) {
    return !group.isLeaf()
        && !group.heads().isEmpty()
        && (group.box().width() * zoom < WIDEST_TILE || !showsTitle(group.heads().getFirst()))
        && group.children().stream().allMatch(this::isSpeck);
  }

  private boolean isSpeck(Group child) {
    return child.isLeaf() && child.box().width() * zoom < NAMED_WIDTH;
  }

  boolean showsTitle(Shape shape) {
    return Shape.TITLE_HEIGHT * shape.scale() * zoom >= LINE;
  }

  boolean showsSlots(Shape stack) {
    return stack.isStack() && stack.slot(0).height() * zoom >= 7;
  }

  boolean showsHeader(Shape card) {
    return CellGrid.header(card.box().width()) * zoom >= LINE;
  }

  /** Smaller cells are seen but not pointed at: the pointer then means the card. */
  boolean reachesCells(CellGrid grid) {
    return grid.pitch() * zoom >= EVEN_PITCH;
  }

  boolean showsHandle(Shape shape) {
    return shape.box().height() * zoom >= LINE;
  }
}
