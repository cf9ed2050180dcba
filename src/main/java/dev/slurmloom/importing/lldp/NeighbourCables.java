package dev.slurmloom.importing.lldp;

import dev.slurmloom.importing.cables.DeviceSpellings;
import dev.slurmloom.importing.cables.FoundCables;
import dev.slurmloom.importing.cables.PtmGraph;
import dev.slurmloom.network.Cable;
import dev.slurmloom.network.CableEnd;
import dev.slurmloom.network.DeviceKind;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Makes one cable of what its two ends report. Each end knows the name of its own port best, and
 * may be all that names the device.
 */
final class NeighbourCables {
  private static final String NETWORK = PtmGraph.NETWORK;

  /** One end's report. The far device is empty if it has no name. */
  private record Sighting(CableEnd near, String far, Neighbour heard) {}

  private record Way(String from, String to) {}

  private final FoundCables found;
  private final List<Sighting> sightings = new ArrayList<>();
  private final Map<Sighting, Sighting> partners = new HashMap<>();

  NeighbourCables(Map<String, List<Neighbour>> heard, FoundCables found) {
    this.found = found;
    List<Neighbour> named =
        heard.values().stream().flatMap(List::stream).filter(each -> !each.isNameless()).toList();
    UnaryOperator<String> names =
        DeviceSpellings.of(
            Stream.concat(heard.keySet().stream(), named.stream().map(each -> each.name)).toList(),
            found.options().keepDomain(),
            found.hosts());
    Map<String, String> byChassis = new HashMap<>();
    named.forEach(each -> byChassis.putIfAbsent(each.chassisKey(), each.name));
    byChassis.remove("");
    Set<List<Object>> seen = new HashSet<>();
    heard.forEach(
        (device, neighbours) -> {
          for (Neighbour each : neighbours) {
            CableEnd near = new CableEnd(names.apply(device), each.localPort);
            String far =
                names.apply(
                    each.isNameless() ? byChassis.getOrDefault(each.chassisKey(), "") : each.name);
            // A neighbour that speaks CDP as well is listed twice.
            if (seen.add(
                List.of(near, far.isEmpty() ? each.chassisKey() : far, each.ports().getFirst()))) {
              sightings.add(new Sighting(near, far, each));
            }
          }
        });
  }

  void addCables() {
    found.network(NETWORK, "Ethernet");
    found.mayHoldManagement(NETWORK);
    pairByPorts();
    pairTheRest();
    for (Sighting sighting : sightings) {
      Neighbour heard = sighting.heard;
      Sighting partner = partners.get(sighting);
      String far = partner == null ? sighting.far : partner.near.device();
      if (far.isEmpty() && heard.chassisKey().isEmpty()) {
        found.note(
            heard.where, "neighbours that have neither a name nor a chassis id are left out");
        continue;
      }
      if (far.isEmpty()) {
        found.note(
            heard.where, "neighbours with no name of their own are named for their chassis id");
        far = "chassis-" + heard.chassisKey();
      }
      found.asked(sighting.near.device());
      if (heard.seenBySwitch) {
        found.state(sighting.near.device(), DeviceKind.SWITCH);
      }
      if (heard.forwards) {
        found.suggest(far, DeviceKind.SWITCH);
      }
      CableEnd end = partner == null ? new CableEnd(far, heard.ports().getFirst()) : partner.near;
      found.add(Cable.between(NETWORK, sighting.near, end, 0), heard.where);
    }
  }

  private void pairByPorts() {
    Map<CableEnd, List<Sighting>> byEnd =
        sightings.stream().collect(Collectors.groupingBy(Sighting::near));
    for (Sighting sighting : sightings) {
      sighting.heard.ports().stream()
          .flatMap(port -> byEnd.getOrDefault(new CableEnd(sighting.far, port), List.of()).stream())
          .filter(other -> !partners.containsKey(other) && !partners.containsKey(sighting))
          .filter(other -> other.far.isEmpty() || other.far.equals(sighting.near.device()))
          .findFirst()
          .ifPresent(other -> pair(sighting, other));
    }
  }

  /** Two devices may both name their ports to each other by a number or an address. */
  private void pairTheRest() {
    Map<Way, List<Sighting>> left =
        sightings.stream()
            .filter(each -> !partners.containsKey(each) && !each.far.isEmpty())
            .collect(Collectors.groupingBy(each -> new Way(each.near.device(), each.far)));
    left.forEach(
        (way, there) -> {
          List<Sighting> back = left.getOrDefault(new Way(way.to, way.from), List.of());
          for (int at = 0;
              way.from.compareTo(way.to) < 0 && at < Math.min(there.size(), back.size());
              at++) {
            pair(there.get(at), back.get(at));
            if (there.size() + back.size() > 2) {
              found.note(
                  there.get(at).heard.where,
                  "neither end of these cables names the other's port, so they are paired in their"
                      + " order");
            }
          }
        });
  }

  private void pair(Sighting one, Sighting other) {
    partners.put(one, other);
    partners.put(other, one);
  }
}
