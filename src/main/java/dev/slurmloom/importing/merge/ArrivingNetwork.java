package dev.slurmloom.importing.merge;

import dev.slurmloom.importing.cables.DumpedCables;
import dev.slurmloom.importing.cables.ImportedCables;
import dev.slurmloom.importing.cables.ManagementSwitches;
import dev.slurmloom.importing.cables.PtmGraph;
import dev.slurmloom.importing.compare.DumpInPlan;
import dev.slurmloom.network.Cable;
import dev.slurmloom.network.CableEnd;
import dev.slurmloom.network.CableTable;
import dev.slurmloom.network.Cabling;
import dev.slurmloom.network.Device;
import dev.slurmloom.network.Network;
import dev.slurmloom.network.tree.UniqueSwitchNames;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;

/**
 * One network of an import, in the terms of the design that it goes into.
 *
 * @param name that of the design's network, which may be new
 * @param devices by their names in the import, with those that they get in the design
 * @param isKnown whether the design has been seen to mean this network, or the user says so
 */
public record ArrivingNetwork(
    String name, String kind, List<Arrival> cables, Map<String, Device> devices, boolean isKnown) {
  /** The names that a network has where its input gives none. */
  private static final Set<String> UNNAMED_NETWORKS =
      Set.of(
          CableTable.DEFAULT_NETWORK,
          DumpedCables.NETWORK,
          PtmGraph.NETWORK,
          ManagementSwitches.NETWORK);

  /**
   * A cable.
   *
   * @param told with only those ports that are known to be named as the design would name them
   * @param whole with the import's own names for the others
   */
  record Arrival(Cable told, Cable whole, boolean isNameless) {}

  /** Takes the name that the user has given the network, or an empty one. */
  public static ArrivingNetwork of(
      Cabling plan, ImportedCables input, Network network, String given, boolean isDump) {
    Cabling read = input.cabling();
    Map<String, String> names = new HashMap<>();
    List<Cable> told = network.cables();
    if (isDump) {
      List<Network> possible =
          given.isEmpty() ? DumpInPlan.possibleIn(plan) : plan.network(given).stream().toList();
      if (possible.stream().anyMatch(each -> !each.cables().isEmpty())) {
        DumpInPlan matched = DumpInPlan.of(plan, possible, input, network);
        names.putAll(matched.devices());
        told = matched.cables();
        // An adapter that had no name, and now has one, is no longer known by its GUID.
        names
            .entrySet()
            .removeIf(
                name -> Device.isStandIn(name.getValue()) && !Device.isStandIn(name.getKey()));
      }
    } else {
      names.putAll(byName(plan, network));
    }
    Optional<String> home = given.isEmpty() ? homeOf(plan, network, names) : Optional.of(given);
    // A dump shows a whole fabric, so one with none of the design's switches is another.
    String name =
        home.orElseGet(
            () ->
                isDump
                    ? new UniqueSwitchNames(
                            plan.networks().stream()
                                .filter(held -> !held.cables().isEmpty())
                                .map(Network::name)
                                .toList())
                        .claim(network.name())
                    : network.name());
    Map<String, Device> devices = new LinkedHashMap<>();
    UniqueSwitchNames free =
        new UniqueSwitchNames(
            Stream.concat(plan.devices().stream(), read.devices().stream())
                .map(Device::name)
                .toList());
    for (Device device : read.devices()) {
      if (network.has(device.name())) {
        // Every fabric may have its leaf1.
        boolean clashes =
            !names.containsKey(device.name())
                && device.isSwitch()
                && !plan.cablesOf(device.name()).isEmpty();
        devices.put(
            device.name(),
            device.named(
                clashes
                    ? free.claim(device.name() + "-" + name)
                    : names.getOrDefault(device.name(), device.name())));
      }
    }
    List<Arrival> cables = new ArrayList<>();
    for (int at = 0; at < told.size(); at++) {
      Cable own = network.cables().get(at);
      String a = Objects.requireNonNull(devices.get(own.a().device())).name();
      String b = Objects.requireNonNull(devices.get(own.b().device())).name();
      String aPort = told.get(at).a().port();
      String bPort = told.get(at).b().port();
      cables.add(
          new Arrival(
              own.on(name).withEnds(new CableEnd(a, aPort), new CableEnd(b, bPort)),
              own.on(name)
                  .withEnds(
                      new CableEnd(a, aPort.isEmpty() ? own.a().port() : aPort),
                      new CableEnd(b, bPort.isEmpty() ? own.b().port() : bPort)),
              input.coverage().nameless().contains(own.a().device())
                  && !names.containsKey(own.a().device())));
    }
    return new ArrivingNetwork(
        name,
        network.kind(),
        cables,
        devices,
        home.isPresent() || !UNNAMED_NETWORKS.contains(name));
  }

  /** People chose the names in a list, so a name that the design lacks is a new device. */
  private static Map<String, String> byName(Cabling plan, Network network) {
    Map<String, String> known = new HashMap<>();
    plan.devices()
        .forEach(
            device -> known.putIfAbsent(device.name().toLowerCase(Locale.ROOT), device.name()));
    Map<String, String> names = new HashMap<>();
    for (String device : network.graph().vertexSet()) {
      String same =
          plan.device(device).isPresent() ? device : known.get(device.toLowerCase(Locale.ROOT));
      if (same != null && (same.equals(device) || !network.has(same))) {
        names.put(device, same);
      }
    }
    return names;
  }

  /**
   * The design's network with the most of its switches. A list's own name for a network counts
   * first.
   */
  private static Optional<String> homeOf(Cabling plan, Network network, Map<String, String> names) {
    if (!UNNAMED_NETWORKS.contains(network.name())) {
      return Optional.empty();
    }
    List<String> switches =
        network.switches().stream().map(names::get).filter(Objects::nonNull).toList();
    ToLongFunction<Network> shared = held -> switches.stream().filter(held::has).count();
    // A management network has a cable to every switch of the others.
    boolean manages = ManagementSwitches.isNamedSo(network.name());
    return plan.networks().stream()
        .filter(held -> shared.applyAsLong(held) > 0)
        .filter(
            held ->
                held.kind().isEmpty()
                    || network.kind().isEmpty()
                    || DumpInPlan.isInfiniBand(held) == DumpInPlan.isInfiniBand(network)
                    || sharesACable(held, network))
        .filter(held -> !manages || ManagementSwitches.isNamedSo(held.name()))
        .max(
            Comparator.<Network, Boolean>comparing(held -> held.name().equals(network.name()))
                .thenComparingLong(shared)
                .thenComparing(held -> !ManagementSwitches.isNamedSo(held.name())))
        .map(Network::name);
  }

  /** A dot file is taken for Ethernet, but may be of anything. */
  private static boolean sharesACable(Network held, Network network) {
    Set<List<CableEnd>> ends = new HashSet<>();
    network.cables().forEach(cable -> ends.add(List.of(cable.a(), cable.b())));
    return held.cables().stream()
        .filter(cable -> !cable.a().port().isEmpty())
        .anyMatch(
            cable ->
                ends.contains(List.of(cable.a(), cable.b()))
                    || ends.contains(List.of(cable.b(), cable.a())));
  }
}
