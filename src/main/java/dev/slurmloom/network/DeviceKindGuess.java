package dev.slurmloom.network;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;

/** Tells hosts from switches where no table does: by their ports' names, and then by the shape. */
final class DeviceKindGuess {
  private static final Pattern HOST_PORT =
      Pattern.compile(
          "(?i)(?:mlx\\d|hca|hfi|ibp|ib\\d|en[opsx]|bond|ipmi|bmc|ilo|idrac|nic|hsn).*");
  private static final Pattern SWITCH_PORT =
      Pattern.compile("(?i)(?:swp|ethernet|[gxe][et]-|(?:gi|te|fo|hu)[a-z]*\\d+/).*");
  private static final Pattern SWITCH_NAME =
      Pattern.compile("(?i).*(?:leaf|spine|switch|(?<![a-z])(?:sw|tor|core)(?![a-z])).*");
  private static final int MOST_HOST_CABLES = 2;

  private DeviceKindGuess() {}

  /** The kind of each device of some cables. Those in {@code known} keep theirs. */
  static Map<String, DeviceKind> of(
      List<Cable> cables, Function<String, Optional<DeviceKind>> known) {
    Map<String, DeviceKind> kinds = new HashMap<>();
    Map<String, List<Cable>> open = new LinkedHashMap<>();
    for (Cable cable : cables) {
      for (String device : List.of(cable.a().device(), cable.b().device())) {
        if (!kinds.containsKey(device) && !open.containsKey(device)) {
          known.apply(device).ifPresent(kind -> kinds.put(device, kind));
        }
        if (!kinds.containsKey(device)) {
          open.computeIfAbsent(device, _ -> new ArrayList<>()).add(cable);
        }
      }
    }
    open.forEach((device, own) -> byNames(device, own).ifPresent(kind -> kinds.put(device, kind)));
    Map<String, DeviceKind> settled = Map.copyOf(kinds);
    open.forEach(
        (device, own) -> kinds.computeIfAbsent(device, _ -> byShape(device, own, settled)));
    return kinds;
  }

  private static Optional<DeviceKind> byNames(String device, List<Cable> cables) {
    List<String> ports = cables.stream().map(cable -> cable.at(device).port()).toList();
    if (SWITCH_NAME.matcher(device).matches()
        || ports.stream().anyMatch(SWITCH_PORT.asMatchPredicate())) {
      return Optional.of(DeviceKind.SWITCH);
    }
    return Optional.of(DeviceKind.HOST)
        .filter(_ -> ports.stream().anyMatch(HOST_PORT.asMatchPredicate()));
  }

  private static DeviceKind byShape(
      String device, List<Cable> cables, Map<String, DeviceKind> settled) {
    boolean holdsHost =
        cables.stream()
            .anyMatch(cable -> settled.get(cable.awayFrom(device).device()) == DeviceKind.HOST);
    return holdsHost || cables.size() > MOST_HOST_CABLES ? DeviceKind.SWITCH : DeviceKind.HOST;
  }
}
