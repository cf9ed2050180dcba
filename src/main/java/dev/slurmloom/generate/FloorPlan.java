package dev.slurmloom.generate;

import dev.slurmloom.edit.EditRefused;
import dev.slurmloom.network.Device;
import dev.slurmloom.text.Words;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.DoubleStream;

/** Puts devices into racks and racks into rows, and so knows how long a cable must be. */
final class FloorPlan {
  private static final int TOP_UNIT = 42;
  private static final int FIRST_NODE_UNIT = 3;
  private static final int NODE_UNITS = 36;
  private static final int SWITCH_UNITS = 16;
  private static final double UNIT_METRES = 0.045;
  private static final double RACK_METRES = 0.6;
  private static final double ROW_METRES = 2.4;
  private static final double SLACK_METRES = 0.8;

  /** Nodes fill it from below and switches from above. The top unit is kept for Ethernet. */
  static final class FloorRack {
    final List<String> nodes = new ArrayList<>();
    final int row;
    private final int place;
    private final String name;
    private int lowestFree = FIRST_NODE_UNIT;
    private int highestFree = TOP_UNIT - 1;

    private FloorRack(String name, int row, int place) {
      this.name = name;
      this.row = row;
      this.place = place;
    }
  }

  private final Set<String> takenRacks;
  private final int rowLength;
  private final Map<String, Device> devices = new LinkedHashMap<>();
  private final Map<String, FloorRack> rackOf = new HashMap<>();
  private int row = -1;
  private int place;

  /** Rows get the length that makes the floor about square. */
  FloorPlan(int expectedRacks, Set<String> takenRacks) {
    this.takenRacks = takenRacks;
    this.rowLength = Math.max(10, (int) Math.sqrt(expectedRacks * ROW_METRES / RACK_METRES));
    nextRow();
  }

  static int racksFor(int nodes, int height) {
    return Math.ceilDiv(nodes, NODE_UNITS / height);
  }

  /** Keeps nodes in one row with their leaves, which go above them if one rack holds all. */
  List<FloorRack> addNodes(List<Device> nodes, List<Device> leaves, String rackName) {
    int height = nodes.getFirst().units();
    int count = racksFor(nodes.size(), height);
    boolean together =
        count == 1 && nodes.size() * height + units(leaves) <= TOP_UNIT - FIRST_NODE_UNIT;
    if (place > 0 && place + count + (together || leaves.isEmpty() ? 0 : 1) > rowLength) {
      nextRow();
    }
    List<FloorRack> racks = new ArrayList<>();
    for (int at = 0; at < nodes.size(); at++) {
      if (at % (NODE_UNITS / height) == 0) {
        racks.add(newRack(count == 1 ? rackName : ""));
      }
      FloorRack rack = racks.getLast();
      rack.nodes.add(nodes.get(at).name());
      put(nodes.get(at), rack, rack.lowestFree);
      rack.lowestFree += height;
    }
    if (together) {
      leaves.forEach(leaf -> hang(leaf, racks.getFirst()));
    } else {
      fillRacks(leaves, false);
    }
    return racks;
  }

  /** What comes next starts a row, unless everything so far is in one. */
  void endRows() {
    if (place > 0 && rackOf.values().stream().anyMatch(rack -> rack.row < row)) {
      nextRow();
    }
  }

  /** In racks of their own. */
  void addSwitches(List<Device> switches) {
    fillRacks(switches, true);
  }

  void addOnTop(Device device, FloorRack rack) {
    put(device, rack, TOP_UNIT);
  }

  Collection<Device> devices() {
    return devices.values();
  }

  /** The next length that is sold, for a cable that goes by a tray above the racks. */
  double metres(String one, String other) {
    FloorRack from = Objects.requireNonNull(rackOf.get(one));
    FloorRack to = Objects.requireNonNull(rackOf.get(other));
    int fromUnit = Objects.requireNonNull(devices.get(one)).unit();
    int toUnit = Objects.requireNonNull(devices.get(other)).unit();
    double way =
        SLACK_METRES
            + (from.equals(to)
                ? Math.abs(fromUnit - toUnit) * UNIT_METRES
                : 1
                    + (2 * TOP_UNIT - fromUnit - toUnit) * UNIT_METRES
                    + Math.abs(from.place - to.place) * RACK_METRES
                    + Math.abs(from.row - to.row) * ROW_METRES);
    return DoubleStream.of(1, 2, 3, 5, 7, 10, 15, 20, 30)
        .filter(sold -> sold >= way)
        .findFirst()
        .orElse(Math.ceil(way / 50) * 50);
  }

  private void fillRacks(List<Device> switches, boolean wraps) {
    FloorRack rack = null;
    for (Device device : switches) {
      if (rack == null || TOP_UNIT - 1 - rack.highestFree + device.units() > SWITCH_UNITS) {
        if (wraps && place >= rowLength) {
          nextRow();
        }
        rack = newRack("");
      }
      hang(device, rack);
    }
  }

  private void hang(Device device, FloorRack rack) {
    rack.highestFree -= device.units();
    put(device, rack, rack.highestFree + 1);
  }

  private void put(Device device, FloorRack rack, int unit) {
    if (rackOf.put(device.name(), rack) != null) {
      throw new EditRefused(
          "A node and a switch would both be called " + Words.brief(device.name()) + ".");
    }
    devices.put(device.name(), device.placed(rack.name, unit, device.units()));
  }

  private FloorRack newRack(String name) {
    place++;
    return new FloorRack(
        name.isEmpty() || takenRacks.contains(name)
            ? letters(row) + (place < 10 ? "0" : "") + place
            : name,
        row,
        place);
  }

  private void nextRow() {
    place = 0;
    do {
      row++;
    } while (takenRacks.stream().anyMatch(rack -> rack.matches(letters(row) + "\\d+")));
  }

  private static String letters(int row) {
    return (row < 26 ? "" : letters(row / 26 - 1)) + (char) ('A' + row % 26);
  }

  private static int units(List<Device> some) {
    return some.stream().mapToInt(Device::units).sum();
  }
}
