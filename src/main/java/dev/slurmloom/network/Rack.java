package dev.slurmloom.network;

import java.util.List;
import java.util.stream.IntStream;

/**
 * One rack and what is in it.
 *
 * @param height in rack units
 * @param devices from the bottom up; first those whose unit is not known
 */
public record Rack(String name, int height, List<Device> devices) {
  public static final int USUAL_HEIGHT = 42;

  /** Whether the device has units here. One with no unit, or above the top, is only listed here. */
  public boolean seats(Device device) {
    return device.unit() > 0 && device.topUnit() <= height;
  }

  /** The devices that take any of some units. */
  public List<Device> in(int unit, int units) {
    return devices.stream()
        .filter(each -> each.unit() > 0 && each.unit() < unit + units && unit <= each.topUnit())
        .toList();
  }

  public int freeUnits() {
    return (int) IntStream.rangeClosed(1, height).filter(unit -> in(unit, 1).isEmpty()).count();
  }

  public List<String> names() {
    return devices.stream().map(Device::name).toList();
  }
}
