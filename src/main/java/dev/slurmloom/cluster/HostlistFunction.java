package dev.slurmloom.cluster;

import dev.slurmloom.release.Behaviour;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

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
    return !takesNode() && !function.equals("feature");
  }

  /** What a release needs in order to understand this function. */
  public Behaviour needs() {
    boolean recent = function.startsWith("ring") || function.startsWith("torus");
    return recent ? Behaviour.RING_AND_TORUS_FUNCTIONS : Behaviour.HOSTLIST_FUNCTIONS;
  }

  /** Empty if the argument names nothing. Topology functions consult the cluster's default. */
  public Optional<NodeSet> evaluate(NodeTable nodes, Topologies topologies) {
    if (function.equals("feature")) {
      return Optional.of(nodes.withFeature(argument)).filter(found -> !found.isEmpty());
    }
    Topology topology = topologies.standard();
    if (!topologies.inForce() || !function.startsWith(topology.kind().unitNoun())) {
      return Optional.empty();
    }
    Optional<? extends Unit> unit =
        takesNode()
            ? topology.units().stream()
                .filter(holder -> holder.nodes().contains(nodes.indexOf(argument)))
                .findFirst()
            : topology.unit(argument);
    return unit.map(found -> topology.under(found.name()));
  }

  @Override
  public String toString() {
    return function + "{" + argument + "}";
  }
}
