package dev.slurmloom.importing.merge;

import dev.slurmloom.edit.cables.CablingChange;
import dev.slurmloom.importing.cables.CableCoverage;
import dev.slurmloom.importing.merge.ArrivingNetwork.Arrival;
import dev.slurmloom.network.Cable;
import dev.slurmloom.network.CableEnd;
import dev.slurmloom.network.Device;
import dev.slurmloom.network.Network;
import dev.slurmloom.network.PortLabels;
import dev.slurmloom.text.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Takes one imported network into a design. Unless it is to replace, it only adds cables whose
 * ports are free, so that a miswiring or a node that is off cannot change the plan.
 */
public final class CableMerge {
  private final CablingChange change;
  private final ArrivingNetwork arriving;
  private final Set<Cable> unseen;
  private final Map<CableEnd, Cable> plugged = new HashMap<>();
  private final List<Cable> added = new ArrayList<>();
  private final List<Cable> refused = new ArrayList<>();
  private final List<Cable> removed = new ArrayList<>();
  private int moved;
  private int named;
  private int elsewhere;

  /**
   * @param coverage says of which cables the import could know
   */
  public CableMerge(
      CablingChange change, ArrivingNetwork arriving, CableCoverage coverage, boolean replace) {
    this.change = change;
    this.arriving = arriving;
    this.unseen =
        new LinkedHashSet<>(
            change.cabling().network(arriving.name()).map(Network::cables).orElse(List.of()));
    for (Cable cable : change.cabling().cables()) {
      ends(cable)
          .filter(end -> !end.port().isEmpty())
          .forEach(end -> plugged.putIfAbsent(end, cable));
    }
    List<Arrival> fresh = nameStandIns(withoutThoseInPlace());
    if (replace) {
      fresh = move(move(fresh, Cable::a), Cable::b);
      removeUnseen(coverage);
    }
    Set<String> unsettled =
        unseen.stream().flatMap(CableMerge::ends).map(CableEnd::device).collect(Collectors.toSet());
    for (Arrival arrival : fresh) {
      Cable cable = arrival.whole();
      Cable held = plugged.get(cable.a());
      if (held != null && isOfAnotherNetwork(cable.a()) && ends(held).anyMatch(cable.b()::equals)) {
        elsewhere++;
        continue;
      }
      // A port with no name may be the very one whose cable was not found.
      boolean isFree =
          ends(arrival.whole()).noneMatch(plugged::containsKey)
              && ends(arrival.told())
                  .noneMatch(
                      end ->
                          end.port().isEmpty()
                              && unsettled.contains(end.device())
                              && isHost(end.device()));
      (isFree ? added : refused).add(arrival.whole());
    }
    added.forEach(change::add);
  }

  private static Stream<CableEnd> ends(Cable cable) {
    return Stream.of(cable.a(), cable.b());
  }

  private boolean isHost(String device) {
    return change.cabling().device(device).filter(Device::isSwitch).isEmpty();
  }

  /** Those with both ports are matched first, so that one without takes no other's place. */
  private List<Arrival> withoutThoseInPlace() {
    Map<Set<String>, List<Cable>> between =
        unseen.stream().collect(Collectors.groupingBy(CableMerge::devicesOf));
    Predicate<Arrival> isExact =
        arrival -> {
          Cable held = plugged.get(arrival.told().b());
          return held != null
              && (arrival.isNameless()
                  ? ends(held).anyMatch(end -> isHost(end.device()))
                  : ends(held).anyMatch(arrival.told().a()::equals))
              && unseen.remove(held);
        };
    Predicate<Arrival> isAlike =
        arrival -> {
          Cable cable = arrival.told();
          List<Cable> held = between.getOrDefault(devicesOf(cable), new ArrayList<>());
          for (Iterator<Cable> each = held.iterator(); each.hasNext(); ) {
            Cable other = each.next();
            if (!unseen.contains(other)) {
              each.remove();
            } else if (ends(cable).allMatch(end -> mayBeOne(end, other.at(end.device())))) {
              return unseen.remove(other);
            }
          }
          return false;
        };
    return arriving.cables().stream().filter(isExact.negate()).toList().stream()
        .filter(isAlike.negate())
        .toList();
  }

  /** A host takes the place of the nameless adapter that an earlier import found in its port. */
  private List<Arrival> nameStandIns(List<Arrival> fresh) {
    List<Arrival> rest = new ArrayList<>();
    for (Arrival arrival : fresh) {
      Cable cable = arrival.whole();
      Cable held = plugged.get(cable.b());
      if (held != null
          && Device.isStandIn(held.a().device())
          && !plugged.containsKey(cable.a())
          && unseen.remove(held)) {
        if (change.cabling().cablesOf(held.a().device()).size() == 1) {
          change.removeDevice(held.a().device());
        }
        change.replace(held, held.withEnds(cable.a(), held.b()));
        named++;
      } else {
        rest.add(arrival);
      }
    }
    return rest;
  }

