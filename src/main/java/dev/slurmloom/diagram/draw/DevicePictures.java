package dev.slurmloom.diagram.draw;

import dev.slurmloom.diagram.cabling.CablingPicture;
import dev.slurmloom.diagram.device.DevicePicture;
import dev.slurmloom.diagram.device.DeviceScene;
import dev.slurmloom.diagram.layout.Size;
import dev.slurmloom.diagram.racks.RacksPicture;
import dev.slurmloom.diagram.scene.DesignView;

/** Lays out the picture of a view. */
public final class DevicePictures {
  private DevicePictures() {}

  /**
   * @param room the screen that it should fill
   */
  public static DevicePicture of(DesignView view, DeviceScene scene, Size room) {
    return switch (view) {
      case TOPOLOGY -> throw new IllegalArgumentException("The topology is a Diagram");
      case CABLING -> CablingPicture.of(scene, room);

      case RACKS -> new RacksPicture(scene, room);
    };
  }
}
