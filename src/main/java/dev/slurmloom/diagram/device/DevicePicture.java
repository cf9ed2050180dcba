package dev.slurmloom.diagram.device;

import dev.slurmloom.diagram.layout.Box;
import dev.slurmloom.diagram.paint.Painter;
import dev.slurmloom.diagram.paint.Palette;
import dev.slurmloom.diagram.scene.Overview;
import dev.slurmloom.diagram.scene.VisibleArea;
import java.util.Collection;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** A picture of real devices, laid out and immutable. The canvas, SVG and PNG all show it alike. */
public interface DevicePicture extends Overview {
  /** One line of figures, for the head of a page and for screen readers. */
  String figures();

  /** Where each device that is drawn lies in the world. */
  Map<String, Box> places();

  /** Paints on a surface that is already filled with the background. */
  void paint(Painter painter, VisibleArea view, Palette palette, DeviceMarks marks);

  /** What is at a point of the screen. */
  Optional<DeviceHit> hit(VisibleArea view, DeviceMarks marks, double x, double y);

  default Optional<Box> around(Collection<String> devices) {
    return devices.stream().map(places()::get).filter(Objects::nonNull).reduce(Box::union);
  }
}
