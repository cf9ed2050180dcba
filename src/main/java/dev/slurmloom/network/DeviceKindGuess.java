package dev.slurmloom.network;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/**
 * Tells hosts from switches where no table does: by the names of their ports, by their own names,
 * by the kind of devices that differ only in their numbers, and last by the shape of the network.
 */
public final class DeviceKindGuess {
  private static final Predicate<String> HOST_PORT =
      words(
          "(?:mlx\\d|hca|hfi|ibp|ib"
              + " ?port|en[opsx]\\d|enx|ipmi|bmc|ilo|idrac|nic|hsn|rail\\d|ocp|lom"
              + "|pci).*|ib\\d+|p\\d+p\\d+");
  private static final Predicate<String> SWITCH_PORT =
      words(
          "(?:swp|sw\\d+p|ethernet"
              + " ?\\d+/|[gxe][et]-\\d|blade|(?:eth?|ib|gi|te|fo|hu|twe)[a-z]*\\d+/).*");
  private static final Predicate<String> SWITCH_NAME =
      words(
          ".*(?:leaf|spine|switch|sw[-_]?\\d|(?<![a-z])(?:sw|tor|core|agg|rtr|router)(?![a-z])).*");
  private static final Predicate<String> HOST_NAME =
      words(
          ".*(?:node|server|host|compute|login|(?<![a-z])(?:cn|gpu|srv|dgx|nid|oss|mds)(?![a-z])).*");

  /** Linux names a host's ports so, and also the management port of a switch. */
  private static final Predicate<String> PLAIN_PORT =
      Pattern.compile("(?:eth|em)\\d+").asMatchPredicate();

  private static final Predicate<String> FRONT_PORT =
      Pattern.compile("Ethernet\\d+").asMatchPredicate();
  private static final Pattern DIGITS = Pattern.compile("\\d+");
  private static final int MOST_HOST_CABLES = 20;

  private final Map<String, DeviceKind> kinds = new HashMap<>();
  private final Map<String, List<Cable>> undecided = new LinkedHashMap<>();
  private final Map<String, List<String>> peers = new HashMap<>();
  private final Map<String, Map<String, Set<String>>> peersByNetwork = new HashMap<>();

  private DeviceKindGuess() {}

  private static Predicate<String> words(String pattern) {
    Pattern compiled = Pattern.compile(pattern, Pattern.CASE_INSENSITIVE);
    return text -> text.length() < 300 && compiled.matcher(text).matches();
  }

  /** The kind of each device of some cables. Those in {@code known} keep theirs. */
  static Map<String, DeviceKind> of(
      List<Cable> cables, Function<String, Optional<DeviceKind>> known) {
    DeviceKindGuess guess = new DeviceKindGuess();
    for (Cable cable : cables) {
      guess.meet(cable.a().device(), cable, known);
      guess.meet(cable.b().device(), cable, known);
    }
    guess.settle(
        device ->
            byNames(
                device,
                guess.undecided.getOrDefault(device, List.of()).stream()
                    .map(cable -> cable.at(device).port())
                    .toList()));
    if (!guess.undecided.isEmpty()) {
      guess.findPeers(cables);
      guess.settleByNumberedAlike();
      guess.settleByShape();
    }
    return guess.kinds;
  }

  /** Empty if neither the device's name nor its ports' names tell. */
  public static Optional<DeviceKind> byNames(String device, Collection<String> ports) {
    if (ports.stream().anyMatch(SWITCH_PORT)) {
      return Optional.of(DeviceKind.SWITCH);
    }
    if (ports.stream().anyMatch(HOST_PORT)) {
      return Optional.of(DeviceKind.HOST);
    }
    boolean namesHost = HOST_NAME.test(device);
    if (SWITCH_NAME.test(device)
        ? !namesHost || ports.size() > 2
        : !namesHost && ports.stream().anyMatch(FRONT_PORT)) {
      return Optional.of(DeviceKind.SWITCH);
    }
    return Optional.of(DeviceKind.HOST)
        .filter(_ -> ports.size() <= MOST_HOST_CABLES)
        .filter(_ -> namesHost || (!ports.isEmpty() && ports.stream().allMatch(PLAIN_PORT)));
  }

  private void meet(String device, Cable cable, Function<String, Optional<DeviceKind>> known) {
    if (!kinds.containsKey(device) && !undecided.containsKey(device)) {
      known.apply(device).ifPresent(kind -> kinds.put(device, kind));
    }
    if (!kinds.containsKey(device)) {
      undecided.computeIfAbsent(device, _ -> new ArrayList<>()).add(cable);
    }
  }

