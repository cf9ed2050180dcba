package dev.slurmloom.ui.gesture;

import dev.slurmloom.diagram.draw.Minimap;

/** A press or a drag in the minimap: the view goes to that part of the picture. */
record MinimapDrag(Viewport viewport, Minimap minimap) implements DragGesture {
  @Override
  public void moveTo(PointerState pointer) {
    viewport.centreOn(minimap.toWorld(pointer.screen().x(), pointer.screen().y()));
  }
}
