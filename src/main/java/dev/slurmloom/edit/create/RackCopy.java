package dev.slurmloom.edit.create;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.nodes.NodeFamily;
import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.cluster.nodes.NodeTable;
import dev.slurmloom.cluster.topology.Topology;
import dev.slurmloom.cluster.topology.TopologyUnit;
import dev.slurmloom.design.Design;
import dev.slurmloom.edit.Edit;
import dev.slurmloom.edit.EditRefused;
import dev.slurmloom.edit.cables.CopyNames;
import dev.slurmloom.edit.cables.DeviceCopies;
import dev.slurmloom.edit.cables.RackEdits;
import dev.slurmloom.edit.nodes.NodeAdder;
import dev.slurmloom.edit.splice.NewNames;
import dev.slurmloom.edit.topology.TopologyChange;
import dev.slurmloom.edit.topology.TopologyEdits;
import dev.slurmloom.hostlist.Hostlist;
import dev.slurmloom.network.Rack;
import dev.slurmloom.network.Racks;
import dev.slurmloom.text.Words;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Adds a rack like another: nodes with the same hardware, GRES and partitions, in the same units,
 * and cabled alike on every network. A leaf of the topology may be the model too, which is all that
 * a design with only a tree has.
 *
 * @param model a rack, or else a leaf
 * @param name of the new rack or leaf; empty for the next
 * @param nodes a host list, or how many of the next names; empty for as many as the model has. Only
 *     a design without cables can be given more than that
 * @param addSpines whether full spines may get twins, which take over half of their cables
 */
public record RackCopy(String model, String name, String nodes, boolean addSpines) {
  /** The racks that hold nodes; without any, the leaves of a topology that can grow. */
  public static List<String> models(Cluster cluster, Topology topology) {
    List<String> racks =
        cluster.racks().all().stream()
            .filter(
                rack -> rack.names().stream().anyMatch(node -> cluster.nodes().indexOf(node) >= 0))
            .map(Rack::name)
            .toList();
    return racks.isEmpty() ? leaves(topology) : racks;
  }

  /** The units that can be copied, in the order of their file. */
  public static List<String> leaves(Topology topology) {
    return topology.units().stream()
        .filter(unit -> !unit.nodes().isEmpty() && !topology.kind().hasFixedSize())
        .map(TopologyUnit::name)
        .toList();
  }

  /**
   * Those of some racks and leaves that hold the commonest kind of node. The very last is often an
   * odd one, such as old nodes on Ethernet.
   */
  public static List<String> usual(Cluster cluster, Topology topology, List<String> models) {
    NodeTable table = cluster.nodes();
    NodeSet commonest =
        NodeFamily.commonest(table, table.all()).map(NodeFamily::nodes).orElse(table.all());
    return models.stream()
        .filter(
            model ->
                cluster
                    .racks()
                    .rack(model)
                    .map(rack -> table.setOf(rack.names()))
                    .orElseGet(() -> topology.under(model))
                    .intersects(commonest))
        .toList();
  }

  public Edit edit() {
    return new Edit("Add " + (name.isEmpty() ? "one" : name) + " like " + model, this::copy)
        .verbatim();
  }

  private Design copy(Design design, Cluster cluster) {
    Racks racks = cluster.racks();
    Optional<Rack> rack = racks.rack(model);
    List<String> models =
        Hostlist.sort(
            rack.map(Rack::names).orElseGet(() -> onLeaf(cluster)).stream()
                .filter(node -> cluster.nodes().indexOf(node) >= 0)
                .toList());
    if (models.isEmpty()) {
      throw new EditRefused(model + " holds no node of the cluster.");
    }
    Map<String, String> newRacks =
        newRacks(
            racks, rack.map(List::of).orElseGet(() -> racks.holding(models)), rack.isPresent());
    List<String> names = nodeNames(cluster, models, newRacks);
    Map<String, String> copies = new LinkedHashMap<>();
    Map<String, String> modelOf = new LinkedHashMap<>();
    for (int at = 0; at < names.size(); at++) {
      copies.put(models.get(at % models.size()), names.get(at));
      modelOf.put(names.get(at), models.get(at % models.size()));
    }

    List<Edit> steps = new ArrayList<>(Additions.copies(cluster, models, names));
    newRacks.forEach(
        (old, fresh) ->
            steps.add(RackEdits.add(List.of(fresh), racks.rack(old).orElseThrow().height())));
    if (!cluster.cabling().isEmpty()) {
      String leaf = rack.isPresent() ? "" : model;
      String newLeaf = rack.isPresent() ? "" : name;
      steps.add(new DeviceCopies(copies, newRacks, leaf, newLeaf, addSpines).edit());
    }
    steps.add(
        Edit.planned(
            "",
            after ->
                after.topologies().all().stream()
                    .flatMap(
                        topology ->
                            place(topology.name(), after, modelOf, models, rack.isPresent()))
                    .toList()));
    return Edit.sequence("", steps).apply(design, cluster);
  }

