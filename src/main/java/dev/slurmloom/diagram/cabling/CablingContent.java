package dev.slurmloom.diagram.cabling;

import dev.slurmloom.analysis.cabling.NetworkFailure;
import dev.slurmloom.analysis.cabling.Rails;
import dev.slurmloom.cluster.nodes.NodeTable;
import dev.slurmloom.cluster.topology.TopologyUnit;
import dev.slurmloom.diagram.device.DeviceScene;
import dev.slurmloom.diagram.scene.FindingBadge;
import dev.slurmloom.diagram.scene.UnitFigure;
import dev.slurmloom.hostlist.Hostlist;
import dev.slurmloom.network.Cable;
import dev.slurmloom.network.CableDifference;
import dev.slurmloom.network.Cabling;
import dev.slurmloom.network.Device;
import dev.slurmloom.network.Network;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.text.Words;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the picture of one network has to show, before any of it has a place. */
final class CablingContent {
  /**
   * @param alarm what failures or the last dump have to say; else empty
   */
  record Heading(String title, String figures, String alarm) {}

  private final DeviceScene scene;
  private final Network network;
  private final @Nullable NetworkFailure failure;
  private final List<CableDifference> differences;
  private final List<CabledPod> regions = new ArrayList<>();
  private final List<Heading> headings = new ArrayList<>();
  private final Map<String, FindingBadge> badges = new LinkedHashMap<>();
  private final Map<Integer, TopologyUnit> leafByFirstNode = new HashMap<>();

  CablingContent(DeviceScene scene, Network network) {
    this.scene = scene;
    this.network = network;
    boolean harmed =
        scene.down().stream().anyMatch(network::has)
            || scene.downCables().stream().anyMatch(network.graph()::containsEdge);
    failure = harmed ? new NetworkFailure(network, scene.down(), scene.downCables()) : null;
    differences =
        scene.differences().stream()
            .filter(difference -> networkOf(difference).equals(network.name()))
            .toList();
    scene.content().topology().units().stream()
        .filter(unit -> !unit.nodes().isEmpty())
        .forEach(unit -> leafByFirstNode.putIfAbsent(unit.nodes().first(), unit));
    regions.add(CabledPod.around(CabledPods.of(network), CableMesh.NONE));
    headings.add(new Heading(Captions.joined(network.kind(), network.name()), figures(), alarm()));
    addLooseDevices();
    scene.content().report().findings().stream()
        .filter(finding -> finding.severity().atLeast(Severity.WARNING))
        .forEach(this::badge);
  }

  DeviceScene scene() {
    return scene;
  }

  Network network() {
    return network;
  }

  /** The network, and then what is not on it, if there is any. */
  List<CabledPod> regions() {
    return regions;
  }

  /** One for each region. */
  List<Heading> headings() {
    return headings;
  }

  Map<String, FindingBadge> badges() {
    return badges;
  }

  List<CableDifference> differences() {
    return differences;
  }

  int railOf(String leaf) {
    return Rails.of(network).numberOf(leaf);
  }

  boolean works(Cable cable) {
    return failure == null || failure.works(cable);
  }

  /** From 0 to 1: what the failures leave of a device's bandwidth. */
  double shareLeft(String device) {
    return failure == null ? 1 : failure.shareLeft(device);
  }

  /** Such as "64 of 1,024 down"; empty if all work. */
  String loss(CableMesh mesh) {
    long down = failure == null ? 0 : mesh.cables().filter(cable -> !works(cable)).count();
    return down == 0
        ? ""
        : Words.number(down) + " of " + Words.count(mesh.cables().count(), "cable") + " down";
  }

  /** The switch or block of the topology whose first node this is. */
  @Nullable TopologyUnit unitStartingAt(int node) {
    return leafByFirstNode.get(node);
  }

  boolean isNode(String host) {
    return scene.content().nodes().indexOf(host) >= 0;
  }

