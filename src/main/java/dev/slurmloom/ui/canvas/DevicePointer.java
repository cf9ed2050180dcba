package dev.slurmloom.ui.canvas;

import dev.slurmloom.diagram.device.DeviceHit;
import dev.slurmloom.diagram.layout.Point;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The mouse at one moment, over a picture of devices.
 *
 * @param adding whether a key is held that adds to the selection
 */
public record DevicePointer(Point screen, Point world, @Nullable DeviceHit hit, boolean adding) {
  /** The devices under the pointer: one, or all of a card, row or rack. */
  public List<String> devices() {
    return hit == null ? List.of() : hit.devices();
  }
}
