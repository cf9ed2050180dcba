package dev.slurmloom.analysis.cabling;

import dev.slurmloom.network.Cable;
import dev.slurmloom.network.Network;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import org.jgrapht.Graph;
import org.jgrapht.Graphs;
import org.jgrapht.alg.connectivity.BiconnectivityInspector;
import org.jgrapht.graph.DefaultEdge;
import org.jgrapht.graph.SimpleGraph;

/**
 * The single points of failure of a network, worst first.
 *
 * @param cables only those between switches
 * @param hostsOnOneCable the hosts that one cable of their own cuts off
 */
public record SinglePoints(
    List<Point<String>> switches, List<Point<Cable>> cables, List<String> hostsOnOneCable) {
  /** A switch or cable, and the hosts that are cut off if it alone fails. */
  public record Point<T>(T part, List<String> cutOff) {}

  public static SinglePoints of(Network network) {
    return network.derived(SinglePoints.class, SinglePoints::find);
  }

  private static SinglePoints find(Network network) {
    Graph<String, DefaultEdge> links = new SimpleGraph<>(DefaultEdge.class);
    for (String device : network.switches()) {
      links.addVertex(device);
      for (String peer : network.tiers().neighboursOf(device)) {
        Graphs.addEdgeWithVertices(links, device, peer);
      }
    }
    BiconnectivityInspector<String, DefaultEdge> inspector = new BiconnectivityInspector<>(links);
    // With several planes, a host that keeps a cable may still lose the plane that reaches the
    // rest.
    Set<String> suspects = inspector.isConnected() ? inspector.getCutpoints() : links.vertexSet();
    Map<String, List<String>> onlyOn = new HashMap<>();
    for (HostGroup group : HostGroup.of(network)) {
      if (group.switches().size() == 1) {
        onlyOn.put(group.switches().getFirst(), group.hosts());
      }
    }
    List<Point<String>> switches = new ArrayList<>();
    for (String device : network.switches()) {
      switches.add(
          new Point<>(
              device,
              suspects.contains(device)
                  ? cutOff(network, device, (a, b) -> !a.equals(device) && !b.equals(device))
                  : onlyOn.getOrDefault(device, List.of())));
    }
    List<Point<Cable>> cables = new ArrayList<>();
    for (DefaultEdge bridge : inspector.getBridges()) {
      Set<String> ends = Set.of(links.getEdgeSource(bridge), links.getEdgeTarget(bridge));
      Set<Cable> between =
          network.graph().getAllEdges(links.getEdgeSource(bridge), links.getEdgeTarget(bridge));
      if (between.size() == 1) {
        cables.add(
            new Point<>(
                between.iterator().next(),
                cutOff(network, "", (a, b) -> !ends.contains(a) || !ends.contains(b))));
      }
    }
    cables.sort(Comparator.comparingInt(point -> point.part().line()));
    return new SinglePoints(
        worstFirst(switches),
        worstFirst(cables),
        network.hosts().stream().filter(host -> network.cablesOf(host).size() == 1).toList());
  }

  private static List<String> cutOff(
      Network network, String down, BiPredicate<String, String> linked) {
    List<HostReach.Attached> groups = new ArrayList<>();
    for (HostGroup group : HostGroup.of(network)) {
      List<String> left = group.switches().stream().filter(Predicate.not(down::equals)).toList();
      groups.add(new HostReach.Attached(group.hosts(), group.switches(), left));
    }
    return HostReach.of(network).cutOff(groups, linked);
  }

  private static <T> List<Point<T>> worstFirst(List<Point<T>> points) {
    return points.stream()
        .filter(point -> !point.cutOff().isEmpty())
        .sorted(Comparator.comparingInt(point -> -point.cutOff().size()))
        .toList();
  }
}
