package dev.slurmloom.importing.cables;

import dev.slurmloom.hostlist.NaturalOrder;
import dev.slurmloom.network.Cable;
import dev.slurmloom.network.CableEnd;
import dev.slurmloom.network.CableTable;
import dev.slurmloom.network.Cabling;
import dev.slurmloom.network.Network;
import dev.slurmloom.network.PortLabels;
import dev.slurmloom.text.Words;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Finds the management switches in a list that mixes them with the fabric. They reach everything,
 * and would make one leaf of it all.
 */
public final class ManagementSwitches {
  /** The name of the network that they are moved to. */
  public static final String NETWORK = "mgmt";

  private static final Pattern NAME =
      Pattern.compile("(?i)mgmt|management|(?<![a-z])(?:oob|bmc|ipmi|mgt)");

  private static final Pattern HOST_PORT = Pattern.compile("(?i)(?:bmc|ipmi|ilo|idrac|mgmt).*");

  private final Network network;
  private final Set<String> found = new TreeSet<>(NaturalOrder::compare);

  private ManagementSwitches(Network network, Set<String> stated) {
    this.network = network;
    network.switches().stream()
        .filter(
            device -> stated.contains(device) || isNamedSo(device) || servesManagementPorts(device))
        .forEach(found::add);
    reachingAll().ifPresent(found::add);
    found.addAll(
        network.switches().stream()
            .filter(device -> peers(device).allMatch(found::contains))
            .toList());
  }

  /** Whether the name of a switch or a network says that it is for management. */
  public static boolean isNamedSo(String name) {
    return NAME.matcher(name).find();
  }

  /** With their cables in a network of their own, unless that would leave no fabric. */
  static Cabling setApart(Cabling cabling, String name, Set<String> stated, Consumer<String> note) {
    Network network = cabling.network(name).orElse(null);
    if (network == null) {
      return cabling;
    }
    ManagementSwitches switches = new ManagementSwitches(network, stated);
    Set<Cable> moved =
        network.cables().stream().filter(switches::carries).collect(Collectors.toSet());
    if (moved.isEmpty() || !switches.leavesAFabric(moved)) {
      return cabling;
    }
    note.accept(
        "Network %s is made of the %s to management %s."
            .formatted(
                NETWORK,
                Words.count(moved.size(), "cable"),
                switches.found.isEmpty()
                    ? "ports"
                    : "switches (" + FoundCables.folded(switches.found) + ")"));
    Map<String, String> kinds = new LinkedHashMap<>();
    cabling.networks().forEach(each -> kinds.put(each.name(), each.kind()));
    kinds.putIfAbsent(NETWORK, "Ethernet");
    return Cabling.of(
        Stream.concat(
                cabling.cables().stream().filter(cable -> !moved.contains(cable)),
                network.cables().stream().filter(moved::contains).map(cable -> cable.on(NETWORK)))
            .toList(),
        cabling.devices(),
        kinds,
        _ -> false);
  }

  /**
   * Undoes {@link #setApart} for an input that the user says is of the management network, unless
   * most of its hosts are on both parts, which then are two networks.
   */
  public static ImportedCables rejoined(ImportedCables input) {
    Cabling read = input.cabling();
    Network main = read.networks().isEmpty() ? null : read.networks().getFirst();
    Network apart = read.network(NETWORK).orElse(null);
    if (main == null
        || apart == null
        || read.networks().size() != 2
        || !Set.of(PtmGraph.NETWORK, CableTable.DEFAULT_NETWORK).contains(main.name())
        || 2 * main.hosts().stream().filter(apart::has).count() > main.hosts().size()) {
      return input;
    }
    return new ImportedCables(
        Cabling.of(
            read.cables().stream().map(cable -> cable.on(NETWORK)).toList(),
            read.devices(),
            Map.of(NETWORK, apart.kind()),
            _ -> false),
        input.coverage(),
        input.notices().stream()
            .filter(notice -> !notice.startsWith("Network " + NETWORK))
            .toList());
  }

  private boolean carries(Cable cable) {
    return Stream.of(cable.a(), cable.b())
        .anyMatch(
            end ->
                found.contains(end.device())
                    || (network.isSwitch(end.device()) && isManagementPort(end)));
  }

  /** False where every host is on the management switches alone: then they are the fabric. */
  private boolean leavesAFabric(Set<Cable> moved) {
    return network.hosts().isEmpty()
        ? moved.size() < network.cables().size()
        : network.hosts().stream().anyMatch(host -> !moved.containsAll(network.cablesOf(host)));
  }

  private boolean isManagementPort(CableEnd end) {
    return network.isSwitch(end.device())
        ? PortLabels.isManagement(end.port())
        : HOST_PORT.matcher(end.port()).matches();
  }

  /** Either most of its hosts or most of the switches beside it are cabled by such ports. */
  private boolean servesManagementPorts(String device) {
    return network.cablesOf(device).stream()
        .map(cable -> cable.awayFrom(device))
        .collect(Collectors.partitioningBy(end -> network.isSwitch(end.device())))
        .values()
        .stream()
        .anyMatch(
            ends ->
                ends.stream().filter(this::isManagementPort).count()
                    >= Math.max(2, (ends.size() + 1) / 2));
  }

  /** The one switch that has nearly all hosts, while several others share them out. */
  private Optional<String> reachingAll() {
    Map<String, Set<String>> hosts = new HashMap<>();
    for (String device : network.switches()) {
      if (!found.contains(device)) {
        hosts.put(
            device,
            peers(device).filter(peer -> !network.isSwitch(peer)).collect(Collectors.toSet()));
      }
    }
    List<String> wide =
        hosts.entrySet().stream()
            .filter(each -> 10L * each.getValue().size() >= 9L * network.hosts().size())
            .map(Map.Entry::getKey)
            .toList();
    if (wide.size() != 1) {
      return Optional.empty();
    }
    Set<String> own = Objects.requireNonNull(hosts.remove(wide.getFirst()));
    long shared =
        hosts.values().stream().flatMap(Set::stream).filter(own::contains).distinct().count();
    return Optional.of(wide.getFirst())
        .filter(_ -> 2 * shared > own.size())
        .filter(_ -> hosts.values().stream().filter(each -> !each.isEmpty()).count() > 1);
  }

  private Stream<String> peers(String device) {
    return network.cablesOf(device).stream().map(cable -> cable.awayFrom(device).device());
  }
}
