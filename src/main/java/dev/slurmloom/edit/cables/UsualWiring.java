package dev.slurmloom.edit.cables;

import dev.slurmloom.analysis.cabling.Rails;
import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.network.Device;
import dev.slurmloom.network.Network;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** The pattern that most likely is meant between two groups, to be offered first. */
public record UsualWiring(Cluster cluster, String network) {
  /** The lower group is the hosts, or else the switches of the lower tier, or else the larger. */
  public Wiring between(List<String> one, List<String> other) {
    Comparator<List<String>> height =
        Comparator.<List<String>, Boolean>comparing(
                group -> group.stream().anyMatch(cluster.cabling()::isSwitch))
            .thenComparingInt(group -> group.stream().mapToInt(this::tier).min().orElse(0))
            .thenComparingInt(group -> -group.size());
    List<String> lower =
        height.compare(one, other) <= 0 || one.isEmpty() || other.isEmpty() ? one : other;
    List<String> upper = lower.equals(one) ? other : one;
    WiringPattern pattern =
        lower.isEmpty() || upper.isEmpty()
            ? new WiringPattern.EachToEach(1)
            : lower.stream().anyMatch(cluster.cabling()::isSwitch)
                ? new WiringPattern.EachToEach(fillingPorts(lower, upper))
                : forHosts(lower, upper);
    return new Wiring(network, lower, upper, pattern, 0);
  }

  /** A rail for each that the network has or, on one that is not plain Ethernet, for each GPU. */
  private WiringPattern forHosts(List<String> hosts, List<String> leaves) {
    Optional<Network> own = cluster.cabling().network(network);
    int node = cluster.nodes().indexOf(hosts.getFirst());
    boolean ethernet = own.filter(held -> held.kind().equals("Ethernet")).isPresent();
    int gpus = node < 0 || ethernet ? 0 : cluster.nodes().hardware(node).gpus();
    int rails =
        own.filter(held -> !held.hosts().isEmpty())
            .map(held -> Rails.of(held).names().size())
            .orElse(gpus);
    return rails > 1 && leaves.size() % rails == 0
        ? new WiringPattern.ByRail(rails)
        : new WiringPattern.Dealt(1);
  }

  /** As many as take up to half of the lower switches' ports, and fit in the upper ones. */
  private int fillingPorts(List<String> lower, List<String> upper) {
    int up = lower.stream().mapToInt(name -> Math.min(free(name), ports(name) / 2)).min().orElse(0);
    int down = upper.stream().mapToInt(this::free).min().orElse(0);
    return Math.max(1, Math.min(up / upper.size(), down / lower.size()));
  }

  private int tier(String name) {
    return cluster
        .cabling()
        .network(network)
        .filter(held -> held.has(name))
        .map(held -> held.tiers().of(name))
        .orElse(Integer.MAX_VALUE);
  }

  private int free(String name) {
    return ports(name) - cluster.cabling().frontPortsInUse(name).size();
  }

  private int ports(String name) {
    return cluster.cabling().device(name).map(Device::ports).orElse(0);
  }
}
