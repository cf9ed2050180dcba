package dev.slurmloom.network;

import dev.slurmloom.design.notes.Notes;
import dev.slurmloom.design.notes.RackNotes;
import dev.slurmloom.hostlist.NaturalOrder;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;

/** The racks of a design: those that devices.csv names, and the empty ones of slurmloom.json. */
public final class Racks {
  private final SortedMap<String, Rack> racks = new TreeMap<>(NaturalOrder::compare);
  private final Map<String, Device> devices = new LinkedHashMap<>();

  /**
   * @param nodes Slurm's nodes, which are hosts without being listed
   */
  public Racks(Cabling cabling, Notes notes, Collection<String> nodes) {
    cabling.devices().forEach(device -> devices.put(device.name(), device));
    nodes.forEach(node -> devices.computeIfAbsent(node, _ -> Device.of(node, DeviceKind.HOST)));
    Map<String, List<Device>> byRack = new HashMap<>();
    notes.racks().values().keySet().forEach(name -> byRack.put(name, new ArrayList<>()));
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
          int height = notes.racks().get(name).map(RackNotes::height).orElse(heightFor(held));
          racks.put(name, new Rack(name, height, List.copyOf(held)));
        });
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
    return Optional.ofNullable(devices.get(name));
  }

  /** The switches and then the hosts that are in no rack, in natural order. */
  public List<Device> inNoRack() {
    return devices.values().stream()
        .filter(device -> device.rack().isEmpty())
        .sorted(
            Comparator.comparing(Device::kind).thenComparing(Device::name, NaturalOrder::compare))
        .toList();
  }

  /** The racks that hold any of some devices, in natural order. */
  public List<Rack> holding(Collection<String> names) {
    return names.stream()
        .flatMap(name -> device(name).stream())
        .map(Device::rack)
        .distinct()
        .sorted(NaturalOrder::compare)
        .flatMap(name -> rack(name).stream())
        .toList();
  }
}
