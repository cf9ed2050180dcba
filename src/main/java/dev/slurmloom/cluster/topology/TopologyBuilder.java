package dev.slurmloom.cluster.topology;

import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.syntax.LimitException;
import dev.slurmloom.syntax.Limits;
import dev.slurmloom.syntax.Span;
import dev.slurmloom.syntax.YamlNode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** A topology being put together: read from a file, then changed by node lines and by the notes. */
public final class TopologyBuilder {
  public final String name;
  public final TopologyKind kind;
  final YamlNode.@Nullable Mapping entry;
  public final List<Blocks.Size> blockSizes = new ArrayList<>();
  public final List<Blocks.Size> blockLevels = new ArrayList<>();
  public final Map<String, List<Integer>> orders = new HashMap<>();
  public final Map<String, TorusShape> shapes = new HashMap<>();

  /** For each unit that a node line has changed, the nodes that its file gave it. */
  final Map<String, NodeSet> nodesInFile = new HashMap<>();

  private final List<TopologyUnit> units = new ArrayList<>();
  private final Map<String, Integer> positions = new HashMap<>();
  private long links;

  public TopologyBuilder(String name, TopologyKind kind, YamlNode.@Nullable Mapping entry) {
    this.name = name;
    this.kind = kind;
    this.entry = entry;
  }

  public List<TopologyUnit> units() {
    return units;
  }

  public Optional<TopologyUnit> unit(String unitName) {
    return Optional.ofNullable(positions.get(unitName)).map(units::get);
  }

  public void add(TopologyUnit unit) {
    positions.putIfAbsent(unit.name(), units.size());
    units.add(unit);
    Optional<Span> where = unit.span();
    if (units.size() > Limits.SWITCHES && where.isPresent()) {
      throw new LimitException(where.get(), "the topology is over the limit of 65,535 switches");
    }
    links += unit.children().size();
    if (links > Limits.LINKS && where.isPresent()) {
      throw new LimitException(where.get(), "the topology", Limits.LINKS, "links between switches");
    }
  }

  public void change(String unitName, UnaryOperator<TopologyUnit> change) {
    Integer position = positions.get(unitName);
    if (position != null) {
      units.set(position, change.apply(units.get(position)));
    }
  }

  public void moveNodes(String unitName, UnaryOperator<NodeSet> move) {
    change(
        unitName,
        unit -> {
          nodesInFile.putIfAbsent(unitName, unit.nodes());
          return unit.withNodes(move.apply(unit.nodes()));
        });
  }

  /** A draft that a file has since defined is stale, and is passed over. */
  public void addDrafts(Map<String, List<String>> drafts) {
    List<String> fresh = drafts.keySet().stream().filter(draft -> unit(draft).isEmpty()).toList();
    fresh.forEach(draft -> add(TopologyUnit.unwritten(draft, true)));
    for (String draft : fresh) {
      drafts
          .getOrDefault(draft, List.of())
          .forEach(parent -> change(parent, unit -> unit.withChild(draft)));
    }
  }

  public Topology build(@Nullable Topology previous) {
    return switch (kind) {
      case TREE -> new Tree(this, previous instanceof Tree tree ? tree : null);
      case BLOCK -> new Blocks(this);
      case RING -> new Rings(this);
      case TORUS -> new Toruses(this);
      case FLAT -> new Flat(this);
    };
  }
}