  private List<String> onLeaf(Cluster cluster) {
    return Stream.concat(
            Stream.of(cluster.topologies().standard()), cluster.topologies().all().stream())
        .filter(topology -> !topology.kind().hasFixedSize())
        .flatMap(topology -> topology.unit(model).stream())
        .findFirst()
        .map(leaf -> cluster.nodes().names(leaf.nodes()))
        .orElseThrow(() -> new EditRefused("There is no rack or leaf " + model + "."));
  }

  private Map<String, String> newRacks(Racks racks, List<Rack> models, boolean named) {
    List<String> old = models.stream().map(Rack::name).toList();
    List<String> names =
        named && !name.isEmpty()
            ? List.of(name)
            : NewNames.following(racks.all().stream().map(Rack::name).toList(), old);
    Map<String, String> fresh = new LinkedHashMap<>();
    IntStream.range(0, old.size()).forEach(at -> fresh.put(old.get(at), names.get(at)));
    return fresh;
  }

  private List<String> nodeNames(Cluster cluster, List<String> models, Map<String, String> racks) {
    List<String> names =
        NodeAdder.newNames(
            cluster,
            nodes.isBlank() || isCount(nodes)
                ? Hostlist.foldInOrder(nextNames(cluster, models, racks))
                : nodes);
    if (names.size() > models.size() && !cluster.cabling().isEmpty()) {
      throw new EditRefused(
          "%s has places and cables for %s, not for %s. Add it several times, or copy a leaf with more nodes."
              .formatted(model, Words.count(models.size(), "node"), Words.number(names.size())));
    }
    return names;
  }

  public static boolean isCount(String nodes) {
    return nodes.strip().matches("\\d{1,5}");
  }

  private List<String> nextNames(Cluster cluster, List<String> models, Map<String, String> racks) {
    int count = nodes.isBlank() ? models.size() : Integer.parseInt(nodes.strip());
    return count <= models.size()
        ? new CopyNames(cluster, racks).like(models).subList(0, count)
        : NewNames.followingNodes(
            cluster.nodes(),
            IntStream.range(0, count).mapToObj(at -> models.get(at % models.size())).toList());
  }

  /**
   * Where no cables have placed the copies: a leaf that holds only the model's nodes gets a sibling
   * under the same parents, and any other takes the copies in.
   */
  private Stream<Edit> place(
      String topology,
      Cluster cluster,
      Map<String, String> modelOf,
      List<String> models,
      boolean ofRack) {
    Topology held = TopologyChange.topology(cluster, topology);
    NodeSet all = cluster.nodes().setOf(models);
    Set<String> taken =
        held.units().stream()
            .map(TopologyUnit::name)
            .collect(Collectors.toCollection(HashSet::new));
    List<Edit> steps = new ArrayList<>();
    for (TopologyUnit unit : held.kind().hasFixedSize() ? List.<TopologyUnit>of() : held.units()) {
      List<String> open =
          modelOf.entrySet().stream()
              .filter(copy -> unit.nodes().contains(cluster.nodes().indexOf(copy.getValue())))
              .map(Map.Entry::getKey)
              .filter(
                  node ->
                      cluster.nodes().indexOf(node) < 0
                          || !held.covered().contains(cluster.nodes().indexOf(node)))
              .toList();
      if (open.isEmpty()) {
        continue;
      }
      List<String> parents = held.graph().parents(unit.name());
      boolean alone = held.kind().hasLinks() && parents.isEmpty();
      if (!all.containsAll(unit.nodes()) || (alone && ofRack)) {
        steps.add(TopologyEdits.placeNodes(topology, open, unit.name()));
      } else {
        String leaf =
            unit.name().equals(model) && !name.isEmpty()
                ? name
                : NewNames.following(taken, List.of(unit.name())).getFirst();
        taken.add(leaf);
        steps.add(TopologyEdits.addUnits(topology, List.of(leaf)));
        steps.add(TopologyEdits.link(topology, parents, List.of(leaf)));
        steps.add(TopologyEdits.moveNodes(topology, open, leaf));
      }
    }
    return steps.stream();
  }
}
