package dev.slurmloom.ui.gesture;

import dev.slurmloom.ui.state.Actions;
import dev.slurmloom.ui.state.Session;

/** Connects the mouse and the keyboard to a canvas. */
public final class CanvasGestures {
  private CanvasGestures() {}

  public static void install(GestureSurface surface, Session session, Actions actions) {
    WheelZoom.install(surface.pane(), surface.viewport());
    new CanvasMouse(surface, session, actions).install();
    new CanvasKeys(surface, session).install();
    new CanvasMenu(surface, session, actions).install();
  }
}
