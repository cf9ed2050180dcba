package dev.slurmloom.analysis.cabling;

import dev.slurmloom.network.Cable;
import dev.slurmloom.network.Network;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;
import org.jgrapht.Graph;
import org.jgrapht.alg.flow.DinicMFImpl;
import org.jgrapht.graph.DefaultWeightedEdge;
import org.jgrapht.graph.SimpleWeightedGraph;

/** The bandwidth between two selections. It is an upper bound: real routing gets less. */
public final class MaximumFlow {
  // No device has a name with a line end.
  private static final String FROM = "\nfrom";
  private static final String TO = "\nto";

  private MaximumFlow() {}

  /**
   * In one direction. A device that is in both selections, or not on the network, is in neither.
   */
  public static Bandwidth between(Network network, Set<String> from, Set<String> to) {
    Graph<String, DefaultWeightedEdge> graph = new SimpleWeightedGraph<>(DefaultWeightedEdge.class);
    graph.addVertex(FROM);
    graph.addVertex(TO);
    UnaryOperator<String> merged =
        device ->
            from.contains(device) == to.contains(device)
                ? device
                : from.contains(device) ? FROM : TO;
    Predicate<String> carries =
        vertex -> vertex.equals(FROM) || vertex.equals(TO) || network.isSwitch(vertex);
    ToDoubleFunction<Cable> weight = Bandwidth.weightIn(network);
    for (Cable cable : network.cables()) {
      String a = merged.apply(cable.a().device());
      String b = merged.apply(cable.b().device());
      if (!a.equals(b) && carries.test(a) && carries.test(b)) {
        graph.addVertex(a);
        graph.addVertex(b);
        DefaultWeightedEdge edge = graph.getEdge(a, b);
        double before = edge == null ? 0 : graph.getEdgeWeight(edge);
        graph.setEdgeWeight(
            edge == null ? graph.addEdge(a, b) : edge, before + weight.applyAsDouble(cable));
      }
    }
    return Bandwidth.in(network, new DinicMFImpl<>(graph).getMaximumFlowValue(FROM, TO));
  }
}
