package dev.slurmloom.cluster.topology;

import dev.slurmloom.cluster.nodes.NodeList;
import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.cluster.topology.TopologyVertex.LeftOut;
import dev.slurmloom.cluster.topology.TopologyVertex.NodesOn;
import dev.slurmloom.syntax.YamlNode;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One named topology: its units, their graph, and the nodes on them. A broken one still resolves,
 * so that it can be drawn. Each kind overrides what differs for it.
 */
public abstract sealed class Topology permits Tree, Blocks, Rings, Toruses, Flat {
  /** The name of the topology that topology.conf describes. */
  public static final String DEFAULT_NAME = "default";

  /**
   * What has been read of a topology of any kind.
   *
   * @param units by name, in order
   * @param repeats second and later definitions of a name
   * @param allNodes every node of the cluster
   * @param nodesInFile for each unit that Topology= on a node line has changed, what its file gave
   *     it
   */
  public record Parts(
      String name,
      TopologyKind kind,
      YamlNode.@Nullable Mapping entry,
      boolean markedDefault,
      Map<String, TopologyUnit> units,
      List<TopologyUnit> repeats,
      TopologyGraph graph,
      NodeSet allNodes,
      Map<String, NodeSet> nodesInFile) {}

  private final Parts parts;
  private final List<TopologyUnit> units;
  private final NodeSet covered;
  private final Map<String, NodeSet> under;

  Topology(Parts parts) {
    this.parts = parts;
    this.units = List.copyOf(parts.units.values());
    this.covered =
        NodeSet.unionOf(
            Stream.concat(units.stream(), parts.repeats.stream())
                .map(TopologyUnit::nodes)
                .toList());
    this.under =
        parts.graph.reach(group -> parts.nodesInFile.getOrDefault(group.unit(), nodesIn(group)));
    NodeMoves.carryUp(under, units, parts.nodesInFile, parts.graph::parents);
  }

  public String name() {
    return parts.name;
  }

  public TopologyKind kind() {
    return parts.kind;
  }

  /** The kind of the units that an edit adds to it. */
  public TopologyKind unitKind() {
    return kind();
  }

  /** Whether units can be added to it, and nodes put on them. */
  public boolean takesUnits() {
    return true;
  }

  /** Its entry in topology.yaml, if that is where it is written. */
  public Optional<YamlNode.Mapping> entry() {
    return Optional.ofNullable(parts.entry);
  }

  public final TopologyGraph graph() {
    return parts.graph;
  }

  /** In file order, then those that node lines make, then drafts. Each name stands once. */
  public List<TopologyUnit> units() {
    return units;
  }

  /** Second and later definitions of a name. */
  public List<TopologyUnit> repeatedUnits() {
    return parts.repeats;
  }

  public final Optional<TopologyUnit> unit(String unitName) {
    return Optional.ofNullable(parts.units.get(unitName));
  }

  /** The defined nodes in one group of the graph, FUTURE ones too. */
  public final NodeSet nodesIn(TopologyVertex.Nodes group) {
    return switch (group) {
      case NodesOn on -> unit(on.unit()).map(TopologyUnit::nodes).orElse(NodeSet.EMPTY);
      case LeftOut _ -> parts.allNodes.minus(covered);
    };
  }

  /** The nodes that no unit holds, FUTURE ones too, as Slurm's own warning counts them. */
  public NodeSet leftOut() {
    return nodesIn(LeftOut.NODES);
  }

  /** The defined nodes on or below a unit, FUTURE ones too; none for an unknown name. */
  public NodeSet under(String unitName) {
    return under.getOrDefault(unitName, NodeSet.EMPTY);
  }

  /** For each unit that is not down, the nodes among some that it still reaches. */
  public Map<String, NodeSet> reachWithout(Set<String> down, NodeSet among) {
    return graph().reachWithout(down, group -> nodesIn(group).intersect(among));
  }

  /** The defined nodes that some unit holds. */
  public NodeSet covered() {
    return covered;
  }

  /** The nodes whose jobs Slurm places by this topology. */
  public NodeSet scheduledNodes() {
    return covered;
  }

  /** The sets of units that no job can leave. Drafts are in none. */
  public List<Set<String>> islands() {
    return graph().connectedUnits();
  }

  /**
   * What to call one of the {@link #islands}, given its units in order and the nodes that count.
   */
  public String islandName(List<String> members, NodeSet present) {
    return members.getFirst();
  }

  /** The defined nodes directly on a unit: by position if the kind has an order, else by name. */
  public List<Integer> order(String unitName) {
    return nodesIn(new NodesOn(unitName)).stream().boxed().toList();
  }

  /** A position in a unit, counted from 0, as Topology= on a node line writes it. */
  public String positionName(String unitName, int position) {
    return String.valueOf(position);
  }

  /** Whether no file gives it a unit. */
  public boolean isEmpty() {
    return units().stream().allMatch(TopologyUnit::draft);
  }

  /** Whether its entry in topology.yaml asks to be the cluster's default. */
  public boolean isMarkedDefault() {
    return parts.markedDefault;
  }

  /** The lists of nodes that are written for a unit. */
  public List<NodeList> listsOf(TopologyUnit unit) {
    NodeList listed = unit.listed();
    return listed == null ? List.of() : List.of(listed);
  }
}
