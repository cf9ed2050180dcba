package dev.slurmloom.analysis.cabling;

import dev.slurmloom.hostlist.Hostlist;
import dev.slurmloom.network.Cable;
import dev.slurmloom.network.Network;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/** Hosts that are cabled to just the same switches, such as one unit of a fabric with rails. */
public record HostGroup(List<String> switches, List<String> hosts) {
  private record All(List<HostGroup> groups) {}

  /** In the order of their first hosts. One group may have no switch. */
  public static List<HostGroup> of(Network network) {
    return network.derived(All.class, HostGroup::find).groups;
  }

  private static All find(Network network) {
    Map<Set<String>, List<String>> bySwitches = new LinkedHashMap<>();
    for (String host : network.hosts()) {
      bySwitches
          .computeIfAbsent(switchesOf(network, host, _ -> true), _ -> new ArrayList<>())
          .add(host);
    }
    List<HostGroup> groups = new ArrayList<>();
    bySwitches.forEach(
        (switches, hosts) ->
            groups.add(new HostGroup(Hostlist.sort(switches), List.copyOf(hosts))));
    return new All(List.copyOf(groups));
  }

  /** Those to which a host has a cable that works. */
  public static Set<String> switchesOf(Network network, String host, Predicate<Cable> works) {
    Set<String> switches = new HashSet<>();
    for (Cable cable : network.cablesOf(host)) {
      String peer = cable.peerOf(host);
      if (network.isSwitch(peer) && works.test(cable)) {
        switches.add(peer);
      }
    }
    return switches;
  }
}
