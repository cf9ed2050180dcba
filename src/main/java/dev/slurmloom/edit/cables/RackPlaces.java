package dev.slurmloom.edit.cables;

import dev.slurmloom.edit.EditRefused;
import dev.slurmloom.edit.splice.NewNames;
import dev.slurmloom.hostlist.NaturalOrder;
import dev.slurmloom.network.Device;
import dev.slurmloom.network.Rack;
import dev.slurmloom.network.Racks;
import dev.slurmloom.text.Words;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Works out where devices go in racks, for an edit and for its preview. Each method gives the
 * devices in their new places, or throws {@link EditRefused}.
 */
public record RackPlaces(Racks racks) {
  /**
   * How devices are dealt out over racks.
   *
   * @param racks filled in this order. Those that do not exist are made; with none, the empty racks
   *     are used and then new ones
   * @param perRack 0 for as many as fit
   * @param height of each device; 0 keeps its own
   */
  public record Fill(List<String> racks, int perRack, int height, int fromUnit) {}

  /**
   * As a drag does it: {@code held} goes to the unit, and the others keep their distance from it.
   * Devices that do not come from one rack are stacked upwards from the unit.
   */
  public List<Device> moved(Collection<String> names, String held, String rack, int unit) {
    List<Device> moving = devices(names);
    Device grip = device(held);
    boolean together =
        moving.stream().allMatch(each -> each.unit() > 0 && each.rack().equals(grip.rack()));
    List<Device> placed = new ArrayList<>();
    int lowest = moving.stream().mapToInt(Device::unit).min().orElse(0);
    int next = unit;
    for (Device device : moving) {
      placed.add(
          device.placed(
              rack,
              together ? Math.max(1, unit - grip.unit() + lowest) + device.unit() - lowest : next,
              device.height()));
      next += device.units();
    }
    return placed;
  }

  /** Into the lowest free units, in natural order. */
  public List<Device> dealt(Collection<String> names, Fill fill) {
    if (names.isEmpty()) {
      throw new EditRefused("Name the devices to place.");
    }
    Set<String> moving = Set.copyOf(names);
    Deque<Device> waiting = new ArrayDeque<>();
    devices(names)
        .forEach(
            each -> waiting.add(fill.height() == 0 ? each : each.placed("", 0, fill.height())));
    List<Device> placed = new ArrayList<>();
    Iterator<String> open =
        fill.racks().isEmpty() ? spare(moving).iterator() : fill.racks().iterator();
    while (!waiting.isEmpty() && open.hasNext()) {
      Rack rack = rackOrNew(open.next());
      int before = placed.size();
      int unit = fill.fromUnit();
      while (!waiting.isEmpty()
          && (fill.perRack() == 0 || placed.size() - before < fill.perRack())
          && unit + waiting.getFirst().units() - 1 <= rack.height()) {
        Device device = waiting.getFirst();
        if (moving.containsAll(rack.in(unit, device.units()).stream().map(Device::name).toList())) {
          placed.add(waiting.removeFirst().placed(rack.name(), unit, device.height()));
          unit += device.units();
        } else {
          unit++;
        }
      }
      if (placed.size() == before && fill.racks().isEmpty() && racks.rack(rack.name()).isEmpty()) {
        throw new EditRefused(
            "%s is %d U high, so from unit %d it does not fit a rack of %d."
                .formatted(
                    waiting.getFirst().name(), waiting.getFirst().units(), unit, rack.height()));
      }
    }
    if (!waiting.isEmpty()) {
      throw new EditRefused(
          "No room is left for "
              + Words.hosts(waiting.stream().map(Device::name).toList())
              + ". Name more racks, or none to have as many as it takes.");
    }
    return placed;
  }

  /** Why devices cannot have these places, if they cannot. Their present ones count as free. */
  public Optional<String> obstacle(List<Device> placed) {
    Set<String> moving = placed.stream().map(Device::name).collect(Collectors.toSet());
    Map<String, List<Device>> arrived = new HashMap<>();
    for (Device device : placed) {
      if (device.rack().isEmpty() || device.unit() == 0) {
        continue;
      }
      Rack rack = rackOrNew(device.rack());
      if (!rack.seats(device)) {
        return Optional.of(
            "%s does not fit there: %s has units 1 to %d."
                .formatted(device.name(), rack.name(), rack.height()));
      }
      List<Device> earlier = arrived.computeIfAbsent(rack.name(), _ -> new ArrayList<>());
      Optional<Device> taker =
          Stream.concat(
                  rack.in(device.unit(), device.units()).stream()
                      .filter(other -> !moving.contains(other.name())),
                  new Rack(rack.name(), rack.height(), earlier)
                      .in(device.unit(), device.units()).stream())
              .findFirst();
      if (taker.isPresent()) {
        return Optional.of(
            "Unit %d of %s is taken by %s."
                .formatted(
                    Math.max(device.unit(), taker.get().unit()), rack.name(), taker.get().name()));
      }
      earlier.add(device);
    }
    return Optional.empty();
  }

  /** Names for new racks, numbered on from the last. */
  public Stream<String> newNames() {
    UnaryOperator<String> next = name -> NewNames.next(name, each -> racks.rack(each).isPresent());
    String last = racks.all().isEmpty() ? "" : racks.all().getLast().name();
    return Stream.iterate(next.apply(NewNames.problem(last).isEmpty() ? last : "R00"), next);
  }

  /** In natural order. */
  List<Device> devices(Collection<String> names) {
    return names.stream().distinct().sorted(NaturalOrder::compare).map(this::device).toList();
  }

  Rack rack(String name) {
    return racks.rack(name).orElseThrow(() -> new EditRefused("There is no rack " + name + "."));
  }

  private Device device(String name) {
    return racks
        .device(name)
        .orElseThrow(() -> new EditRefused("There is no switch or host " + name + "."));
  }

  private Rack rackOrNew(String name) {
    return racks.rack(name).orElseGet(() -> new Rack(name, Rack.USUAL_HEIGHT, List.of()));
  }

  private Stream<String> spare(Set<String> moving) {
    return Stream.concat(
        racks.all().stream().filter(rack -> moving.containsAll(rack.names())).map(Rack::name),
        newNames());
  }
}
