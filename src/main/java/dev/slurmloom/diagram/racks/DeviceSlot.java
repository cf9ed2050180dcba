package dev.slurmloom.diagram.racks;

import dev.slurmloom.diagram.layout.Box;
import dev.slurmloom.network.Device;

/** Where a device lies in the world. */
public record DeviceSlot(Device device, Box box) {
  String name() {
    return device.name();
  }
}
