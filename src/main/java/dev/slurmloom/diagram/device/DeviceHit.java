package dev.slurmloom.diagram.device;

import dev.slurmloom.diagram.layout.Box;
import dev.slurmloom.network.Cable;
import java.util.List;

/**
 * What the pointer is over. A click selects its devices and cables.
 *
 * @param box in the world; it is outlined while the pointer is there, unless it has no area
 */
public record DeviceHit(List<String> devices, List<Cable> cables, Box box, String tooltip) {
  public static DeviceHit of(List<String> devices, Box box, String tooltip) {
    return new DeviceHit(devices, List.of(), box, tooltip);
  }
}
