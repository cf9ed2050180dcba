package dev.slurmloom.workspace.compare;

import dev.slurmloom.change.KeyValues;
import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.nodes.Hardware;
import dev.slurmloom.cluster.nodes.NodeGroup;
import dev.slurmloom.cluster.nodes.NodeTable;
import dev.slurmloom.cluster.topology.Blocks;
import dev.slurmloom.cluster.topology.Topology;
import dev.slurmloom.cluster.topology.TopologyUnit;
import dev.slurmloom.cluster.topology.Toruses;
import dev.slurmloom.hostlist.Hostlist;
import dev.slurmloom.text.Words;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** How the nodes of two clusters differ, and where they are cabled. */
final class NodeChanges {
  private static final Set<String> POSITIONAL = Set.of("nodeaddr", "nodehostname");

  /** One shape can be spelt with several sets of keys. */
  private static final Set<String> POSITIONAL_OR_SHAPE =
      Set.of(
          "nodeaddr",
          "nodehostname",
          "cpus",
          "procs",
          "boards",
          "sockets",
          "socketsperboard",
          "corespersocket",
          "threadspercore");

  private final Cluster before;
  private final Cluster after;
  private final Consumer<String> changes;

  NodeChanges(Cluster before, Cluster after, Consumer<String> changes) {
    this.before = before;
    this.after = after;
    this.changes = changes;
  }

  void list() {
    say("added", missingFrom(before.nodes(), after.nodes()));
    say("removed", missingFrom(after.nodes(), before.nodes()));
    listValues();
    for (Topology now : after.topologies().all()) {
      Optional<Topology> old =
          before
              .topologies()
              .named(now.name())
              .or(() -> Optional.of(before.topologies().standard()).filter(_ -> areSingle()));
      old.ifPresentOrElse(
          was -> listTopology(was, now), () -> changes.accept("Topology " + now.name() + " added"));
    }
    before.topologies().all().stream()
        .filter(old -> !areSingle() && after.topologies().named(old.name()).isEmpty())
        .forEach(old -> changes.accept("Topology " + old.name() + " removed"));
    if (!areSingle()) {
      KeyValues.change(
              "Default topology",
              before.topologies().standard().name(),
              after.topologies().standard().name())
          .ifPresent(changes);
    }
  }

  private boolean areSingle() {
    return before.topologies().all().size() == 1 && after.topologies().all().size() == 1;
  }

  private void listValues() {
    // Lines are compared once for each pair of them, however many nodes they define.
    IdentityHashMap<NodeGroup, IdentityHashMap<NodeGroup, String>> compared =
        new IdentityHashMap<>();
    sayByKind(
        (old, now) -> {
          NodeGroup was = before.nodes().groupOf(old).orElse(null);
          NodeGroup is = after.nodes().groupOf(now).orElse(null);
          return was == null || is == null
              ? ""
              : compared
                  .computeIfAbsent(was, _ -> new IdentityHashMap<>(2))
                  .computeIfAbsent(is, _ -> difference(was, is));
        });
    sayByKind(
        (old, now) ->
            before.nodes().address(old).equals(after.nodes().address(now))
                    && before.nodes().hostname(old).equals(after.nodes().hostname(now))
                ? ""
                : "given another address or hostname");
  }

  private static String difference(NodeGroup was, NodeGroup is) {
    Set<String> leftOut = shape(was).equals(shape(is)) ? POSITIONAL_OR_SHAPE : POSITIONAL;
    List<String> keys =
        KeyValues.of(was.attributes(), leftOut).changesTo(KeyValues.of(is.attributes(), leftOut));
    return keys.isEmpty() ? "" : "changed (" + String.join(", ", keys) + ")";
  }

  private static List<Number> shape(NodeGroup group) {
    Hardware node = group.hardware();
    return List.of(
        node.cpus(),
        node.sockets(),
        node.coresPerSocket(),
        node.threadsPerCore(),
        group.attributes().number("Boards").orElse(1));
  }

