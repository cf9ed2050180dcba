package dev.slurmloom.diagram.cabling;

import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.cluster.nodes.NodeTable;
import dev.slurmloom.cluster.topology.TopologyUnit;
import dev.slurmloom.diagram.device.DeviceScene;
import dev.slurmloom.diagram.paint.TextStyle;
import dev.slurmloom.diagram.scene.UnitFigure;
import dev.slurmloom.hostlist.HostName;
import dev.slurmloom.hostlist.Hostlist;
import dev.slurmloom.network.Cabling;
import dev.slurmloom.network.Device;
import dev.slurmloom.text.Words;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The words and colours on the card of a unit's hosts.
 *
 * @param titles from the fullest to the shortest; the first that fits is painted
 * @param details the second line, likewise
 * @param job the largest job on its nodes; empty if it has none
 * @param harmed whether a failure costs any of its hosts bandwidth
 * @param series each host's place in the palette
 */
record HostCard(
    List<String> titles, List<String> details, String job, boolean harmed, List<Integer> series) {

  static HostCard of(CablingContent content, CabledPod unit) {
    DeviceScene scene = content.scene();
    List<String> hosts = unit.hosts();
    NodeTable table = scene.content().nodes();
    NodeSet nodes = table.setOf(hosts);
    List<String> lists = lists(nodes.isEmpty() ? hosts : Hostlist.sort(table.names(nodes)));
    TopologyUnit leaf = nodes.isEmpty() ? null : content.unitStartingAt(nodes.first());
    // A card over several leaves takes the name of the Slurm switch that has just its nodes.
    boolean named = unit.switches().size() > 1 && leaf != null && leaf.nodes().equals(nodes);
    int others = nodes.isEmpty() ? 0 : hosts.size() - nodes.size();
    String besides = others == 0 ? "" : " and " + Words.count(others, "other host");
    List<String> contents =
        named
            ? lists.stream().flatMap(list -> Stream.of(list + besides, list)).toList()
            : List.of(
                others == 0
                    ? Words.count(hosts.size(), "host")
                    : Words.count(nodes.size(), "node") + besides,
                Words.count(hosts.size(), "host"));
    String racks = racks(scene.cabling(), hosts);
    List<String> cutOff = hosts.stream().filter(host -> content.shareLeft(host) == 0).toList();
    double least =
        hosts.stream().mapToDouble(content::shareLeft).filter(share -> share > 0).min().orElse(1);
    String harm =
        Captions.joined(
            cutOff.isEmpty() ? "" : cutOff.size() + " cut off",
            least < 1 - 1e-9 ? Captions.percent(least) + " left" : "");
    String job =
        nodes.isEmpty() || !content.network().has(hosts.getFirst())
            ? ""
            : UnitFigure.job(
                scene
                    .content()
                    .analysis()
                    .jobSizes(nodes.intersect(table.present()).minus(table.setOf(cutOff)))
                    .largest());
    return new HostCard(
        named && leaf != null ? List.of(leaf.name()) : lists,
        harm.isEmpty()
            ? Stream.concat(
                    Stream.of(Captions.joined(contents.getFirst(), racks)), contents.stream())
                .toList()
            : List.of(Captions.joined(contents.getFirst(), harm), harm),
        job,
        !harm.isEmpty(),
        hosts.stream().map(scene::series).toList());
  }

  /** A host list, and then its first and last names with what lies between left out. */
  private static List<String> lists(List<String> hosts) {
    String list = Hostlist.fold(hosts);
    String first = hosts.getFirst();
    String last = hosts.getLast();
    if (hosts.size() == 1) {
      return List.of(list);
    }
    return HostName.of(first).prefix().equals(HostName.of(last).prefix())
        ? List.of(
            list,
            first + "…" + TextStyle.numbering(last),
            TextStyle.numbering(first) + "…" + TextStyle.numbering(last))
        : List.of(list, first + " +" + (hosts.size() - 1));
  }

  private static String racks(Cabling cabling, List<String> hosts) {
    Set<String> racks =
        hosts.stream()
            .flatMap(host -> cabling.device(host).stream())
            .map(Device::rack)
            .filter(rack -> !rack.isEmpty())
            .collect(Collectors.toSet());
    return racks.isEmpty() ? "" : (racks.size() == 1 ? "rack " : "racks ") + Hostlist.fold(racks);
  }
}
