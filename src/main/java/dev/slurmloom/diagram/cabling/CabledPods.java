package dev.slurmloom.diagram.cabling;

import dev.slurmloom.analysis.cabling.HostGroup;
import dev.slurmloom.analysis.cabling.Rails;
import dev.slurmloom.hostlist.Hostlist;
import dev.slurmloom.hostlist.NaturalOrder;
import dev.slurmloom.network.Network;
import dev.slurmloom.network.NetworkTiers;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jgrapht.alg.util.UnionFind;

/** Nests the switches of a network into units and pods. */
final class CabledPods {
  private final Network network;
  private final NetworkTiers tiers;
  private final UnionFind<String> joined;

  /** The pods that are under no higher switch yet. In the end, the pieces of the network. */
  private List<CabledPod> tops = new ArrayList<>();

  /** Hosts that hang from a spine, by that spine. */
  private final Map<String, List<String>> onSpines = new HashMap<>();

  private CabledPods(Network network) {
    this.network = network;
    tiers = network.tiers();
    joined = new UnionFind<>(new HashSet<>(network.switches()));
    findUnits();
    for (int tier = 2; tier <= Math.max(2, tiers.count()); tier++) {
      nestUnder(tier);
    }
  }

  /** The pieces of the network that no switch joins. */
  static List<CabledPod> of(Network network) {
    return network.derived(CabledPods.class, CabledPods::new).tops;
  }

  /** The largest groups of hosts make the units, so a host on a wrong leaf does not join two. */
  private void findUnits() {
    record Unit(List<String> leaves, List<String> hosts) {}
    List<Unit> units = new ArrayList<>();
    Map<String, Integer> unitOf = new HashMap<>();
    List<String> switchless = new ArrayList<>();
    for (HostGroup group :
        HostGroup.of(network).stream()
            .sorted(Comparator.comparingInt(each -> -each.hosts().size()))
            .toList()) {
      List<String> leaves =
          group.switches().stream().filter(device -> tiers.of(device) == 1).toList();
      if (leaves.isEmpty()) {
        (group.switches().isEmpty()
                ? switchless
                : onSpines.computeIfAbsent(group.switches().getFirst(), _ -> new ArrayList<>()))
            .addAll(group.hosts());
        continue;
      }
      int index =
          CableMesh.commonest(leaves.stream().map(unitOf::get).filter(Objects::nonNull))
              .orElse(units.size());
      if (index == units.size()) {
        units.add(new Unit(new ArrayList<>(), new ArrayList<>()));
      }
      units.get(index).hosts().addAll(group.hosts());
      for (String leaf : leaves) {
        if (unitOf.putIfAbsent(leaf, index) == null) {
          units.get(index).leaves().add(leaf);
        }
      }
    }
    Rails rails = Rails.of(network);
    for (Unit unit : units) {
      unit.leaves().forEach(leaf -> joined.union(leaf, unit.leaves().getFirst()));
      tops.add(
          unit(
              Hostlist.sort(unit.leaves()).stream()
                  .sorted(Comparator.comparingInt(rails::numberOf))
                  .toList(),
              unit.hosts()));
    }
    tops.sort(Comparator.comparing(unit -> unit.hosts().getFirst(), NaturalOrder::compare));
    tiers.switches(1).stream()
        .filter(leaf -> !unitOf.containsKey(leaf))
        .forEach(leaf -> tops.add(unit(List.of(leaf), List.of())));
    if (!switchless.isEmpty()) {
      tops.add(unit(List.of(), switchless));
    }
  }

  private CabledPod unit(List<String> leaves, List<String> hosts) {
    return new CabledPod(
        leaves, Hostlist.sort(hosts), List.of(), CableMesh.ofUnit(network, leaves, hosts));
  }

  /** A switch with nothing under it yet joins the row of its siblings. */
  private void nestUnder(int tier) {
    for (String device :
        Stream.concat(
                tiers.switches(tier).stream(),
                tier == 2 ? tiers.switches(1).stream() : Stream.empty())
            .toList()) {
      tiers.neighboursOf(device).stream()
          .filter(peer -> tiers.of(peer) <= tier)
          .forEach(peer -> joined.union(device, peer));
    }
    tiers.switches(tier).stream()
        .filter(device -> tiers.downlinks(device).isEmpty())
        .forEach(
            spare ->
                tiers.neighboursOf(spare).stream()
                    .flatMap(upper -> tiers.neighboursOf(upper).stream())
                    .filter(
                        sibling -> tiers.of(sibling) == tier && !tiers.downlinks(sibling).isEmpty())
                    .findFirst()
                    .ifPresent(sibling -> joined.union(spare, sibling)));
    Map<String, List<CabledPod>> below = new LinkedHashMap<>();
    tops.forEach(
        pod ->
            below
                .computeIfAbsent(anchor(pod).map(joined::find).orElse(""), _ -> new ArrayList<>())
                .add(pod));
    Map<String, List<String>> rows =
        tiers.switches(tier).stream().collect(Collectors.groupingBy(joined::find));
    tops = new ArrayList<>();
    below.forEach(
        (piece, children) -> {
          List<String> row = rows.getOrDefault(piece, List.of());
          if (row.isEmpty()) {
            tops.add(children.size() == 1 ? children.getFirst() : sideBySide(children));
            return;
          }
          CableMesh mesh = CableMesh.between(network, switchesOf(children), row);
          List<String> hosts =
              row.stream()
                  .flatMap(spine -> onSpines.getOrDefault(spine, List.of()).stream())
                  .toList();
          if (!hosts.isEmpty()) {
            children.add(unit(List.of(), hosts));
          }
          tops.add(new CabledPod(row, List.of(), children, mesh));
        });
    tiers.switches(tier).stream()
        .filter(device -> !below.containsKey(joined.find(device)))
        .forEach(alone -> tops.add(CabledPod.loose(List.of(alone), List.of())));
  }

  private static Optional<String> anchor(CabledPod pod) {
    return pod.switches().stream()
        .findFirst()
        .or(() -> pod.children().stream().findFirst().flatMap(CabledPods::anchor));
  }

  /** Leaves with no tier above: those that are all cabled to one another make a group. */
  private CabledPod sideBySide(List<CabledPod> units) {
    List<List<CabledPod>> groups = new ArrayList<>();
    for (CabledPod unit : units) {
      Set<String> peers = tiers.neighboursOf(unit.switches().getFirst());
      groups.reversed().stream()
          .filter(
              group ->
                  group.stream().allMatch(other -> peers.contains(other.switches().getFirst())))
          .findFirst()
          .ifPresentOrElse(
              group -> group.add(unit), () -> groups.add(new ArrayList<>(List.of(unit))));
    }
    if (groups.size() == 1 || groups.size() * 2 > units.size()) {
      return across(units, groups.size() == 1 ? "" : "between the leaves: ");
    }
    return CabledPod.around(
        groups.stream()
            .map(group -> group.size() == 1 ? group.getFirst() : across(group, ""))
            .toList(),
        CableMesh.across(
            network, groups.stream().map(CabledPods::switchesOf).toList(), "between the groups: "));
  }

  private CabledPod across(List<CabledPod> units, String where) {
    return CabledPod.around(
        units, CableMesh.across(network, switchesOf(units).stream().map(List::of).toList(), where));
  }

  private static List<String> switchesOf(List<CabledPod> pods) {
    return pods.stream().flatMap(pod -> pod.switches().stream()).toList();
  }
}
