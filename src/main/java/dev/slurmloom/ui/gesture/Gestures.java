package dev.slurmloom.ui.gesture;

import dev.slurmloom.ui.state.Actions;
import dev.slurmloom.ui.state.Session;

/** Connects the mouse and the keyboard to a canvas. */
public final class Gestures {
  private Gestures() {}

  public static void install(Board board, Session session, Actions actions) {
    Wheel.install(board);
    new Mouse(board, session, actions).install();
    new Keyboard(board, session).install();
    new Menus(board, session, actions).install();
  }
}
