package dev.slurmloom.analysis.cabling;

import dev.slurmloom.analysis.Analysis;
import dev.slurmloom.cluster.nodes.NodeTable;
import dev.slurmloom.hostlist.Hostlist;
import dev.slurmloom.network.Cable;
import dev.slurmloom.network.Cabling;
import dev.slurmloom.network.Device;
import dev.slurmloom.network.Network;
import dev.slurmloom.network.NetworkTiers;
import dev.slurmloom.text.Words;
import java.util.ArrayList;
import java.util.Collection;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/** What is left of a network while some devices and cables are down. */
public final class NetworkFailure {
  /** What the cables below a tier carry, when all work and now. */
  public record TierLoss(int tier, Bandwidth whole, Bandwidth left) {}

  private final Network network;
  private final Set<String> devices;
  private final Set<Cable> lost = new HashSet<>();
  private final List<String> cutOff;
  private final List<String> degraded;
  private final Map<String, Double> shares = new HashMap<>();

  /** Devices and cables that are not on the network change nothing. */
  public NetworkFailure(Network network, Set<String> devices, Collection<Cable> cables) {
    this.network = network;
    this.devices = Set.copyOf(devices);
    cables.stream().filter(network.graph()::containsEdge).forEach(lost::add);
    devices.forEach(device -> lost.addAll(network.cablesOf(device)));
    cutOff = Hostlist.sort(findCutOff());
    cutOff.forEach(host -> shares.put(host, 0.0));
    for (int tier = network.tiers().count(); tier > 0; tier--) {
      network.tiers().switches(tier).forEach(device -> shares.put(device, wayUpLeft(device)));
    }
    network.hosts().forEach(host -> shares.putIfAbsent(host, wayUpLeft(host)));
    Set<String> gone = Set.copyOf(cutOff);
    degraded =
        network.hosts().stream()
            .filter(host -> !gone.contains(host) && shareLeft(host) < 1 - 1e-9)
            .toList();
  }

  /** For each network that has any of them. */
  public static List<NetworkFailure> onEach(
      Cabling cabling, Set<String> devices, Collection<Cable> cables) {
    return cabling.networks().stream()
        .filter(
            network ->
                devices.stream().anyMatch(network::has)
                    || cables.stream().anyMatch(network.graph()::containsEdge))
        .map(network -> new NetworkFailure(network, devices, cables))
        .toList();
  }

  private List<String> findCutOff() {
    List<HostReach.Attached> groups = new ArrayList<>();
    for (HostGroup group : HostGroup.of(network)) {
      Map<Set<String>, List<String>> bySwitchesLeft = new LinkedHashMap<>();
      for (String host : group.hosts()) {
        bySwitchesLeft
            .computeIfAbsent(
                HostGroup.switchesOf(network, host, this::works), _ -> new ArrayList<>())
            .add(host);
      }
      bySwitchesLeft.forEach(
          (have, hosts) -> groups.add(new HostReach.Attached(hosts, group.switches(), have)));
    }
    Set<List<String>> linked = new HashSet<>();
    for (Cable cable : network.cables()) {
      if (works(cable)) {
        linked.add(List.of(cable.a().device(), cable.b().device()));
      }
    }
    return HostReach.of(network)
        .cutOff(groups, (a, b) -> linked.contains(List.of(a, b)) || linked.contains(List.of(b, a)));
  }

  /** The share of a device's uplinks that works, each weighted by the share left to its far end. */
  private double wayUpLeft(String device) {
    NetworkTiers tiers = network.tiers();
    ToDoubleFunction<Cable> weight = Bandwidth.weightIn(network);
    double whole = 0;
    double left = 0;
    for (Cable cable : network.cablesOf(device)) {
      String peer = cable.peerOf(device);
      if (tiers.of(peer) >= tiers.of(device)) {
        double above = tiers.of(peer) > tiers.of(device) ? shareLeft(peer) : 1;
        whole += weight.applyAsDouble(cable);
        left += works(cable) ? weight.applyAsDouble(cable) * above : 0;
      }
    }
    return devices.contains(device) ? 0 : whole == 0 ? 1 : left / whole;
  }

