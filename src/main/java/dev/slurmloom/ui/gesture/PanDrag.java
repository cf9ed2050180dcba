package dev.slurmloom.ui.gesture;

import dev.slurmloom.diagram.layout.Point;

/** Space-drag or middle-drag: the picture follows the pointer. */
final class PanDrag implements DragGesture {
  private final Viewport viewport;
  private Point last;

  PanDrag(Viewport viewport, PointerState start) {
    this.viewport = viewport;
    last = start.screen();
  }

  @Override
  public void moveTo(PointerState pointer) {
    viewport.pan(pointer.screen().x() - last.x(), pointer.screen().y() - last.y());
    last = pointer.screen();
  }
}
