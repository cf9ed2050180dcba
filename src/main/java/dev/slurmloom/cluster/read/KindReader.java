package dev.slurmloom.cluster.read;

import dev.slurmloom.cluster.nodes.NodeList;
import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.cluster.nodes.NodeTable;
import dev.slurmloom.cluster.topology.HostlistFunction;
import dev.slurmloom.cluster.topology.Topology;
import dev.slurmloom.cluster.topology.TopologyKind;
import dev.slurmloom.cluster.topology.TopologyUnit;
import dev.slurmloom.design.IncludeWalk;
import dev.slurmloom.release.Behaviour;
import dev.slurmloom.release.Release;
import dev.slurmloom.syntax.ConfLine;
import dev.slurmloom.syntax.Declaration;
import dev.slurmloom.syntax.LimitException;
import dev.slurmloom.syntax.Limits;
import dev.slurmloom.syntax.Pair;
import dev.slurmloom.syntax.YamlNode;
import dev.slurmloom.syntax.YamlNode.Mapping;
import dev.slurmloom.text.Span;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Puts one topology together: from its file, then from Topology= on node lines, then from the
 * drafts in the notes. Each kind has a subclass for what only it has.
 */
abstract class KindReader {
  /** What every topology of a design is read against. */
  record Context(NodeTable nodes, HostlistReader lists, Release release) {}

  final String name;
  final TopologyKind kind;
  final Context context;
  private @Nullable Mapping entry;
  private final Map<String, TopologyUnit> units = new LinkedHashMap<>();
  private final List<TopologyUnit> repeats = new ArrayList<>();
  private final Map<String, NodeSet> nodesInFile = new HashMap<>();
  private long links;

  KindReader(String name, TopologyKind kind, Context context) {
    this.name = name;
    this.kind = kind;
    this.context = context;
  }

  static KindReader of(String name, TopologyKind kind, Context context) {
    return switch (kind) {
      case TREE -> new TreeReader(name, context);
      case BLOCK -> new BlockReader(name, context);
      case RING -> new RingReader(name, context);
      case TORUS -> new TorusReader(name, context);
      case FLAT -> new FlatReader(name, context);
    };
  }

  abstract Topology build(Topology.Parts parts);

  /**
   * Moves nodes to where Topology= on their line says, or says why Slurm would not.
   *
   * @param path what follows the topology's name, such as a ring and a position
   */
  abstract Optional<String> place(List<String> path, NodeSet nodes);

  /** Why Topology= may not name this topology without a unit, if it may not. */
  Optional<String> refusalOfEmptyPath() {
    return Optional.of("it names no " + kind.unitNoun());
  }

  void readConf(IncludeWalk conf) {
    for (ConfLine line : conf.records(kind.recordKey())) {
      readUnit(line, line.head(), "Nodes", "Switches");
    }
  }

  final void readYaml(Mapping written, YamlFields fields) {
    entry = written;
    written.entry(kind.plugin()).ifPresent(given -> readYamlBody(given.value(), fields));
  }

  /** Reads the value under the kind's key, such as {@code tree:}. */
  void readYamlBody(YamlNode value, YamlFields fields) {
    fields
        .mapping(value, kind.plugin())
        .ifPresent(
            body -> {
              readYamlSettings(body, fields);
              fields
                  .mappingsUnder(body, kind.yamlListKey())
                  .forEach(unit -> readYamlUnit(unit, fields));
            });
  }

  /** Reads what stands beside the list of units. */
  void readYamlSettings(Mapping body, YamlFields fields) {
    fields.expectKeys(body, kind.yamlListKey());
  }

  /** The keys that a unit may have in topology.yaml. */
  List<String> yamlUnitKeys() {
    return List.of(kind.yamlNameKey(), "nodes");
  }

  void readYamlUnit(Mapping unit, YamlFields fields) {
    String nameKey = kind.yamlNameKey();
    fields.expectKeys(unit, yamlUnitKeys().toArray(String[]::new));
    fields.expectText(unit, nameKey, "nodes", "children");
    unit.pair(nameKey)
        .ifPresentOrElse(
            named -> readUnit(unit, named, "nodes", "children"),
            () ->
                fields.refuse(
                    unit.span(),
                    "a " + kind.unitNoun() + " has no \"" + nameKey + ":\" to name it"));
  }