  private void listTopology(Topology old, Topology now) {
    String in = areSingle() ? "" : " in topology " + now.name();
    String noun = (now.units().isEmpty() ? old : now).kind().unitNoun();
    KeyValues.change("Kind of topology" + in, old.kind().plugin(), now.kind().plugin())
        .ifPresent(changes);
    sayUnits(
        noun, "added" + in, written(now).filter(name -> written(old, name).isEmpty()).toList());
    sayUnits(
        noun, "removed" + in, written(old).filter(name -> written(now, name).isEmpty()).toList());
    for (String name : written(now).filter(name -> written(old, name).isPresent()).toList()) {
      KeyValues.change("Under " + name + in + ":", children(old, name), children(now, name))
          .ifPresent(changes);
    }
    if (old instanceof Blocks from && now instanceof Blocks to) {
      KeyValues.change("Block sizes" + in + ":", sizes(from), sizes(to)).ifPresent(changes);
      KeyValues.change(
              "Order of the blocks" + in + ":",
              Hostlist.foldInOrder(
                  written(old).filter(name -> written(now, name).isPresent()).toList()),
              Hostlist.foldInOrder(
                  written(now).filter(name -> written(old, name).isPresent()).toList()))
          .ifPresent(changes);
    } else if (now.kind().isOrdered()) {
      sayUnits(
          noun,
          "laid out differently" + in,
          written(now)
              .filter(
                  name ->
                      written(old, name).isPresent()
                          && !layout(old, name).equals(layout(now, name)))
              .toList());
    }
    String[] was = places(old, before.nodes(), noun);
    String[] is = places(now, after.nodes(), noun);
    sayByKind(
        (from, to) ->
            was[from].equals(is[to]) ? "" : "moved from " + was[from] + " to " + is[to] + in);
  }

  private static String sizes(Blocks blocks) {
    return blocks.levels().stream()
        .map(level -> String.valueOf((long) blocks.baseSize() << level))
        .collect(Collectors.joining(","));
  }

  /** In a ring or a torus, the order of the nodes and the dimensions matter too. */
  private static Object layout(Topology topology, String name) {
    TopologyUnit unit = topology.unit(name).orElseThrow();
    if (topology instanceof Toruses && unit.declaration() != null) {
      return unit.declaration().span().raw().replaceAll("#.*|\\s", "");
    }
    return unit.listed() == null ? List.of() : unit.listed().names();
  }

  private static Stream<String> written(Topology topology) {
    return topology.units().stream().filter(unit -> !unit.draft()).map(TopologyUnit::name);
  }

  private static Optional<TopologyUnit> written(Topology topology, String name) {
    return topology.unit(name).filter(unit -> !unit.draft());
  }

  private static String children(Topology topology, String name) {
    List<String> children =
        topology.unit(name).orElseThrow().children().stream()
            .filter(child -> topology.unit(child).filter(TopologyUnit::draft).isEmpty())
            .toList();
    return children.isEmpty() ? "no switch" : Hostlist.fold(children);
  }

  private static String[] places(Topology topology, NodeTable nodes, String noun) {
    String[] places = new String[nodes.size()];
    topology.units().stream()
        .sorted(Comparator.comparing(TopologyUnit::name))
        .forEach(
            unit ->
                unit.nodes().stream()
                    .forEach(
                        node ->
                            places[node] =
                                places[node] == null
                                    ? unit.name()
                                    : places[node] + " and " + unit.name()));
    Arrays.setAll(places, node -> places[node] == null ? "no " + noun : places[node]);
    return places;
  }

  /** One line for all the nodes, of those in both clusters, to which the same has happened. */
  private void sayByKind(BiFunction<Integer, Integer, String> happened) {
    Map<String, List<String>> byKind = new LinkedHashMap<>();
    for (int now = 0; now < after.nodes().size(); now++) {
      int old = before.nodes().indexOf(after.nodes().name(now));
      String kind = old < 0 ? "" : happened.apply(old, now);
      if (!kind.isEmpty()) {
        byKind.computeIfAbsent(kind, _ -> new ArrayList<>()).add(after.nodes().name(now));
      }
    }
    byKind.forEach(this::say);
  }

  private static List<String> missingFrom(NodeTable table, NodeTable other) {
    return other.names(other.all().filter(node -> table.indexOf(other.name(node)) < 0));
  }

  private void say(String happened, List<String> nodes) {
    sayUnits("node", happened, nodes);
  }

  private void sayUnits(String noun, String happened, List<String> names) {
    if (!names.isEmpty()) {
      changes.accept(
          Words.count(names.size(), noun) + " " + happened + ": " + Hostlist.fold(names));
    }
  }
}
