package dev.slurmloom.ui.gesture;

/** A gesture that lasts from a press to a release. */
interface DragGesture {
  void moveTo(PointerState pointer);

  /** Called when the button is let go or the user gives up with Esc, before any drop. */
  default void end() {}

  /** Not called if the user gives up. */
  default void drop(PointerState pointer) {}

  /** Whether it can be dropped outside the picture, which then must not scroll away. */
  default boolean mayLeavePicture() {
    return false;
  }
}
