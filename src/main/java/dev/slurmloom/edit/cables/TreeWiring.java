package dev.slurmloom.edit.cables;

import dev.slurmloom.analysis.following.FollowedTree;
import dev.slurmloom.analysis.following.Following;
import dev.slurmloom.analysis.islands.Fabric;
import dev.slurmloom.analysis.islands.Island;
import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.topology.Topology;
import dev.slurmloom.cluster.topology.TopologyUnit;
import dev.slurmloom.design.Design;
import dev.slurmloom.edit.Edit;
import dev.slurmloom.edit.EditRefused;
import dev.slurmloom.edit.splice.NewNames;
import dev.slurmloom.edit.topology.TopologyChange;
import dev.slurmloom.hostlist.Hostlist;
import dev.slurmloom.network.CableTable;
import dev.slurmloom.network.Device;
import dev.slurmloom.network.DeviceKind;
import dev.slurmloom.text.Words;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Gives cables to the islands of a tree that have none, and has the tree follow them.
 *
 * @param network empty to call each after its island's kind, such as ib or eth
 * @param rails the real switches for each leaf. Every node has a cable to each
 * @param spines the real switches for each line above the leaves
 * @param cables between each two real switches whose lines are linked
 * @param ports of each switch; 0 if it is not known, and so for {@code gbps}
 */
public record TreeWiring(
    String topology, String network, int rails, int spines, int cables, int ports, double gbps) {
  private static final int MOST = 1024;

  public Edit edit() {
    return new Edit("Wire the tree", this::wire).verbatim();
  }

  private Design wire(Design design, Cluster cluster) {
    Following following =
        Following.of(cluster, design.notes(), TopologyChange.topology(cluster, topology));
    if (IntStream.of(rails, spines, cables).anyMatch(count -> count < 1 || count > MOST)) {
      throw new EditRefused("Rails, spines and cables are from 1 to " + Words.number(MOST) + ".");
    }
    if (!following.isTree() || following.topology().isEmpty()) {
      throw new EditRefused("Only a tree of switches can be wired.");
    }
    NewNames.require(following.obstacle());
    FollowedTree cabled = following.tree();
    List<Island> islands =
        new Fabric(following.topology(), cluster.nodes(), design.notes().topology(topology))
            .islands().stream()
                .filter(
                    island -> cluster.nodes().names(island.nodes()).stream().noneMatch(cabled::has))
                .toList();
    if (islands.isEmpty()) {
      throw new EditRefused("Every island of the tree has cables already.");
    }
    Map<String, String> kinds = new LinkedHashMap<>();
    islands.forEach(island -> kinds.putIfAbsent(networkOf(island), island.kind()));
    Design noted = design;
    for (Map.Entry<String, String> kind : kinds.entrySet()) {
      if (cluster.cabling().network(kind.getKey()).isEmpty()) {
        noted = noted.withNotes(notes -> notes.withNetwork(kind.getKey(), kind.getValue()));
      }
    }
    Cluster named = cluster.after(noted);
    CablingChange change = new CablingChange(named.cabling());
    islands.forEach(island -> wire(island, following.topology(), named, change));
    List<String> networks =
        Stream.concat(following.networks().stream(), kinds.keySet().stream()).distinct().toList();
    return FollowEdits.afterImport(
        design,
        cluster,
        change
            .writeRows(noted)
            .withNotes(notes -> notes.withTopology(topology, own -> own.following(networks))));
  }

  private void wire(Island island, Topology tree, Cluster cluster, CablingChange change) {
    Map<String, List<String>> switches = new LinkedHashMap<>();
    List<TopologyUnit> units =
        island.units().stream()
            .flatMap(name -> tree.unit(name).stream())
            .filter(unit -> !tree.under(unit.name()).isEmpty())
            .sorted(Comparator.comparingInt(unit -> tree.graph().level(unit.name())))
            .toList();
    String name = networkOf(island);
    for (TopologyUnit unit : units) {
      List<String> own = members(unit);
      CableEdits.requireNewNames(cluster, own, Set.of());
      own.forEach(each -> change.put(Device.of(each, DeviceKind.SWITCH).withModel("", ports)));
      switches.put(unit.name(), own);
      List<String> below =
          unit.isLeaf()
              ? Hostlist.sort(cluster.nodes().names(unit.nodes()))
              : unit.children().stream()
                  .flatMap(child -> switches.getOrDefault(child, List.of()).stream())
                  .toList();
      WiringPattern pattern = new WiringPattern.EachToEach(unit.isLeaf() ? 1 : cables);
      change.requireRoom(pattern.count(below.size(), own.size()));
      pattern.pairs(below, own, (lower, upper) -> change.lay(name, lower, upper, gbps));
    }
  }

  private List<String> members(TopologyUnit unit) {
    int count = unit.isLeaf() ? rails : spines;
    return count == 1
        ? List.of(unit.name())
        : IntStream.rangeClosed(1, count)
            .mapToObj(at -> unit.name() + (unit.isLeaf() ? "-rail" : "-") + at)
            .toList();
  }

  private String networkOf(Island island) {
    return !network.isEmpty()
        ? network
        : switch (island.kind()) {
          case "InfiniBand" -> "ib";
          case "Ethernet" -> "eth";
          case "" -> CableTable.DEFAULT_NETWORK;
          default -> island.kind().toLowerCase(Locale.ROOT).replaceAll("\\s+", "-");
        };
  }
}