  /** Decides all at once, so that the order of the rows makes no difference. */
  private void settle(Function<String, Optional<DeviceKind>> step) {
    Map<String, DeviceKind> found = new HashMap<>();
    undecided
        .keySet()
        .forEach(device -> step.apply(device).ifPresent(kind -> found.put(device, kind)));
    kinds.putAll(found);
    undecided.keySet().removeAll(found.keySet());
  }

  /** n7 is what n1 and n2 are, unless a host is cabled to it. */
  private void settleByNumberedAlike() {
    Map<String, Set<DeviceKind>> byStem = new HashMap<>();
    kinds.forEach(
        (device, kind) -> byStem.computeIfAbsent(stem(device), _ -> new HashSet<>()).add(kind));
    settle(
        device ->
            Optional.ofNullable(byStem.get(stem(device)))
                .filter(found -> found.size() == 1 && !servesHost(device))
                .map(found -> found.iterator().next()));
  }

  private static String stem(String device) {
    return DIGITS.matcher(device).replaceAll("#");
  }

  private void findPeers(List<Cable> cables) {
    for (Cable cable : cables) {
      for (String device : List.of(cable.a().device(), cable.b().device())) {
        String peer = cable.peerOf(device);
        peers.computeIfAbsent(device, _ -> new ArrayList<>()).add(peer);
        peersByNetwork
            .computeIfAbsent(device, _ -> new HashMap<>())
            .computeIfAbsent(cable.network(), _ -> new HashSet<>())
            .add(peer);
      }
    }
  }

  private boolean servesHost(String device) {
    return peersOf(device).stream().anyMatch(this::isHost);
  }

  private void settleByShape() {
    settle(device -> Optional.of(DeviceKind.SWITCH).filter(_ -> servesHost(device)));
    settle(device -> Optional.of(DeviceKind.HOST).filter(_ -> hangsFromOne(device)));
    settleLikeMostHosts();
    settle(device -> Optional.of(DeviceKind.SWITCH).filter(_ -> !isSmall(device)));
    Map<String, Long> usual = new HashMap<>();
    settle(
        device ->
            Optional.of(
                peersOf(device).stream()
                        .allMatch(
                            peer -> reach(device) > usual.computeIfAbsent(peer, this::usualReach))
                    ? DeviceKind.SWITCH
                    : DeviceKind.HOST));
  }

  /** Where most of n1 to n9 are hosts, the one with a second leaf is no way between the two. */
  private void settleLikeMostHosts() {
    Map<String, Integer> lead = new HashMap<>();
    Set<String> ofSwitches = new HashSet<>();
    for (String device : peers.keySet()) {
      lead.merge(stem(device), isHost(device) ? 1 : -1, Integer::sum);
      if (kinds.get(device) == DeviceKind.SWITCH || (!isHost(device) && servesHost(device))) {
        ofSwitches.add(stem(device));
      }
    }
    settle(
        device ->
            Optional.of(DeviceKind.HOST)
                .filter(_ -> lead.getOrDefault(stem(device), 0) > 0)
                .filter(_ -> !ofSwitches.contains(stem(device))));
  }

  private boolean isHost(String device) {
    return kinds.get(device) == DeviceKind.HOST;
  }

  private List<String> peersOf(String device) {
    return peers.getOrDefault(device, List.of());
  }

  /** To how many devices it is cabled on one network, so that a management cable adds none. */
  private long reach(String device) {
    return peersByNetwork.getOrDefault(device, Map.of()).values().stream()
        .mapToLong(Set::size)
        .max()
        .orElse(0);
  }

  private boolean hangsFromOne(String device) {
    List<String> own = peersOf(device);
    return own.size() <= 1
        || (Set.copyOf(own).size() == 1 && peersOf(own.getFirst()).size() > own.size());
  }

  private boolean isSmall(String device) {
    int own = peersOf(device).size();
    return own < MOST_HOST_CABLES
        && peersOf(device).stream().allMatch(peer -> !isHost(peer) && peersOf(peer).size() > own);
  }

  /** The median reach of a switch's possible hosts. A small spine among them reaches further. */
  private long usualReach(String device) {
    long[] reaches =
        peersOf(device).stream()
            .distinct()
            .filter(peer -> isHost(peer) || undecided.containsKey(peer))
            .mapToLong(this::reach)
            .sorted()
            .toArray();
    return reaches.length == 0 ? 0 : reaches[(reaches.length - 1) / 2];
  }
}
