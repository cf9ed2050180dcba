package dev.slurmloom.importing.dump;

import dev.slurmloom.hostlist.Hostlist;
import dev.slurmloom.syntax.InputException;
import dev.slurmloom.syntax.LimitException;
import dev.slurmloom.syntax.Limits;
import dev.slurmloom.text.SourceText;
import dev.slurmloom.text.Span;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;

/** The devices and cables of one or more dumps. What two dumps both show counts once. */
public final class DumpedFabric {
  private record Socket(String switchId, int port) {}

  /** A port of a device. */
  public record Port(FabricDevice device, int number) {}

  private final Set<Port> unanswered = new LinkedHashSet<>();
  private final Map<String, FabricDevice> devices = new HashMap<>();
  private final Map<Socket, DumpedLink> cables = new HashMap<>();
  private final Set<String> cabled = new HashSet<>();
  private final Set<String> listed = new HashSet<>();
  private final Map<String, Integer> portCounts = new HashMap<>();
  private int switchCount;
  private int linksRead;
  private boolean lacksRecords;
  private String lastListed = "";

  /** The last device of each dump, which is where a dump that is cut short breaks off. */
  private final Set<String> lastOfDumps = new HashSet<>();

  private DumpedFabric() {}

  /**
   * Reads dumps, such as one for each plane.
   *
   * @throws InputException if one is broken, or shows no switch with a cable
   */
  public static DumpedFabric read(List<SourceText> dumps) {
    DumpedFabric fabric = new DumpedFabric();
    for (SourceText dump : dumps) {
      DumpFormat format =
          DumpFormat.of(dump)
              .orElseThrow(
                  () ->
                      new InputException(
                          dump.path() + ": not the output of ibnetdiscover or iblinkinfo"));
      int linksBefore = fabric.linksRead;
      format.read(dump, fabric);
      fabric.lastOfDumps.add(fabric.lastListed);
      if (fabric.linksRead == linksBefore) {
        throw new InputException(
            dump.span(0, 0),
            (fabric.switchCount == 0
                    ? "the dump shows no switch"
                    : "the dump shows no cable to any switch")
                + "; take it on a host whose port is up, and save all of it");
      }
    }
    return fabric;
  }

  public FabricDevice device(String id) {
    return Objects.requireNonNull(devices.get(id), id);
  }

  /** In order of GUID. */
  public List<FabricDevice> switches() {
    return sorted(FabricDevice::isSwitch);
  }

  /** By switch and port. */
  public List<DumpedLink> cables() {
    return cables.values().stream()
        .sorted(Comparator.comparing(DumpedLink::switchId).thenComparingInt(DumpedLink::port))
        .toList();
  }

  /** Adapters with no cable to a switch. */
  public List<FabricDevice> uncabled() {
    return sorted(device -> !device.isSwitch() && !cabled.contains(device.id()));
  }

  /** Switches that only appear at the far end of a cable, as in a dump that was cut short. */
  public List<FabricDevice> unlisted() {
    return sorted(device -> device.isSwitch() && !listed.contains(device.id()));
  }

  public boolean isCutShort() {
    return lacksRecords || !unlisted().isEmpty();
  }

  void lacksRecords() {
    lacksRecords = true;
  }

  /** Those with all their ports listed, which the last of a dump that is cut short may not be. */
  public List<FabricDevice> wholeSwitches() {
    Set<String> cut = isCutShort() ? lastOfDumps : Set.of();
    return sorted(
        device -> device.isSwitch() && listed.contains(device.id()) && !cut.contains(device.id()));
  }

  /** Ports that are not down, and whose peer no dump shows. */
  public List<Port> unanswered() {
    return unanswered.stream()
        .filter(port -> !cables.containsKey(new Socket(port.device().id(), port.number())))
        .toList();
  }

  /** 0 for a switch whose own ports no dump shows. */
  public int portCount(FabricDevice device) {
    return portCounts.getOrDefault(device.id(), 0);
  }

  void hasPort(FabricDevice device, int number) {
    if (device.isSwitch()) {
      portCounts.merge(device.id(), number, Math::max);
    }
  }

  void unanswered(FabricDevice device, int port) {
    unanswered.add(new Port(device, port));
  }

  /** Adds a device from its own record. */
  FabricDevice list(FabricDevice device, Span where) {
    listed.add(device.id());
    lastListed = device.id();
    return mention(device, where);
  }

  /** Adds a device that a link leads to. The first description of it stays. */
  FabricDevice mention(FabricDevice device, Span where) {
    FabricDevice known = devices.get(device.id());
    if (known != null && known.isSwitch() != device.isSwitch()) {
      throw new InputException(
          where, "GUID " + device.address() + " is both a switch and an adapter");
    }
    if (known != null && !known.description().isEmpty()) {
      return known;
    }
    if (known == null && device.isSwitch() && ++switchCount > Limits.SWITCHES) {
      throw new LimitException(where, "over the limit of 65,535 switches");
    }
    if (devices.size() - switchCount >= Hostlist.MAX_NAMES) {
      throw new LimitException(where, "over the limit of 1,000,000 adapters");
    }
    devices.put(device.id(), device);
    return device;
  }

  /** Adds a link, seen from either end. */
  void link(End one, End other, double gbps) {
    plug(one, other, gbps);
    plug(other, one, gbps);
  }

  private void plug(End near, End far, double gbps) {
    if (near.device().isSwitch()) {
      linksRead++;
      cabled.add(far.device().id());
      cables.putIfAbsent(
          new Socket(near.device().id(), near.port()),
          new DumpedLink(
              near.device().id(), near.port(), far.device().id(), far.port(), far.portId(), gbps));
    }
  }

  private List<FabricDevice> sorted(Predicate<FabricDevice> wanted) {
    return devices.values().stream()
        .filter(wanted)
        .sorted(Comparator.comparing(FabricDevice::id))
        .toList();
  }

  /** One end of a link. */
  record End(FabricDevice device, int port, String portId) {}
}
