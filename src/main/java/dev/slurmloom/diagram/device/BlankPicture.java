package dev.slurmloom.diagram.device;

import dev.slurmloom.diagram.layout.Box;
import dev.slurmloom.diagram.paint.Painter;
import dev.slurmloom.diagram.paint.Palette;
import dev.slurmloom.diagram.scene.VisibleArea;
import java.util.Map;
import java.util.Optional;

/** A view with nothing to draw. Its figures say why. */
public record BlankPicture(String figures) implements DevicePicture {
  @Override
  public Box bounds() {
    return Box.EMPTY;
  }

  @Override
  public Map<String, Box> places() {
    return Map.of();
  }

  @Override
  public void paint(Painter painter, VisibleArea view, Palette palette, DeviceMarks marks) {}

  @Override
  public void paintOverview(Painter painter, VisibleArea view, Palette palette) {}

  @Override
  public Optional<DeviceHit> hit(VisibleArea view, DeviceMarks marks, double x, double y) {
    return Optional.empty();
  }
}