  /** Reads one unit from either file, given the keys of its two lists there. */
  void readUnit(Declaration declaration, Pair named, String nodesKey, String childrenKey) {
    add(TopologyUnit.written(declaration, named, nodeList(declaration, nodesKey), null, List.of()));
  }

  @Nullable NodeList nodeList(Declaration declaration, String key) {
    return declaration
        .pair(key)
        .map(pair -> context.lists.readHosts(pair, context.nodes))
        .orElse(null);
  }

  /** Of the host list functions, only feature{} means anything while a topology is being read. */
  final @Nullable NodeList withFeatures(@Nullable NodeList listed) {
    if (listed == null
        || listed.unknown().isEmpty()
        || !context.release.has(Behaviour.HOSTLIST_FUNCTIONS)) {
      return listed;
    }
    List<NodeSet> parts = new ArrayList<>(List.of(listed.nodes()));
    List<String> unknown = new ArrayList<>();
    for (String item : listed.unknown()) {
      HostlistFunction.parse(item)
          .filter(HostlistFunction::takesFeature)
          .ifPresentOrElse(
              call -> parts.add(context.nodes.withFeature(call.argument())),
              () -> unknown.add(item));
    }
    return new NodeList(listed.list(), NodeSet.unionOf(parts), List.copyOf(unknown));
  }

  final Optional<TopologyUnit> unit(String unitName) {
    return Optional.ofNullable(units.get(unitName));
  }

  /** Of several units with one name, the first counts. */
  final void add(TopologyUnit unit) {
    if (units.putIfAbsent(unit.name(), unit) != null) {
      repeats.add(unit);
    }
    Optional<Span> where = unit.span();
    if (units.size() + repeats.size() > Limits.SWITCHES && where.isPresent()) {
      throw new LimitException(where.get(), "the topology is over the limit of 65,535 switches");
    }
    links += unit.children().size();
    if (links > Limits.LINKS && where.isPresent()) {
      throw new LimitException(where.get(), "the topology", Limits.LINKS, "links between switches");
    }
  }

  final void change(String unitName, UnaryOperator<TopologyUnit> change) {
    units.computeIfPresent(unitName, (_, unit) -> change.apply(unit));
  }

  /** Takes nodes off every unit, as Topology= on their line does. */
  void takeOff(NodeSet nodes) {
    units.values().stream()
        .filter(unit -> unit.nodes().intersects(nodes))
        .toList()
        .forEach(unit -> moveNodes(unit.name(), held -> held.minus(nodes)));
  }

  final void putOn(String unitName, NodeSet nodes) {
    moveNodes(unitName, held -> held.union(nodes));
  }

  private void moveNodes(String unitName, UnaryOperator<NodeSet> move) {
    change(
        unitName,
        unit -> {
          nodesInFile.putIfAbsent(unitName, unit.nodes());
          return unit.withNodes(move.apply(unit.nodes()));
        });
  }

  /** Takes each draft with its parents. One that a file has since defined is passed over. */
  final void addDrafts(Map<String, List<String>> drafts) {
    List<String> fresh = drafts.keySet().stream().filter(draft -> unit(draft).isEmpty()).toList();
    fresh.forEach(draft -> add(TopologyUnit.unwritten(draft, true)));
    for (String draft : kind.hasLinks() ? fresh : List.<String>of()) {
      drafts
          .getOrDefault(draft, List.of())
          .forEach(parent -> change(parent, unit -> unit.withChild(draft)));
    }
  }

  final Topology finish(StepCache cache) {
    boolean markedDefault =
        entry != null && entry.get("cluster_default").filter(YamlFields::isTrue).isPresent();
    return build(
        new Topology.Parts(
            name,
            kind,
            entry,
            markedDefault,
            Collections.unmodifiableMap(units),
            List.copyOf(repeats),
            cache.graph(name, units.values()),
            context.nodes.all(),
            Collections.unmodifiableMap(nodesInFile)));
  }
}
