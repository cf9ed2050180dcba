package dev.slurmloom.analysis.cabling;

import dev.slurmloom.hostlist.NaturalOrder;
import dev.slurmloom.network.Cable;
import dev.slurmloom.network.CableEnd;
import dev.slurmloom.network.Cabling;
import dev.slurmloom.network.Device;
import dev.slurmloom.network.Network;
import dev.slurmloom.network.PortLabels;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Every port of one device, in the order of its face plate, and where each goes. */
public record DevicePorts(List<Port> ports) {
  /** A face plate shows no more free ports than this. */
  private static final int MOST_PORTS = 2048;

  /** What a port is used for. */
  public enum Use {
    HOST("to hosts"),
    DOWN("down"),
    ACROSS("across"),
    UP("up"),
    FREE("free"),
    /** Free, where the switch's siblings have an uplink. */
    LACKING("free");

    private final String words;

    Use(String words) {
      this.words = words;
    }
  }

  /**
   * @param label empty if it is not known
   * @param peer the device at the other end
   * @param text such as "spine10, port 22"
   */
  public record Port(String label, Use use, @Nullable Cable cable, String peer, String text) {}

  public static DevicePorts of(Cabling cabling, Device device) {
    List<Port> ports = new ArrayList<>();
    for (Network network : cabling.networks()) {
      for (Cable cable : network.cablesOf(device.name())) {
        ports.add(port(network, cable, cable.at(device.name()), cable.awayFrom(device.name())));
        if (cable.a().device().equals(cable.b().device())) {
          ports.add(port(network, cable, cable.b(), cable.a()));
        }
      }
    }
    if (device.isSwitch()) {
      freeLabels(cabling.frontPortsInUse(device.name()), Math.min(MOST_PORTS, device.ports()))
          .forEach(label -> ports.add(new Port(label, Use.FREE, null, "", "free")));
    }
    ports.sort(
        Comparator.comparing((Port port) -> port.label().isEmpty())
            .thenComparing(Port::label, NaturalOrder::compare));
    for (Network network : cabling.networks()) {
      for (MissingUplinks missing :
          device.isSwitch() ? MissingUplinks.of(network) : List.<MissingUplinks>of()) {
        if (missing.device().equals(device.name())) {
          missing
              .shortTo()
              .forEach((parent, to) -> markLacking(network, parent, to.usual() - to.has(), ports));
        }
      }
    }
    return new DevicePorts(List.copyOf(ports));
  }

  private static Port port(Network network, Cable cable, CableEnd near, CableEnd far) {
    int own = network.tiers().of(near.device());
    int theirs = network.tiers().of(far.device());
    return new Port(
        near.port(),
        theirs == 0 ? Use.HOST : theirs < own ? Use.DOWN : theirs == own ? Use.ACROSS : Use.UP,
        cable,
        far.device(),
        far.device() + (far.port().isEmpty() ? "" : (theirs == 0 ? ", " : ", port ") + far.port()));
  }

  /** Free ports have labels only where those in use fit one way of numbering them all. */
  private static List<String> freeLabels(List<String> used, int count) {
    Set<String> taken = Set.copyOf(used);
    List<String> all = PortLabels.like(taken).limit(count).toList();
    return Set.copyOf(all).containsAll(taken)
        ? all.stream().filter(label -> !taken.contains(label)).toList()
        : Collections.nCopies(Math.max(0, count - used.size()), "");
  }

  /** Marks the free ports that siblings use for their uplinks to a parent, or else the last. */
  private static void markLacking(Network network, String parent, int count, List<Port> ports) {
    List<String> usual =
        network.tiers().downlinks(parent).stream()
            .map(cable -> cable.awayFrom(parent).port())
            .toList();
    Comparator<Integer> likelier =
        Comparator.comparingInt(at -> Collections.frequency(usual, ports.get(at).label()));
    List<Integer> chosen =
        IntStream.range(0, ports.size())
            .filter(at -> ports.get(at).use() == Use.FREE)
            .boxed()
            .sorted(likelier.thenComparingInt(at -> at).reversed())
            .limit(count)
            .toList();
    String text = "free; its siblings go to " + parent;
    chosen.forEach(
        at -> ports.set(at, new Port(ports.get(at).label(), Use.LACKING, null, "", text)));
  }

  /** Such as "32 to hosts · 31 up · 1 free". */
  public String summary() {
    return ports.stream()
        .sorted(Comparator.comparing(Port::use))
        .collect(
            Collectors.groupingBy(
                port -> port.use().words, LinkedHashMap::new, Collectors.counting()))
        .entrySet()
        .stream()
        .map(use -> use.getValue() + " " + use.getKey())
        .collect(Collectors.joining(" · "));
  }
}
