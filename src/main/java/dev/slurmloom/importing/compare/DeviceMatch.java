package dev.slurmloom.importing.compare;

import dev.slurmloom.hostlist.NaturalOrder;
import dev.slurmloom.importing.cables.ImportedCables;
import dev.slurmloom.importing.compare.CabledPorts.Link;
import dev.slurmloom.network.Cabling;
import dev.slurmloom.network.Device;
import java.util.ArrayList;
import java.util.Collection;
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
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * Which planned device each device of a dump is: by GUID, then by name, and a switch then by what
 * it is cabled to. A host that gives another name than the plan's is another host.
 */
final class DeviceMatch {
  /** What speaks for one switch of the dump being one planned switch. */
  private static final class Evidence {
    int neighbours;
    int score;
  }

  private final CabledPorts planned;
  private final CabledPorts found;
  private final Map<String, String> matched = new LinkedHashMap<>();
  private final Set<String> taken = new HashSet<>();
  private final Map<String, Map<String, Evidence>> evidence = new LinkedHashMap<>();
  private final Map<String, Integer> knownNeighbours = new HashMap<>();
  private final Map<String, Integer> strangers = new HashMap<>();
  private final Map<String, Map<String, String>> farPorts = new HashMap<>();
  private final List<String> byCables = new ArrayList<>();
  private final List<List<String>> alike = new ArrayList<>();

  DeviceMatch(Cabling plan, CabledPorts planned, ImportedCables dump, CabledPorts found) {
    this.planned = planned;
    this.found = found;
    matchIdentities(plan, dump.cabling());
    matched.keySet().forEach(this::vouchForNeighbours);
    for (String device : found.devices()) {
      if (!found.isSwitch(device)
          && !matched.containsKey(device)
          && !dump.coverage().nameless().contains(device)) {
        found.of(device).forEach(link -> strangers.merge(link.far().device(), 1, Integer::sum));
      }
    }
    if (matched.isEmpty() && strangers.isEmpty()) {
      // Nothing has matched, as when no host is on yet, so any switch could be any other.
      for (String device : switchesOf(found)) {
        switchesOf(planned).forEach(candidate -> evidence(device, candidate));
      }
    }
    boolean more = true;
    while (more) {
      more = matchByCables();
    }
  }

  Optional<String> planned(String foundDevice) {
    return Optional.ofNullable(matched.get(foundDevice));
  }

  boolean isFound(String plannedDevice) {
    return taken.contains(plannedDevice);
  }

  /** The planned switches that neither a GUID nor a name gave away. */
  List<String> byCables() {
    return byCables;
  }

  /** Sets of planned switches that nothing tells apart, and that were matched in order. */
  List<List<String>> alike() {
    return alike;
  }

  private void matchIdentities(Cabling plan, Cabling dump) {
    Map<String, String> byGuid = unique(name -> guid(plan, name));
    Map<String, String> byLooseName = unique(DeviceMatch::loose);
    Map<String, String> named = new LinkedHashMap<>();
    for (String device : found.devices()) {
      String sameGuid = byGuid.get(guid(dump, device));
      String sameName = planned.of(device).isEmpty() ? byLooseName.get(loose(device)) : device;
      if (sameName != null && (sameGuid == null || !planned.isSwitch(sameName))) {
        named.put(device, sameName);
      } else if (sameGuid != null && (sameName == null || sameName.equals(sameGuid))) {
        // Where GUID and name disagree, the cables decide.
        match(device, sameGuid);
      }
    }
    named.forEach(
        (device, name) -> {
          if (!planned.isSwitch(name) || !taken.contains(name)) {
            match(device, name);
          }
        });
  }

  private Map<String, String> unique(Function<String, String> key) {
    return planned.devices().stream().collect(Collectors.groupingBy(key)).entrySet().stream()
        .filter(same -> !same.getKey().isEmpty() && same.getValue().size() == 1)
        .collect(Collectors.toMap(Map.Entry::getKey, same -> same.getValue().getFirst()));
  }

  private static String guid(Cabling cabling, String device) {
    String written = cabling.device(device).map(Device::guid).orElse("");
    return written.toLowerCase(Locale.ROOT).replace(":", "").replaceFirst("^(0x)?0*", "");
  }

  /** Without case and domain. An address has dots too. */
  private static String loose(String name) {
    return name.toLowerCase(Locale.ROOT).replaceFirst("\\.[a-z].*", "");
  }

  private void match(String device, String plannedDevice) {
    matched.put(device, plannedDevice);
    taken.add(plannedDevice);
  }

