package dev.slurmloom.cluster.topology;

import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.cluster.nodes.NodeTable;
import dev.slurmloom.release.Behaviour;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** An item such as {@code switch{s1}} in a partition's list. */
public record HostlistFunction(String function, String argument) {
  private static final Pattern CALL =
      Pattern.compile("(feature|(?:switch|block|ring|torus)(?:with)?)\\{(.+)}");

  public static Optional<HostlistFunction> parse(String name) {
    Matcher call = CALL.matcher(name);
    return call.matches()
        ? Optional.of(new HostlistFunction(call.group(1), call.group(2)))
        : Optional.empty();
  }

  /** Whether the argument is a node, whose leaf, block, ring or torus is meant. */
  public boolean takesNode() {
    return function.endsWith("with");
  }

  /** Whether the argument is a switch, block, ring or torus. */
  public boolean takesUnit() {
    return !takesNode() && !takesFeature();
  }

  public boolean takesFeature() {
    return function.equals("feature");
  }

  /** What a release needs in order to understand this function. */
  public Behaviour needs() {
    boolean recent = function.startsWith("ring") || function.startsWith("torus");
    return recent ? Behaviour.RING_AND_TORUS_FUNCTIONS : Behaviour.HOSTLIST_FUNCTIONS;
  }

  /** Empty if the argument names nothing. Topology functions consult the cluster's default. */
  public Optional<NodeSet> evaluate(NodeTable nodes, Topologies topologies) {
    if (takesFeature()) {
      return Optional.of(nodes.withFeature(argument)).filter(found -> !found.isEmpty());
    }
    // Slurm does not mind which kind of unit the function's name speaks of.
    Topology topology = topologies.standard();
    if (takesUnit()) {
      return topology
          .unit(argument)
          .filter(unit -> topologies.inForce() && !unit.draft())
          .map(_ -> topology.under(argument));
    }
    int node = nodes.indexOf(argument);
    if (node < 0) {
      return Optional.empty();
    }
    Stream<NodeSet> around =
        topology.units().stream()
            .map(TopologyUnit::nodes)
            .filter(held -> topologies.inForce() && held.contains(node));
    return Optional.of(around.reduce(NodeSet.of(node), NodeSet::union));
  }

  @Override
  public String toString() {
    return function + "{" + argument + "}";
  }
}
