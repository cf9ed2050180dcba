package dev.slurmloom.edit.cables;

import dev.slurmloom.edit.EditRefused;
import dev.slurmloom.edit.splice.NewNames;
import dev.slurmloom.hostlist.NaturalOrder;
import dev.slurmloom.network.Cable;
import dev.slurmloom.network.CableEnd;
import dev.slurmloom.network.Cabling;
import dev.slurmloom.network.Device;
import dev.slurmloom.network.Network;
import dev.slurmloom.network.PortLabels;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Which ports are in use while cables are laid and removed, and which comes next. */
final class FreePorts {
  /** New cables name no port on a network whose cables name none. */
  private record Labelling(boolean namesPorts) {
    static Labelling of(Network network) {
      return new Labelling(
          network.cables().stream()
              .anyMatch(cable -> !(cable.a().port() + cable.b().port()).isEmpty()));
    }
  }

  private final Cabling cabling;
  private final Function<String, Device> devices;

  /** By device. A cable whose port is not known takes one too, under the empty label. */
  private final Map<String, List<String>> used = new HashMap<>();

  private final Map<String, List<String>> labels = new HashMap<>();
  private final Map<String, List<String>> adapters = new HashMap<>();

  FreePorts(Cabling cabling, Function<String, Device> devices) {
    this.cabling = cabling;
    this.devices = devices;
  }

  void take(Cable cable) {
    used(cable.a().device()).add(cable.a().port());
    used(cable.b().device()).add(cable.b().port());
  }

  void release(Cable cable) {
    used(cable.a().device()).remove(cable.a().port());
    used(cable.b().device()).remove(cable.b().port());
  }

  /** Without limit for a host, and for a switch whose number of ports is not known. */
  int free(String device) {
    Device held = devices.apply(device);
    return held.isSwitch() && held.ports() > 0
        ? Math.max(0, held.ports() - PortLabels.onFront(used(device)).size())
        : Integer.MAX_VALUE;
  }

  boolean isTaken(CableEnd end) {
    return !end.port().isEmpty()
        && used(end.device()).stream()
            .map(PortLabels::key)
            .anyMatch(PortLabels.key(end.port())::equals);
  }

  /** The port that is asked for if it is free, and else the next for a cable to the peer. */
  CableEnd next(String network, CableEnd wish, String peer) {
    String device = wish.device();
    boolean granted = !wish.port().isEmpty() && !isTaken(wish);
    if (free(device) == 0 && !(granted && PortLabels.isManagement(wish.port()))) {
      throw new EditRefused(
          "%s has no free port: all %d are used.".formatted(device, devices.apply(device).ports()));
    }
    if (granted) {
      return wish;
    }
    Network own = cabling.network(network).filter(held -> !held.cables().isEmpty()).orElse(null);
    if (own != null && !own.derived(Labelling.class, Labelling::of).namesPorts) {
      return new CableEnd(device, "");
    }
    return new CableEnd(
        device,
        devices.apply(device).isSwitch() ? onSwitch(own, device) : onHost(network, device, peer));
  }

  private String onSwitch(@Nullable Network network, String device) {
    Set<String> taken = new HashSet<>(used(device));
    // A cage is taken by any of its parts, and they by it.
    Set<String> cages = new HashSet<>();
    taken.forEach(label -> cages.add(cage(label)));
    List<String> all = labels.computeIfAbsent(device, _ -> new ArrayList<>());
    for (int count = 128; ; count *= 2) {
      for (String label : all) {
        if (!taken.contains(label) && !cages.contains(label) && !taken.contains(cage(label))) {
          return label;
        }
      }
      all.clear();
      PortLabels.like(sample(network, device)).limit(count).forEach(all::add);
    }
  }

  private static String cage(String label) {
    int end = label.length() - 2;
    return end > 0
            && Character.isDigit(label.charAt(end - 1))
            && !Character.isDigit(label.charAt(end))
        ? label.substring(0, end)
        : label;
  }

  /** The labels of a switch, with those of another of its model. */
  private List<String> sample(@Nullable Network network, String device) {
    List<String> own = new ArrayList<>(PortLabels.onFront(used(device)));
    own.removeIf(String::isEmpty);
    if (network != null && own.size() < 3) {
      String model = devices.apply(device).model();
      network.switches().stream()
          .filter(other -> !other.equals(device))
          .filter(other -> own.isEmpty() || network.device(other).model().equals(model))
          .max(Comparator.comparing(other -> network.device(other).model().equals(model)))
          .map(other -> portsOf(network, other))
          .filter(theirs -> theirs.containsAll(own))
          .ifPresent(own::addAll);
    }
    return own;
  }

  /** The adapter that the switch's other hosts use, so that the cable is on the right rail. */
  private String onHost(String network, String host, String peer) {
    Predicate<String> taken = port -> isTaken(new CableEnd(host, port));
    List<String> usual = adapters.computeIfAbsent(network, this::adaptersOf);
    return Stream.concat(
            cabling.network(network).stream().flatMap(own -> adaptersOn(own, peer)), usual.stream())
        .filter(taken.negate())
        .findFirst()
        .orElseGet(() -> NewNames.next(usual.getLast(), taken));
  }

  /** Of the hosts on a switch, commonest first. */
  private static Stream<String> adaptersOn(Network network, String device) {
    Map<String, Integer> counts = new TreeMap<>(NaturalOrder::compare);
    for (Cable cable : network.cablesOf(device)) {
      CableEnd far = cable.awayFrom(device);
      if (!network.isSwitch(far.device()) && !far.port().isEmpty()) {
        counts.merge(far.port(), 1, Integer::sum);
      }
    }
    return counts.keySet().stream()
        .sorted(Comparator.comparingInt(port -> -counts.getOrDefault(port, 0)));
  }

  /** Those of the network's first host, or else the first that such a network usually has. */
  private List<String> adaptersOf(String name) {
    Optional<Network> network = cabling.network(name);
    List<String> known =
        network.filter(own -> !own.hosts().isEmpty()).stream()
            .flatMap(own -> portsOf(own, own.hosts().getFirst()).stream())
            .filter(port -> !port.isEmpty())
            .sorted(NaturalOrder::compare)
            .toList();
    if (!known.isEmpty()) {
      return known;
    }
    return List.of(
        switch (network.map(Network::kind).orElse("")) {
          case "InfiniBand" -> "mlx5_0";
          case "Ethernet" -> "eno1";
          default -> "nic0";
        });
  }

  private static List<String> portsOf(Network network, String device) {
    return network.cablesOf(device).stream().map(cable -> cable.at(device).port()).toList();
  }

  private List<String> used(String device) {
    return used.computeIfAbsent(device, _ -> new ArrayList<>(cabling.cabledPorts(device)));
  }
}
