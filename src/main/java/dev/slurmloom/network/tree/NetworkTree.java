package dev.slurmloom.network.tree;

import dev.slurmloom.network.Cable;
import dev.slurmloom.network.Network;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jgrapht.Graph;
import org.jgrapht.graph.DefaultEdge;
import org.jgrapht.graph.SimpleGraph;
import org.jspecify.annotations.Nullable;

/** The tree that one network makes over some of its hosts. It is kept for the next who asks. */
public final class NetworkTree {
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
    Graph<String, DefaultEdge> graph = new SimpleGraph<>(DefaultEdge.class);
    network.switches().forEach(graph::addVertex);
    List<SwitchCable> toNodes = new ArrayList<>();
    Set<String> withStrangers = new HashSet<>();
    for (String device : network.switches()) {
      for (Cable cable : network.cablesOf(device)) {
        String peer = cable.awayFrom(device).device();
        if (wanted.contains(peer)) {
          toNodes.add(new SwitchCable(device, device, peer, cable.gbps()));
        } else if (!graph.containsVertex(peer)) {
          withStrangers.add(device);
        } else if (device.compareTo(peer) < 0) {
          graph.addEdge(device, peer);
        }
      }
    }
    return new CabledTreeBuilder(graph, toNodes, withStrangers).switches();
  }
}
