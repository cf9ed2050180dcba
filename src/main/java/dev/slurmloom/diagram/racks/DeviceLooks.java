package dev.slurmloom.diagram.racks;

import dev.slurmloom.analysis.cabling.NetworkFailure;
import dev.slurmloom.analysis.cabling.Rails;
import dev.slurmloom.cluster.nodes.NodeTable;
import dev.slurmloom.diagram.device.DeviceScene;
import dev.slurmloom.diagram.scene.FindingBadge;
import dev.slurmloom.diagram.scene.NodeColouring;
import dev.slurmloom.network.CableEnd;
import dev.slurmloom.network.CableVerdict;
import dev.slurmloom.network.Device;
import dev.slurmloom.network.Network;
import dev.slurmloom.network.Rack;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.FindingTarget;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.text.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What each device in the Racks view has to show, beside its name. */
final class DeviceLooks {
  /** A finding about more nodes than this is about their configuration, and marks none of them. */
  private static final int MOST_NODES = 32;

  private static final int MOST_MESSAGES = 4;

  /**
   * @param series its place in the palette
   * @param troubles what a failure, the running cluster or the last dump has to say
   */
  record Look(int series, List<String> troubles, FindingBadge badge) {}

  private final DeviceScene scene;
  private final Map<String, Integer> series = new HashMap<>();
  private final Map<String, List<String>> troubles = new HashMap<>();
  private final Map<String, FindingBadge> badges = new HashMap<>();

  DeviceLooks(DeviceScene scene) {
    this.scene = scene;
    NodeTable nodes = scene.content().nodes();
    for (NodeColouring.Entry entry : scene.colouring().entries().reversed()) {
      nodes.names(entry.nodes()).forEach(node -> series.put(node, entry.series()));
    }
    scene.down().forEach(device -> trouble(device, "marked as down"));
    scene.cabling().networks().forEach(this::addNetwork);
    scene
        .content()
        .analysis()
        .now()
        .ifPresent(
            now ->
                now.troubles()
                    .forEach(
                        (state, some) ->
                            nodes.names(some).forEach(node -> trouble(node, state.description()))));
    for (CableVerdict verdict : CableVerdict.of(scene.differences(), scene.cabling())) {
      trouble(verdict.end().device(), portOf(verdict.end()) + verdict.text());
      trouble(
          verdict.far().device(), portOf(verdict.far()) + verdict.textAt(verdict.far().device()));
    }
    for (Finding finding : scene.content().report().findings()) {
      FindingTarget target = finding.target();
      if (finding.severity().atLeast(Severity.WARNING)) {
        Stream.concat(
                target.devices().stream(),
                target.nodes().size() > MOST_NODES ? Stream.empty() : target.nodes().stream())
            .forEach(name -> badges.merge(name, FindingBadge.of(finding), FindingBadge::and));
      }
    }
  }

  /** Colours its leaves by rail, and notes the hosts that failures cut off from it. */
  private void addNetwork(Network network) {
    Rails rails = Rails.of(network);
    network.switches().stream()
        .filter(leaf -> rails.numberOf(leaf) > 0)
        .forEach(leaf -> series.putIfAbsent(leaf, rails.numberOf(leaf) - 1));
    if (!scene.down().isEmpty() || !scene.downCables().isEmpty()) {
      new NetworkFailure(network, scene.down(), scene.downCables())
          .cutOff().stream()
              .filter(host -> !scene.down().contains(host))
              .forEach(host -> trouble(host, "cut off from " + network.name()));
    }
  }

  private void trouble(String device, String words) {
    troubles.computeIfAbsent(device, _ -> new ArrayList<>()).add(words);
  }

  private static String portOf(CableEnd end) {
    return (end.port().isEmpty() ? "a cable" : "port " + end.port()) + ": ";
  }

  Look of(String device) {
    return new Look(
        series.getOrDefault(device, -1),
        troubles.getOrDefault(device, List.of()),
        badges.getOrDefault(device, FindingBadge.NONE));
  }

  /** When the colours stand for states, a drained node keeps the one that the legend gives it. */
  boolean isColouredByItsTrouble(String device) {
    int node = scene.content().nodes().indexOf(device);
    return node >= 0 && scene.colouring().standsOut(node) && of(device).troubles().size() == 1;
  }

  /** A node's hardware, or else the device's model. */
  String kindOf(Device device) {
    NodeTable nodes = scene.content().nodes();
    int node = nodes.indexOf(device.name());
    return node < 0 || !device.model().isEmpty() ? device.model() : nodes.hardware(node).label();
  }

  String tooltip(Device device) {
    Look look = of(device.name());
    int cables = scene.cabling().cablesOf(device.name()).size();
    String place =
        device.rack().isEmpty()
            ? "In no rack"
            : "Rack "
                + device.rack()
                + ", "
                + (device.unit() == 0 ? "unit not known" : device.unitsLabel());
    return lines(
        Stream.of(
            kindOf(device).isEmpty() ? device.name() : device.name() + " · " + kindOf(device),
            place + " · " + Words.count(cables, "cable")),
        Stream.concat(look.troubles().stream(), look.badge().messages().stream()));
  }

  String tooltip(Rack rack) {
    return lines(
        Stream.of(
            "Rack "
                + rack.name()
                + " · "
                + rack.freeUnits()
                + " of "
                + Words.count(rack.height(), "unit")
                + " free",
            rack.devices().isEmpty() ? "Empty" : Words.hosts(rack.names())),
        Stream.concat(
            rack.names().stream()
                .flatMap(name -> of(name).troubles().stream().map(words -> name + ", " + words)),
            rack.names().stream()
                .flatMap(name -> of(name).badge().messages().stream())
                .distinct()));
  }

  private static String lines(Stream<String> always, Stream<String> messages) {
    return Stream.concat(always, messages.limit(MOST_MESSAGES)).collect(Collectors.joining("\n"));
  }
}
