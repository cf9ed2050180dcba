package dev.slurmloom.diagram.racks;

import dev.slurmloom.diagram.layout.Box;
import dev.slurmloom.network.Device;
import dev.slurmloom.network.Rack;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * One rack in the world, with its devices.
 *
 * @param frame its units, the lowest at the bottom
 * @param runs its devices, with those that are alike and touch in one run
 */
public record RackElevation(Rack rack, Box frame, List<List<DeviceSlot>> runs) {
  static final double WIDTH = 132;
  static final double UNIT = 11;

  /** The room between racks, which holds the numbers of the units. */
  static final double AISLE = 26;

  private static final double RAIL = 3;

  /** Devices that share a unit stand side by side, and those with no unit hang below the rack. */
  static RackElevation standing(Rack rack, double left, double floor) {
    Box frame = new Box(left, floor - rack.height() * UNIT, WIDTH, rack.height() * UNIT);
    RackElevation elevation = new RackElevation(rack, frame, new ArrayList<>());
    List<Device> sharing = new ArrayList<>();
    int reached = 0;
    for (Device device : rack.devices().stream().filter(rack::seats).toList()) {
      if (device.unit() > reached) {
        elevation.seat(sharing);
        sharing.clear();
      }
      sharing.add(device);
      reached = Math.max(reached, device.topUnit());
    }
    elevation.seat(sharing);
    int below = 0;
    for (Device device : unseated(rack)) {
      elevation.add(new DeviceSlot(device, elevation.units(--below, 1)));
    }
    return elevation;
  }

  /** How far below its floor a rack's devices reach. */
  static double overhang(Rack rack) {
    int count = unseated(rack).size();
    return count == 0 ? 0 : (count + 2) * UNIT;
  }

  private static List<Device> unseated(Rack rack) {
    return rack.devices().stream().filter(device -> !rack.seats(device)).toList();
  }

  private void seat(List<Device> sharing) {
    for (int lane = 0; lane < sharing.size(); lane++) {
      Device device = sharing.get(lane);
      Box whole = units(device.unit(), device.units());
      double width = whole.width() / sharing.size();
      add(
          new DeviceSlot(
              device, new Box(whole.x() + lane * width, whole.y(), width, whole.height())));
    }
  }

  private void add(DeviceSlot slot) {
    DeviceSlot last = runs.isEmpty() ? null : runs.getLast().getLast();
    if (last == null
        || last.device().kind() != slot.device().kind()
        || last.device().units() != slot.device().units()
        || !last.box().grown(1).overlaps(slot.box())) {
      runs.add(new ArrayList<>());
    }
    runs.getLast().add(slot);
  }

  /** Where a device of some height lies if its lowest unit is this one. */
  public Box units(int unit, int count) {
    return new Box(
        frame.x() + RAIL,
        frame.bottom() - (unit + count - 1) * UNIT,
        WIDTH - 2 * RAIL,
        count * UNIT);
  }

  /** The unit at a height of the world. Above or below the frame, it is one that the rack lacks. */
  public int unitAt(double y) {
    return (int) Math.floor((frame.bottom() - y) / UNIT) + 1;
  }

  Stream<DeviceSlot> slots() {
    return runs.stream().flatMap(List::stream);
  }
}
