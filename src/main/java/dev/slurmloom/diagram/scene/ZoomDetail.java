package dev.slurmloom.diagram.scene;

import dev.slurmloom.diagram.layout.Shape;
import dev.slurmloom.diagram.layout.ShapeGroup;

/** What is large enough to be drawn at a zoom, and therefore to be pointed at. */
public record ZoomDetail(double zoom) {
  /** The least height in pixels that holds a line of text. */
  public static final double LINE = 12;

  /** Cells closer than this are drawn a whole number of pixels apart, so not quite in place. */
  public static final double EVEN_PITCH = 9;

  /** A leaf narrower than this has no room for its name. */
  private static final double NAMED_WIDTH = 36;

  private static final double WIDEST_TILE = 300;

  /** Whether a pod is drawn as one tile, since nothing in it could be read. */
  public boolean collapses(ShapeGroup group) {
    return !group.isLeaf()
        && !group.heads().isEmpty()
        && (group.box().width() * zoom < WIDEST_TILE || !showsTitle(group.heads().getFirst()))
        && group.children().stream().allMatch(this::isSpeck);
  }

  private boolean isSpeck(ShapeGroup child) {
    return child.isLeaf() && child.box().width() * zoom < NAMED_WIDTH;
  }

  public boolean showsTitle(Shape shape) {
    return Shape.TITLE_HEIGHT * shape.scale() * zoom >= LINE;
  }

  public boolean showsSlots(Shape stack) {
    return stack.isStack() && stack.slot(0).height() * zoom >= 7;
  }

  public boolean showsHeader(Shape card) {
    return CellGrid.header(card.box().width()) * zoom >= LINE;
  }

  /** Smaller cells are seen but not pointed at: the pointer then means the card. */
  public boolean reachesCells(CellGrid grid) {
    return grid.pitch() * zoom >= EVEN_PITCH;
  }

  boolean showsHandle(Shape shape) {
    return shape.box().height() * zoom >= LINE;
  }
}
