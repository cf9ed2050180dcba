package dev.slurmloom.network.tree;

import dev.slurmloom.network.Cable;
import dev.slurmloom.network.Network;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The tree that one network makes over some of its hosts. The last one built is kept. */
public final class NetworkTree {
  private record HostCables(List<SwitchCable> all) {}

  private final Network network;
  private @Nullable List<String> nodes;
  private List<BuiltSwitch> switches = List.of();

  private NetworkTree(Network network) {
    this.network = network;
  }

  /** Leaves first. A host that is cabled to no switch is on none of them. */
  public static List<BuiltSwitch> of(Network network, List<String> nodes) {
    return network.derived(NetworkTree.class, NetworkTree::new).over(nodes);
  }

  private synchronized List<BuiltSwitch> over(List<String> hosts) {
    if (!hosts.equals(nodes)) {
      switches = hosts.isEmpty() ? List.of() : build(new HashSet<>(hosts));
      nodes = hosts;
    }
    return switches;
  }

  private List<BuiltSwitch> build(Set<String> wanted) {
    SwitchLinks links = new SwitchLinks();
    List<SwitchCable> toNodes = new ArrayList<>();
    Set<String> withOtherHosts = new HashSet<>();
    for (String device : network.switches()) {
      links.put(device, network.tiers().neighboursOf(device));
      for (SwitchCable cable : toHosts(device)) {
        if (wanted.contains(cable.peer())) {
          toNodes.add(cable);
        } else {
          withOtherHosts.add(device);
        }
      }
    }
    return new CabledTreeBuilder(links, toNodes, withOtherHosts).switches();
  }

  private List<SwitchCable> toHosts(String device) {
    return network.derivedAt(device, HostCables.class, cables -> among(cables, device)).all;
  }

  private HostCables among(Set<Cable> cables, String device) {
    return new HostCables(
        cables.stream()
            .filter(cable -> !network.isSwitch(cable.peerOf(device)))
            .map(cable -> new SwitchCable(device, device, cable.peerOf(device), cable.gbps()))
            .toList());
  }
}
