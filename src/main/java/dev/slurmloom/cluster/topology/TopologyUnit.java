package dev.slurmloom.cluster.topology;

import dev.slurmloom.cluster.nodes.NameList;
import dev.slurmloom.cluster.nodes.NodeList;
import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.syntax.Declaration;
import dev.slurmloom.syntax.Pair;
import dev.slurmloom.text.Span;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A switch, block, ring or torus: what Slurm calls a unit of a topology.
 *
 * @param declaration where it is written; null for a draft, and for one that only a node line makes
 * @param namePair the pair that names it, if it is written
 * @param listed its list of nodes as written, if it has one
 * @param childList its list of child switches as written, if it has one
 * @param nodes the defined nodes directly on it, FUTURE ones too, after Topology= on node lines
 * @param children the switches directly under it, drafts and undefined names included
 * @param draft whether it exists only in slurmloom.json, for want of anything under it
 */
public record TopologyUnit(
    String name,
    @Nullable Declaration declaration,
    @Nullable Pair namePair,
    @Nullable NodeList listed,
    @Nullable NameList childList,
    NodeSet nodes,
    List<String> children,
    boolean draft) {

  public static TopologyUnit written(
      Declaration declaration,
      Pair name,
      @Nullable NodeList listed,
      @Nullable NameList childList,
      List<String> children) {
    NodeSet nodes = listed == null ? NodeSet.EMPTY : listed.nodes();
    return new TopologyUnit(
        name.value(), declaration, name, listed, childList, nodes, children, false);
  }

  public static TopologyUnit unwritten(String name, boolean draft) {
    return new TopologyUnit(name, null, null, null, null, NodeSet.EMPTY, List.of(), draft);
  }

  public boolean isLeaf() {
    return children.isEmpty();
  }

  /** The names that it lists and slurm.conf does not define. */
  public List<String> unknownNodes() {
    return listed == null ? List.of() : listed.unknown();
  }

  /** Where its name is written. */
  public Optional<Span> span() {
    return Optional.ofNullable(namePair).map(Pair::valueSpan);
  }

  public TopologyUnit withNodes(NodeSet changed) {
    return new TopologyUnit(
        name, declaration, namePair, listed, childList, changed, children, draft);
  }

  public TopologyUnit withChild(String child) {
    List<String> changed = Stream.concat(children.stream(), Stream.of(child)).distinct().toList();
    return new TopologyUnit(name, declaration, namePair, listed, childList, nodes, changed, draft);
  }
}