  private static Set<String> devicesOf(Cable cable) {
    return ends(cable).map(CableEnd::device).collect(Collectors.toSet());
  }

  private static boolean mayBeOne(CableEnd one, CableEnd other) {
    return one.port().isEmpty()
        || other.port().isEmpty()
        || PortLabels.key(one.port()).equals(PortLabels.key(other.port()));
  }

  /** A cable that has kept one end keeps its row, and so its label. Returns the others. */
  private List<Arrival> move(List<Arrival> fresh, Function<Cable, CableEnd> side) {
    List<Arrival> rest = new ArrayList<>();
    for (Arrival arrival : fresh) {
      Cable cable = arrival.whole();
      // The host's end comes first, as a label goes with the host.
      Cable turned =
          isHost(cable.b().device()) && !isHost(cable.a().device())
              ? cable.withEnds(cable.b(), cable.a())
              : cable;
      CableEnd stays = side.apply(turned);
      CableEnd other = cable.awayFrom(stays.device());
      Cable held = plugged.get(stays);
      if (held != null && unseen.contains(held) && !isOfAnotherNetwork(other)) {
        unseen.remove(held);
        change.replace(
            held,
            held.a().equals(stays) ? held.withEnds(stays, other) : held.withEnds(other, stays));
        plugged.remove(held.a().equals(stays) ? held.b() : held.a(), held);
        moved++;
      } else {
        rest.add(arrival);
      }
    }
    return rest;
  }

  private boolean isOfAnotherNetwork(CableEnd end) {
    Cable held = plugged.get(end);
    return held != null && !held.network().equals(arriving.name());
  }

  /** Of a cable that no device at its ends was asked about, the import knows nothing. */
  private void removeUnseen(CableCoverage coverage) {
    Set<String> asked =
        coverage.asked().stream()
            .map(arriving.devices()::get)
            .filter(Objects::nonNull)
            .map(Device::name)
            .collect(Collectors.toSet());
    boolean isWhole =
        coverage.isList()
            || (!coverage.isCutShort()
                && arriving.devices().values().stream()
                    .filter(Device::isSwitch)
                    .allMatch(device -> asked.contains(device.name()) && !device.guid().isEmpty()));
    for (Cable cable : arriving.isKnown() ? List.copyOf(unseen) : List.<Cable>of()) {
      if (isWhole || ends(cable).anyMatch(end -> asked.contains(end.device()))) {
        unseen.remove(cable);
        removed.add(cable);
        change.remove(cable);
        ends(cable).forEach(end -> plugged.remove(end, cable));
      }
    }
  }

  /** The devices of the import that the design now has cables of, or had before. */
  public List<Device> devices() {
    Set<String> left =
        refused.stream()
            .flatMap(CableMerge::ends)
            .map(CableEnd::device)
            .collect(Collectors.toCollection(HashSet::new));
    arriving.cables().stream()
        .filter(Arrival::isNameless)
        .forEach(arrival -> left.add(arrival.whole().a().device()));
    added.stream().flatMap(CableMerge::ends).map(CableEnd::device).forEach(left::remove);
    return arriving.devices().values().stream()
        .filter(
            device ->
                !left.contains(device.name()) || change.cabling().device(device.name()).isPresent())
        .toList();
  }

  /** Such as "network ib: 12 cables added". */
  public String summary() {
    List<String> parts = new ArrayList<>(List.of(Words.count(added.size(), "cable") + " added"));
    if (named > 0) {
      parts.add(Words.count(named, "adapter") + " named");
    }
    if (moved > 0) {
      parts.add(Words.number(moved) + " moved");
    }
    if (!removed.isEmpty()) {
      parts.add(Words.number(removed.size()) + " removed");
    }
    return "network " + arriving.name() + ": " + String.join(", ", parts);
  }

  /** On what was left as the design has it. */
  public List<String> notices(boolean replace) {
    List<String> notices = new ArrayList<>();
    if (!refused.isEmpty()) {
      notices.add(
          "%s left out, as the design has another in one of the ports: %s.%s"
              .formatted(
                  Words.count(refused.size(), "cable"),
                  Words.some(refused),
                  replace ? "" : " Replacing the cables (--replace) takes them in."));
    }
    if (elsewhere > 0) {
      notices.add(
          "The design has "
              + Words.count(elsewhere, "cable")
              + " of the import in another network already.");
    }
    if (!unseen.isEmpty()) {
      notices.add(
          "%s of network %s that the import does not show %s kept: %s."
              .formatted(
                  Words.count(unseen.size(), "cable"),
                  arriving.name(),
                  unseen.size() == 1 ? "is" : "are",
                  Words.some(unseen)));
    }
    return notices;
  }
}
