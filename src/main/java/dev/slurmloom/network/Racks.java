package dev.slurmloom.network;

import dev.slurmloom.design.notes.NoteMap;
import dev.slurmloom.design.notes.RackNotes;
import dev.slurmloom.hostlist.NaturalOrder;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The racks of a design: those that devices.csv names, and the empty ones of slurmloom.json. */
public final class Racks {
  private final SortedMap<String, Rack> racks = new TreeMap<>(NaturalOrder::compare);
  private final Map<String, Device> devices = new LinkedHashMap<>();

  private final Predicate<String> isNode;
  private final Supplier<List<String>> nodes;

  /**
   * @param nodes Slurm's nodes, which are hosts without being listed
   */
  public Racks(
      Cabling cabling,
      NoteMap<RackNotes> notes,
      Predicate<String> isNode,
      Supplier<List<String>> nodes) {
    this.isNode = isNode;
    this.nodes = nodes;
    cabling.devices().forEach(device -> devices.put(device.name(), device));
    Map<String, List<Device>> byRack = new HashMap<>();
    notes.values().keySet().forEach(name -> byRack.put(name, new ArrayList<>()));
    for (Device device : cabling.devices()) {
      if (!device.rack().isEmpty()) {
        byRack.computeIfAbsent(device.rack(), _ -> new ArrayList<>()).add(device);
      }
    }
    byRack.forEach(
        (name, held) -> {
          held.sort(
              Comparator.comparingInt(Device::unit)
                  .thenComparing(Device::name, NaturalOrder::compare));
          int height = notes.get(name).map(RackNotes::height).orElse(heightFor(held));
          racks.put(name, new Rack(name, height, List.copyOf(held)));
        });
  }

  private Racks(List<Rack> some) {
    isNode = _ -> false;
    nodes = List::of;
    some.forEach(rack -> racks.put(rack.name(), rack));
    some.forEach(rack -> rack.devices().forEach(device -> devices.put(device.name(), device)));
  }

  /** Some racks and their devices, and nothing else. */
  public static Racks only(List<Rack> some) {
    return new Racks(some);
  }

  /** A rack whose height is not stated is a usual one, unless its devices reach higher. */
  private static int heightFor(List<Device> held) {
    return held.stream()
        .mapToInt(Device::topUnit)
        .filter(top -> top <= RackNotes.MOST_UNITS)
        .reduce(Rack.USUAL_HEIGHT, Math::max);
  }

  /** In natural order. */
  public List<Rack> all() {
    return List.copyOf(racks.values());
  }

  public Optional<Rack> rack(String name) {
    return Optional.ofNullable(racks.get(name));
  }

  /** In a rack or not. */
  public Optional<Device> device(String name) {
    return Optional.ofNullable(devices.get(name))
        .or(() -> Optional.of(name).filter(isNode).map(node -> Device.of(node, DeviceKind.HOST)));
  }

  /** The switches and then the hosts that are in no rack, in natural order. */
  public List<Device> inNoRack() {
    return Stream.concat(
            devices.values().stream(),
            nodes.get().stream()
                .filter(node -> !devices.containsKey(node))
                .map(node -> Device.of(node, DeviceKind.HOST)))
        .filter(device -> device.rack().isEmpty())
        .sorted(
            Comparator.comparing(Device::kind).thenComparing(Device::name, NaturalOrder::compare))
        .toList();
  }

  /** The racks that hold any of some devices, in natural order. */
  public List<Rack> holding(Collection<String> names) {
    return names.stream()
        .map(devices::get)
        .filter(Objects::nonNull)
        .map(Device::rack)
        .distinct()
        .sorted(NaturalOrder::compare)
        .flatMap(name -> rack(name).stream())
        .toList();
  }
}