  public Network network() {
    return network;
  }

  public boolean isDown(String device) {
    return devices.contains(device);
  }

  public boolean works(Cable cable) {
    return !lost.contains(cable);
  }

  /** Hosts that no longer reach the rest, those that are themselves down included. */
  public List<String> cutOff() {
    return cutOff;
  }

  /** Hosts that only lose bandwidth: an adapter, or a cable somewhere above them. */
  public List<String> degraded() {
    return degraded;
  }

  /** From 0 to 1: how much of a device's way to the top of the network is left. */
  public double shareLeft(String device) {
    return shares.getOrDefault(device, 1.0);
  }

  /** The tiers below which a cable is out. */
  public List<TierLoss> losses() {
    ToDoubleFunction<Cable> weight = Bandwidth.weightIn(network);
    double[] whole = new double[network.tiers().count() + 1];
    double[] left = new double[whole.length];
    for (Cable cable : network.cables()) {
      int tier =
          Math.max(network.tiers().of(cable.a().device()), network.tiers().of(cable.b().device()));
      whole[tier] += weight.applyAsDouble(cable);
      left[tier] += works(cable) ? weight.applyAsDouble(cable) : 0;
    }
    return IntStream.range(1, whole.length)
        .filter(tier -> left[tier] < whole[tier])
        .mapToObj(
            tier ->
                new TierLoss(
                    tier, Bandwidth.in(network, whole[tier]), Bandwidth.in(network, left[tier])))
        .toList();
  }

  /** The largest -N that Slurm could grant with the hosts that are cut off drained. */
  public int largestJob(Analysis analysis) {
    return largestJob(analysis, List.of(this));
  }

  /** The same for failures on several networks at once. */
  public static int largestJob(Analysis analysis, List<NetworkFailure> failures) {
    NodeTable nodes = analysis.cluster().nodes();
    List<String> gone = failures.stream().flatMap(failure -> failure.cutOff.stream()).toList();
    return analysis.jobSizes(nodes.present().minus(nodes.setOf(gone))).largest();
  }

  /** An adapter that a dump gives no host name may well belong to a host that has others. */
  public String countCutOff() {
    long unnamed = cutOff.stream().filter(Device::isStandIn).count();
    String hosts = Words.count(cutOff.size() - unnamed, "host");
    return unnamed == 0
        ? hosts
        : (unnamed == cutOff.size() ? "" : hosts + " and ")
            + Words.count(unnamed, "unnamed adapter");
  }

  /** Such as "No host is cut off. gpu[033-064] keep 87% of their bandwidth or more." */
  public String summary() {
    List<String> named = cutOff.stream().filter(host -> !Device.isStandIn(host)).toList();
    String cut =
        cutOff.isEmpty()
            ? "No host is cut off."
            : countCutOff() + " cut off" + (named.isEmpty() ? "" : ": " + Words.hosts(named)) + ".";
    return degraded.isEmpty() ? cut : cut + " " + bandwidthLeft();
  }

  private String bandwidthLeft() {
    DoubleSummaryStatistics kept =
        degraded.stream().mapToDouble(this::shareLeft).summaryStatistics();
    boolean one = degraded.size() == 1;
    boolean alike = kept.getMax() - kept.getMin() <= 0.005;
    String hosts =
        Words.hosts(degraded).endsWith("…")
            ? Words.count(degraded.size(), "host")
            : Words.hosts(degraded);
    // Such hosts are not cut off, as they still reach their neighbours.
    if (kept.getMin() == 0) {
      return "%s %s %sall bandwidth to the top tier."
          .formatted(hosts, one ? "loses" : "lose", alike ? "" : "up to ");
    }
    return "%s %s %s%d%% of %s bandwidth."
        .formatted(
            hosts,
            one ? "keeps" : "keep",
            alike ? "" : "at least ",
            (int) (kept.getMin() * 100 + 1e-6),
            one ? "its" : "their");
  }
}
