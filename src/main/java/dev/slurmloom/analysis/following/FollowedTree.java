package dev.slurmloom.analysis.following;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.network.Device;
import dev.slurmloom.network.Network;
import dev.slurmloom.network.tree.BuiltSwitch;
import dev.slurmloom.network.tree.NetworkTree;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * The tree that some networks make together. A node goes where the first of them has it, and the
 * later ones ignore it, so that a management network which reaches everything joins nothing.
 */
public final class FollowedTree {
  private static final Pattern NODE_NAME = Pattern.compile("\\w[\\w.+-]*");

  private final List<List<BuiltSwitch>> built = new ArrayList<>();
  private final List<FollowedSwitch> switches = new ArrayList<>();
  private final Map<String, FollowedSwitch> leafOfNode = new HashMap<>();

  public FollowedTree(Cluster cluster, List<String> networks) {
    networks.stream()
        .distinct()
        .flatMap(name -> cluster.cabling().network(name).stream())
        .forEach(network -> add(cluster, network));
  }

  private void add(Cluster cluster, Network network) {
    List<BuiltSwitch> own =
        NetworkTree.of(
            network,
            network.hosts().stream().filter(host -> !has(host) && isNode(cluster, host)).toList());
    built.add(own);
    Map<String, FollowedSwitch> byName = new HashMap<>();
    for (BuiltSwitch each : own) {
      FollowedSwitch made =
          new FollowedSwitch(
              each,
              network.name(),
              each.children().stream()
                  .map(child -> Objects.requireNonNull(byName.get(child)))
                  .toList(),
              switches.size());
      byName.put(each.name(), made);
      switches.add(made);
      each.nodes().forEach(node -> leafOfNode.put(node, made));
    }
  }

  /** With no slurm.conf to say which hosts are nodes, all that have a name are. */
  private static boolean isNode(Cluster cluster, String host) {
    return cluster.hasSlurmConf()
        ? cluster.nodes().indexOf(host) >= 0
        : NODE_NAME.matcher(host).matches() && !Device.isStandIn(host);
  }

  /** Each after its children. A leaf's place here is its number. */
  public List<FollowedSwitch> switches() {
    return Collections.unmodifiableList(switches);
  }

  public boolean has(String node) {
    return leafOfNode.containsKey(node);
  }

  public Optional<FollowedSwitch> leafOf(String node) {
    return Optional.ofNullable(leafOfNode.get(node));
  }

  public boolean isSameAs(FollowedTree other) {
    return built.equals(other.built);
  }
}
