package dev.slurmloom.cluster.hosts;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.nodes.NodeTable;
import dev.slurmloom.release.Release;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Every machine of a cluster, once, with all of its roles. */
public final class Hosts {
  private final List<Host> hosts = new ArrayList<>();
  private final Map<String, Integer> byAnyName = new HashMap<>();

  private Hosts() {}

  /** The nodes in Slurm's order, then the other controllers, database hosts and login hosts. */
  public static List<Host> of(Cluster cluster, DaemonVersions versions) {
    Hosts all = new Hosts();
    NodeTable nodes = cluster.nodes();
    Set<HostRole> compute = Set.of(HostRole.COMPUTE);
    for (int node = 0; node < nodes.size(); node++) {
      all.add(
          new Host(
              nodes.name(node),
              nodes.hostname(node),
              nodes.address(node),
              compute,
              versions.slurmdOf(node),
              node));
    }
    Servers.controllers(cluster.settings())
        .forEach(
            server ->
                all.give(
                    HostRole.CONTROLLER, server.name(), server.address(), versions.slurmctld()));
    Servers.databases(cluster.settings())
        .forEach(
            server ->
                all.give(HostRole.DATABASE, server.name(), server.address(), versions.slurmdbd()));
    versions
        .commands()
        .forEach(
            (release, names) ->
                names.forEach(name -> all.give(HostRole.LOGIN, name, name, release)));
    versions
        .notes()
        .loginHosts()
        .forEach(name -> all.give(HostRole.LOGIN, name, name, versions.slurmctld()));
    return List.copyOf(all.hosts);
  }

  private void give(HostRole role, String name, String address, Release release) {
    Integer known = byAnyName.get(name);
    if (known == null) {
      add(new Host(name, name, address, Set.of(role), release, -1));
    } else {
      hosts.set(known, hosts.get(known).with(role));
    }
  }

  private void add(Host host) {
    byAnyName.put(host.name(), hosts.size());
    byAnyName.putIfAbsent(host.hostname(), hosts.size());
    byAnyName.putIfAbsent(host.address(), hosts.size());
    hosts.add(host);
  }
}