  private String figures() {
    int rails = Rails.of(network).names().size();
    return network.cables().isEmpty()
        ? "No cables yet. Drag from one device to another, or between two groups."
        : Captions.joined(
            Words.count(network.hosts().size(), "host"),
            rails == 0 ? "" : Words.count(rails, "rail"),
            Words.count(network.switches().size(), "switch")
                + (network.tiers().count() > 1
                    ? " in " + Words.count(network.tiers().count(), "tier")
                    : ""),
            Words.count(network.cables().size(), "cable"));
  }

  /** The largest job on this network that the failures leave. Another may hold a larger one. */
  private int largestJobLeft(NetworkFailure failed) {
    NodeTable table = scene.content().nodes();
    return scene
        .content()
        .analysis()
        .jobSizes(
            table
                .setOf(network.hosts())
                .intersect(table.present())
                .minus(table.setOf(failed.cutOff())))
        .largest();
  }

  private String alarm() {
    return Captions.joined(
        failure == null
            ? ""
            : failure.cutOff().isEmpty()
                ? Words.count(failure.degraded().size(), "host") + " degraded, none cut off"
                : failure.countCutOff() + " cut off",
        failure == null ? "" : UnitFigure.job(largestJobLeft(failure)) + " left",
        differences.isEmpty()
            ? ""
            : Words.count(differences.size(), "difference") + " from the last dump");
  }

  /**
   * Switches that are on no network, and hosts that are not on this one, by the stems of their
   * names.
   */
  private void addLooseDevices() {
    Cabling cabling = scene.cabling();
    NodeTable nodes = scene.content().nodes();
    List<String> switches =
        cabling.devices().stream()
            .filter(
                device ->
                    device.isSwitch()
                        && cabling.networks().stream().noneMatch(any -> any.has(device.name())))
            .map(Device::name)
            .toList();
    List<String> hosts =
        Stream.concat(
                nodes.names(nodes.all()).stream(),
                cabling.devices().stream().filter(device -> !device.isSwitch()).map(Device::name))
            .filter(host -> !network.has(host) && !cabling.isSwitch(host))
            .distinct()
            .toList();
    List<CabledPod> loose = new ArrayList<>();
    byStem(switches).forEach(row -> loose.add(CabledPod.loose(row, List.of())));
    byStem(hosts).forEach(card -> loose.add(CabledPod.loose(List.of(), card)));
    if (!loose.isEmpty()) {
      regions.add(CabledPod.around(loose, CableMesh.NONE));
      headings.add(
          new Heading(
              "Not on " + network.name(),
              Captions.joined(
                  switches.isEmpty() ? "" : Words.count(switches.size(), "switch"),
                  hosts.isEmpty() ? "" : Words.count(hosts.size(), "host")),
              ""));
    }
  }

  private static Collection<List<String>> byStem(List<String> names) {
    Collection<List<String>> groups =
        Hostlist.sort(names).stream()
            .collect(
                Collectors.groupingBy(
                    name -> name.replaceFirst("(?s)\\d.*", ""),
                    LinkedHashMap::new,
                    Collectors.toList()))
            .values();
    return groups.size() > 12 ? List.of(Hostlist.sort(names)) : groups;
  }

  /** A finding that names switches is about their network alone. */
  private void badge(Finding finding) {
    List<String> devices = finding.target().devices();
    boolean elsewhere =
        devices.stream()
            .anyMatch(
                name ->
                    !network.has(name)
                        && scene.cabling().isSwitch(name)
                        && !scene.cabling().cablesOf(name).isEmpty());
    if (!elsewhere
        || devices.stream().anyMatch(name -> network.has(name) && network.isSwitch(name))) {
      FindingBadge badge = FindingBadge.of(finding);
      devices.forEach(device -> badges.merge(device, badge, FindingBadge::and));
    }
  }

  private static String networkOf(CableDifference difference) {
    return (difference instanceof CableDifference.Extra(Cable found)
            ? found
            : difference.planned().getFirst())
        .network();
  }
}
