package dev.slurmloom.importing.tree;

import dev.slurmloom.importing.dump.FabricDevice;
import dev.slurmloom.importing.dump.NodeNameMap;
import dev.slurmloom.network.tree.UniqueSwitchNames;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Names for a dump's switches: valid in Slurm, unique, and the same whatever the dump's order. */
public final class SwitchNames {
  /**
   * A managed switch: {@code MF0;name:model/U1}, with a slot such as {@code /L01} in a director.
   */
  private static final Pattern MANAGED =
      Pattern.compile("MF\\d+;([^:]*):[^/]*(?:/([^/]+))??(?:/U(\\d+))?");

  private static final Pattern FACTORY =
      Pattern.compile(
          "(?i).*(Mellanox Technologies|ports switch).*|(Voltaire|Mellanox|QLogic)( \\w+)?");

  private SwitchNames() {}

  /** By the switches' identifiers. */
  public static Map<String, String> of(List<FabricDevice> switches, NodeNameMap map) {
    Map<String, String> names = new HashMap<>();
    UniqueSwitchNames unique = new UniqueSwitchNames(List.of());
    Map<String, List<FabricDevice>> byWish =
        switches.stream()
            .collect(
                Collectors.groupingBy(
                    device -> readable(map.nameOf(device).orElse(device.description())),
                    TreeMap::new,
                    Collectors.toList()));
    byWish.forEach(
        (wish, devices) -> {
          for (FabricDevice device : devices) {
            boolean tellsApart = !wish.isEmpty() && devices.size() == 1;
            String own =
                device.guid().isPresent()
                    ? device.id()
                    : UniqueSwitchNames.clean(
                        device.id().substring(0, Math.min(10, device.id().length())));
            names.put(
                device.id(),
                unique.claim(tellsApart ? wish : (wish.isEmpty() ? "sw" : wish) + "-" + own));
          }
        });
    return names;
  }

  /** The name in the description of a managed switch; empty for any other description. */
  public static Optional<String> managed(String description) {
    Matcher managed = MANAGED.matcher(description);
    if (!managed.matches()) {
      return Optional.empty();
    }
    String slot = managed.group(2) == null ? "" : "-" + managed.group(2);
    String chip =
        managed.group(3) == null || managed.group(3).equals("1") ? "" : "-U" + managed.group(3);
    return Optional.of(UniqueSwitchNames.clean(managed.group(1) + slot + chip));
  }

  /** Empty for a description that the factory gave. */
  private static String readable(String description) {
    String given = description.substring(description.indexOf('#') + 1).strip();
    return managed(description)
        .orElseGet(() -> FACTORY.matcher(given).matches() ? "" : UniqueSwitchNames.clean(given));
  }
}
