package dev.slurmloom.cluster.topology;

import dev.slurmloom.cluster.nodes.NodeList;
import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.cluster.read.YamlFields;
import dev.slurmloom.syntax.YamlNode;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One named topology. A broken one still resolves, so that it can be drawn. */
public abstract sealed class Topology permits Tree, Blocks, Rings, Toruses, Flat {
  /** The name of the topology that topology.conf describes. */
  public static final String DEFAULT_NAME = "default";

  private final String name;
  private final TopologyKind kind;
  private final YamlNode.@Nullable Mapping entry;
  private final Units units;
  private final NodeSet covered;

  Topology(TopologyBuilder draft) {
    this.name = draft.name;
    this.kind = draft.kind;
    this.entry = draft.entry;
    this.units = new Units(draft.units());
    this.covered =
        NodeSet.unionOf(
            Stream.concat(units.list().stream(), units.repeats().stream())
                .map(TopologyUnit::nodes)
                .toList());
  }

  public String name() {
    return name;
  }

  public TopologyKind kind() {
    return kind;
  }

  /** Its entry in topology.yaml, if that is where it is written. */
  public Optional<YamlNode.Mapping> entry() {
    return Optional.ofNullable(entry);
  }

  /** In file order, then those that node lines make, then drafts. Each name stands once. */
  public List<TopologyUnit> units() {
    return units.list();
  }

  /** Second and later definitions of a name. */
  public List<TopologyUnit> repeatedUnits() {
    return units.repeats();
  }

  public Optional<TopologyUnit> unit(String unitName) {
    return units.named(unitName);
  }

  /** The defined nodes on or below a unit, FUTURE ones too; none for an unknown name. */
  public NodeSet under(String unitName) {
    return unit(unitName).map(TopologyUnit::nodes).orElse(NodeSet.EMPTY);
  }

  /** The defined nodes that some unit holds. */
  public NodeSet covered() {
    return covered;
  }

  /** Whether no file gives it a unit. */
  public boolean isEmpty() {
    return units().stream().allMatch(TopologyUnit::draft);
  }

  /** Whether its entry in topology.yaml asks to be the cluster's default. */
  public boolean isMarkedDefault() {
    return entry()
        .flatMap(fields -> fields.get("cluster_default"))
        .filter(YamlFields::isTrue)
        .isPresent();
  }

  /** The lists of nodes that are written for a unit. */
  public List<NodeList> listsOf(TopologyUnit unit) {
    NodeList listed = unit.listed();
    return listed == null ? List.of() : List.of(listed);
  }
}
