package dev.slurmloom.diagram.racks;

import dev.slurmloom.diagram.layout.Box;
import dev.slurmloom.diagram.layout.Size;
import dev.slurmloom.hostlist.HostName;
import dev.slurmloom.network.Device;
import dev.slurmloom.network.Rack;
import dev.slurmloom.network.Racks;
import dev.slurmloom.text.Words;
import java.util.ArrayList;
import java.util.Collection;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Where the racks stand: in lines that fill a screen, above the devices that are in none. Racks
 * whose names start alike, as those of one aisle do, stay together.
 */
final class RackFloor {
  private static final double PITCH = RackElevation.WIDTH + RackElevation.AISLE;
  private static final double GAP = 22;

  /** The height in pixels that a line of names needs. */
  private static final double NAME = 17;

  private static final Size CHIP = new Size(104, 24);

  /** Neighbouring racks on one line, and the room above them for their names. */
  record Bay(List<RackElevation> racks, Box heading, Box box) {}

  /** The switches, or the hosts, that are in no rack. */
  record Tray(List<DeviceSlot> slots, String hosts, Box heading, Box box) {}

  private final List<Bay> bays = new ArrayList<>();
  private final List<Tray> trays = new ArrayList<>();
  private final Box bounds;

  RackFloor(Racks racks, Size room) {
    Collection<List<Rack>> aisles = aisles(racks.all());
    Collection<List<Device>> loose =
        racks.inNoRack().stream()
            .collect(Collectors.groupingBy(Device::kind, TreeMap::new, Collectors.toList()))
            .values();
    int count = racks.all().size();
    double tall = racks.all().stream().mapToInt(Rack::height).max().orElse(0) * RackElevation.UNIT;
    // Finds the number of racks in a line at which the whole can be shown largest.
    int columns = 1;
    double zoom = 0;
    double best = 0;
    int most = Math.min(400, Math.max(count, 4 + racks.inNoRack().size() / 8));
    for (int tried = Math.min(most, 4); tried <= most; tried++) {
      List<List<List<Rack>>> stood = lines(aisles, tried);
      int lines = stood.size();
      double trays = loose.stream().mapToInt(List::size).sum() * CHIP.area() / (tried * PITCH);
      Size left = new Size(room.width(), Math.max(room.height() / 2, room.height() - lines * NAME));
      double fit = Math.min(1, left.zoomToFit(tried * PITCH, lines * (tall + GAP + 6) + trays + 1));
      double score = fit * evenness(stood);
      if (score > best * 1.001 || (score >= best && tried <= count)) {
        best = score;
        zoom = fit;
        columns = tried;
      }
    }
    // Names must have room at the zoom that shows everything.
    double heading = Math.max(26, NAME / Math.max(zoom, 0.02));
    double y = 0;
    List<List<List<Rack>>> chosen = lines(aisles, columns);
    for (List<List<Rack>> line : chosen) {
      y = stand(line, y, heading) + GAP;
    }
    double width = bays.stream().mapToDouble(bay -> bay.box().right()).max().orElse(0);
    for (List<Device> devices : loose) {
      y =
          addTray(
                  devices,
                  y,
                  heading * 1.2,
                  chosen.size() > 1 ? width : Math.max(width, columns * PITCH))
              + GAP / 2;
    }
    bounds =
        Box.around(
            Stream.concat(bays.stream().map(Bay::box), trays.stream().map(Tray::box)).toList());
  }

  /** From 0 to 1. One line that juts out of many is not worth a slightly larger picture. */
  private static double evenness(List<List<List<Rack>>> lines) {
    IntSummaryStatistics racks =
        lines.stream()
            .limit(Math.max(0, lines.size() - 1))
            .mapToInt(line -> line.stream().mapToInt(List::size).sum())
            .summaryStatistics();
    return racks.getCount() == 0 ? 1 : racks.getAverage() / racks.getMax();
  }

  private static Collection<List<Rack>> aisles(List<Rack> racks) {
    List<List<Rack>> aisles = new ArrayList<>();
    String prefix = null;
    for (Rack rack : racks) {
      HostName name = HostName.of(rack.name());
      String own = name.isNumbered() ? name.prefix() : "";
      if (!own.equals(prefix)) {
        aisles.add(new ArrayList<>());
      }
      prefix = own;
      aisles.getLast().add(rack);
    }
    return aisles;
  }

  /** An aisle that is longer than a line is cut into even parts. */
  private static List<List<List<Rack>>> lines(Collection<List<Rack>> aisles, int columns) {
    List<List<List<Rack>>> lines = new ArrayList<>();
    int used = columns;
    for (List<Rack> aisle : aisles) {
      int part = Math.ceilDiv(aisle.size(), Math.ceilDiv(aisle.size(), columns));
      for (int from = 0; from < aisle.size(); from += part) {
        List<Rack> bay = aisle.subList(from, Math.min(aisle.size(), from + part));
        if (used + bay.size() > columns) {
          lines.add(new ArrayList<>());
          used = 0;
        }
        lines.getLast().add(bay);
        used += bay.size();
      }
    }
    return lines;
  }

  /** Places one line of racks, and returns its bottom. */
  private double stand(List<List<Rack>> line, double top, double heading) {
    List<Rack> all = line.stream().flatMap(List::stream).toList();
    double floor =
        top + heading + all.stream().mapToInt(Rack::height).max().orElse(0) * RackElevation.UNIT;
    double bottom = floor + 6 + all.stream().mapToDouble(RackElevation::overhang).max().orElse(0);
    double x = 0;
    for (List<Rack> bay : line) {
      double left = x;
      List<RackElevation> standing = new ArrayList<>();
      for (Rack rack : bay) {
        standing.add(RackElevation.standing(rack, x + RackElevation.AISLE, floor));
        x += PITCH;
      }
      bays.add(
          new Bay(
              standing,
              new Box(left, top, x - left, heading),
              new Box(left, top, x - left, bottom - top)));
      x += heading - 8;
    }
    return bottom;
  }

  /** Places a tray of devices that are in no rack, and returns its bottom. */
  private double addTray(List<Device> devices, double top, double heading, double width) {
    double left = RackElevation.AISLE;
    int across = Math.max(1, (int) ((width - left - 16) / CHIP.width()));
    double pitch = (width - left - 16) / across;
    List<DeviceSlot> slots = new ArrayList<>();
    for (Device device : devices) {
      int row = slots.size() / across;
      slots.add(
          new DeviceSlot(
              device,
              new Box(
                      left + 8 + slots.size() % across * pitch,
                      top + heading + row * CHIP.height(),
                      pitch,
                      CHIP.height())
                  .grown(-2)));
    }
    double bottom = slots.getLast().box().bottom() + 10;
    trays.add(
        new Tray(
            slots,
            Words.hosts(devices.stream().map(Device::name).toList()),
            new Box(left, top, width - left, heading),
            new Box(left, top, width - left, bottom - top)));
    return bottom;
  }

  List<Bay> bays() {
    return bays;
  }

  List<Tray> trays() {
    return trays;
  }

  Stream<RackElevation> elevations() {
    return bays.stream().flatMap(bay -> bay.racks().stream());
  }

  Stream<DeviceSlot> slots() {
    return Stream.concat(
        elevations().flatMap(RackElevation::slots),
        trays.stream().flatMap(tray -> tray.slots().stream()));
  }

  Box bounds() {
    return bounds;
  }
}
