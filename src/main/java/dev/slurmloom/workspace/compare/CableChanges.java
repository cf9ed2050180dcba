package dev.slurmloom.workspace.compare;

import dev.slurmloom.network.Cable;
import dev.slurmloom.network.CableEnd;
import dev.slurmloom.network.Cabling;
import dev.slurmloom.network.Device;
import dev.slurmloom.network.Network;
import dev.slurmloom.text.Words;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** How the cables and racks of two designs differ: a line for each network, and one for racks. */
public final class CableChanges {
  private CableChanges() {}

  public static List<String> between(Cabling before, Cabling after) {
    List<String> lines = new ArrayList<>();
    Stream.concat(before.networks().stream(), after.networks().stream())
        .map(Network::name)
        .distinct()
        .forEach(
            name -> {
              String changes = changes(cables(before, name), cables(after, name));
              if (!changes.isEmpty()) {
                lines.add("Network " + name + ": " + changes);
              }
            });
    List<String> moved =
        after.devices().stream()
            .filter(
                now ->
                    before
                        .device(now.name())
                        .filter(old -> !old.place().equals(now.place()))
                        .isPresent())
            .map(Device::name)
            .toList();
    if (!moved.isEmpty()) {
      lines.add("The place in the racks changes for " + Words.hosts(moved));
    }
    return lines;
  }

  private static String changes(List<Cable> before, List<Cable> after) {
    Map<List<CableEnd>, Deque<Cable>> old = new HashMap<>();
    before.forEach(cable -> old.computeIfAbsent(ends(cable), _ -> new ArrayDeque<>(1)).add(cable));
    List<Cable> added = new ArrayList<>();
    List<Cable> altered = new ArrayList<>();
    for (Cable cable : after) {
      Cable same = old.getOrDefault(ends(cable), new ArrayDeque<>(0)).poll();
      if (same == null) {
        added.add(cable);
      } else if (same.gbps() != cable.gbps()
          || same.metres() != cable.metres()
          || !same.label().equals(cable.label())) {
        altered.add(cable);
      }
    }
    List<Cable> removed = old.values().stream().flatMap(Deque::stream).toList();
    return Stream.of(
            counted(added, "added"),
            counted(removed, "removed"),
            counted(altered, "with another speed, length or label"))
        .filter(part -> !part.isEmpty())
        .collect(Collectors.joining("; "));
  }

  private static String counted(List<Cable> cables, String what) {
    if (cables.isEmpty()) {
      return "";
    }
    return Words.count(cables.size(), "cable")
        + " "
        + what
        + (cables.size() == 1 ? " (" + cables.getFirst() + ")" : "");
  }

  private static List<Cable> cables(Cabling cabling, String network) {
    return cabling.network(network).map(Network::cables).orElse(List.of());
  }

  private static List<CableEnd> ends(Cable cable) {
    return cable.a().compareTo(cable.b()) < 0
        ? List.of(cable.a(), cable.b())
        : List.of(cable.b(), cable.a());
  }
}
