package dev.slurmloom.importing.compare;

import dev.slurmloom.hostlist.NaturalOrder;
import dev.slurmloom.importing.compare.CabledPorts.Link;
import dev.slurmloom.network.Cable;
import dev.slurmloom.network.CableEnd;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** Puts the plan's names on the ends of a dump's cables. A port that cannot be told is empty. */
final class PlannedNames {
  private static final Pattern NUMBERS = Pattern.compile("[\\d/]+");
  private static final Pattern NUMBER = Pattern.compile("\\d+");
  private static final Pattern IN_CAGE = Pattern.compile("\\d+/[12]");
  private static final int MOST_CAGES = 72;
  private static final int FEWEST_VOTES = 3;

  private final CabledPorts planned;
  private final CabledPorts found;

  private final Map<CableEnd, CableEnd> ends = new HashMap<>();
  private final SortedMap<String, String> learnt = new TreeMap<>(NaturalOrder::compare);

  PlannedNames(CabledPorts planned, CabledPorts found, DeviceMatch devices) {
    this.planned = planned;
    this.found = found;
    Map<String, String> hosts = new HashMap<>();
    for (String device : found.devices()) {
      Optional<String> name = devices.planned(device);
      if (name.filter(planned::isSwitch).isPresent()) {
        nameSwitchPorts(device, name.get());
      } else {
        name.ifPresent(host -> hosts.put(device, host));
      }
    }
    Map<String, String> usual = usualPorts(hosts);
    hosts.forEach((device, host) -> nameAdapters(device, host, usual));
  }

  Cable of(Cable cable) {
    return cable.withEnds(of(cable.a()), of(cable.b()));
  }

  /** The dump's names for adapters that were taken for others by where they are cabled. */
  SortedMap<String, String> learnt() {
    return learnt;
  }

  private CableEnd of(CableEnd end) {
    return ends.getOrDefault(end, end);
  }

  private void nameSwitchPorts(String device, String name) {
    Set<String> written = new HashSet<>();
    Map<String, String> byKey = new HashMap<>();
    for (Link link : planned.of(name)) {
      written.add(link.own().port());
      byKey.put(link.key(), link.own().port());
    }
    byKey.remove("");
    boolean isComparable =
        byKey.isEmpty()
            || byKey.keySet().stream().anyMatch(NUMBER.asMatchPredicate())
            || found.of(device).stream().anyMatch(link -> byKey.containsKey(link.key()));
    if (!written.isEmpty() && written.stream().allMatch(IN_CAGE.asMatchPredicate())) {
      // A port that the plan leaves free is also looked for by its label.
      for (int part = 1; part <= 2; part++) {
        for (int cage = 1; cage <= MOST_CAGES; cage++) {
          String label = cage + "/" + part;
          byKey.putIfAbsent(planned.key(new CableEnd(name, label)), label);
        }
      }
    }
    for (Link link : found.of(device)) {
      String own = link.own().port();
      // Two names can have one key, as ge-0/0/1 and xe-0/0/1 do.
      String label = written.contains(own) ? own : byKey.getOrDefault(link.key(), own);
      ends.put(link.own(), new CableEnd(name, isComparable && !link.key().isEmpty() ? label : ""));
    }
  }

  /** For each foreign name of an adapter, the planned port that it is cabled as on most hosts. */
  private Map<String, String> usualPorts(Map<String, String> hosts) {
    Map<String, Map<String, Integer>> votes = new HashMap<>();
    hosts.forEach(
        (device, host) -> {
          for (Link link : found.of(device)) {
            if (isForeign(link, planned.of(host))) {
              CableEnd far = of(link.far());
              planned.of(host).stream()
                  .filter(own -> own.far().equals(far))
                  .forEach(
                      own ->
                          votes
                              .computeIfAbsent(link.own().port(), _ -> new TreeMap<>())
                              .merge(own.own().port(), 1, Integer::sum));
            }
          }
        });
    Map<String, String> usual = new HashMap<>();
    votes.forEach(
        (label, ports) -> {
          Map.Entry<String, Integer> most =
              Collections.max(ports.entrySet(), Map.Entry.comparingByValue());
          int all = ports.values().stream().mapToInt(Integer::intValue).sum();
          if (most.getValue() >= FEWEST_VOTES && 2 * most.getValue() > all) {
            usual.put(label, most.getKey());
          }
        });
    return usual;
  }

  private void nameAdapters(String device, String host, Map<String, String> usual) {
    List<Link> own = planned.of(host);
    for (Link link : found.of(device)) {
      String label = link.own().port();
      Optional<String> sameKey =
          own.stream()
              .filter(each -> !link.key().isEmpty() && each.key().equals(link.key()))
              .map(each -> each.own().port())
              .findFirst();
      String port = link.key().isEmpty() ? "" : sameKey.orElse(label);
      if (isForeign(link, own)) {
        Optional<String> cabledAs =
            Optional.ofNullable(usual.get(label))
                .filter(name -> own.stream().anyMatch(each -> each.own().port().equals(name)));
        // A bare number is that of the port on an adapter which gives no name.
        port = cabledAs.or(() -> sameKey.filter(_ -> !NUMBER.matcher(label).matches())).orElse("");
        if (cabledAs.isPresent() && !cabledAs.equals(sameKey) && !port.isEmpty()) {
          learnt.put(label, port);
        }
      }
      ends.put(link.own(), new CableEnd(host, port));
    }
  }

  /** Whether the dump names this adapter in another way than the plan does: HCA-1 for mlx5_0. */
  private static boolean isForeign(Link link, List<Link> plannedOfHost) {
    String stem = stem(link.own().port());
    return !link.key().isEmpty()
        && plannedOfHost.stream().noneMatch(own -> stem(own.own().port()).equals(stem));
  }

  private static String stem(String port) {
    return NUMBERS.matcher(port.toLowerCase(Locale.ROOT)).replaceAll("");
  }
}