  private void vouchForNeighbours(String device) {
    Map<String, List<Link>> candidates = null;
    for (Link link : found.of(device)) {
      String neighbour = link.far().device();
      if (!found.isSwitch(neighbour) || matched.containsKey(neighbour)) {
        continue;
      }
      if (candidates == null) {
        candidates =
            planned.of(Objects.requireNonNull(matched.get(device))).stream()
                .filter(own -> planned.isSwitch(own.far().device()))
                .filter(own -> !taken.contains(own.far().device()))
                .collect(Collectors.groupingBy(own -> own.far().device()));
      }
      knownNeighbours.merge(neighbour, 1, Integer::sum);
      candidates.forEach(
          (candidate, cables) -> {
            Evidence speaking = evidence(neighbour, candidate);
            speaking.neighbours++;
            speaking.score +=
                1
                    + cables.stream()
                        .mapToInt(
                            own -> same(own.key(), link.key()) + same(own.farKey(), link.farKey()))
                        .max()
                        .orElse(0);
          });
    }
  }

  private static int same(String key, String other) {
    return !key.isEmpty() && key.equals(other) ? 1 : 0;
  }

  /**
   * A new score starts at the number of cables that join the same two port numbers on both
   * switches.
   */
  private Evidence evidence(String device, String candidate) {
    return evidence
        .computeIfAbsent(device, _ -> new HashMap<>())
        .computeIfAbsent(
            candidate,
            _ -> {
              Map<String, String> far = farPorts.computeIfAbsent(candidate, this::farPortsOf);
              Evidence first = new Evidence();
              for (Link link : found.of(device)) {
                if (found.isSwitch(link.far().device())) {
                  first.score += same(link.farKey(), far.getOrDefault(link.key(), ""));
                }
              }
              return first;
            });
  }

  private Map<String, String> farPortsOf(String plannedSwitch) {
    return planned.of(plannedSwitch).stream()
        .filter(link -> !link.key().isEmpty() && planned.isSwitch(link.far().device()))
        .collect(Collectors.toMap(Link::key, Link::farKey, (first, _) -> first));
  }

  /** Takes every pair that is each other's best, or failing that, the smallest tie. */
  private boolean matchByCables() {
    evidence.keySet().removeIf(matched::containsKey);
    Map<String, Integer> bestOfPlanned = new HashMap<>();
    evidence.forEach(
        (device, candidates) -> {
          candidates.keySet().removeIf(taken::contains);
          candidates.forEach(
              (name, each) -> bestOfPlanned.merge(name, score(device, each), Math::max));
        });
    Map<List<String>, List<String>> claims = new LinkedHashMap<>();
    evidence.forEach(
        (device, candidates) -> {
          int best =
              candidates.values().stream().mapToInt(each -> score(device, each)).max().orElse(0);
          List<String> wanted =
              candidates.entrySet().stream()
                  .filter(each -> best > 0 && score(device, each.getValue()) == best)
                  .map(Map.Entry::getKey)
                  .filter(name -> bestOfPlanned.getOrDefault(name, 0) == best)
                  .sorted(NaturalOrder::compare)
                  .toList();
          if (!wanted.isEmpty()) {
            claims.computeIfAbsent(wanted, _ -> new ArrayList<>()).add(device);
          }
        });
    List<List<String>> chosen =
        claims.entrySet().stream()
            .filter(claim -> claim.getKey().size() == 1 && claim.getValue().size() == 1)
            .map(Map.Entry::getKey)
            .toList();
    if (chosen.isEmpty()) {
      chosen = claims.keySet().stream().min(Comparator.comparingInt(List::size)).stream().toList();
      alike.addAll(chosen);
    }
    List<String> fresh = new ArrayList<>();
    for (List<String> names : chosen) {
      List<String> devices = Objects.requireNonNull(claims.get(names));
      for (int at = 0; at < Math.min(names.size(), devices.size()); at++) {
        match(devices.get(at), names.get(at));
        byCables.add(names.get(at));
        fresh.add(devices.get(at));
      }
    }
    fresh.forEach(this::vouchForNeighbours);
    return !fresh.isEmpty();
  }

  /**
   * 0 unless the candidate shares half of the switch's matched neighbours. Hosts that the plan
   * lacks count a little against it, or one host in common would make another cluster's switch
   * ours.
   */
  private int score(String device, Evidence speaking) {
    int known = knownNeighbours.getOrDefault(device, 0);
    boolean isEnough =
        known == 0
            ? 4 * speaking.score >= found.of(device).size()
            : 2 * speaking.neighbours >= known + strangers.getOrDefault(device, 0) / 4;
    return isEnough ? speaking.score : 0;
  }

  private static Collection<String> switchesOf(CabledPorts ports) {
    return ports.devices().stream().filter(ports::isSwitch).toList();
  }
}
