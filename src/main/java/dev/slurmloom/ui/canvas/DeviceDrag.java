package dev.slurmloom.ui.canvas;

import dev.slurmloom.diagram.paint.Painter;
import dev.slurmloom.diagram.paint.Palette;
import dev.slurmloom.diagram.scene.VisibleArea;

/** A gesture on a picture of devices, from a press to a release. */
public interface DeviceDrag {
  /** What a drag paints over the picture. */
  interface Sketch {
    void paint(Painter painter, VisibleArea view, Palette palette);
  }

  /** What a drop would do, in words beside the pointer and as a sketch. */
  record Preview(String hint, boolean refused, Sketch sketch) {
    public static final Preview NONE = new Preview("", false, (_, _, _) -> {});
  }

  Preview moveTo(DevicePointer pointer);

  /** Not called if the user gives up with Esc. */
  default void drop(DevicePointer pointer) {}
}
