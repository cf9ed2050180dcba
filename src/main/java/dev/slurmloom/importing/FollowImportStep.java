package dev.slurmloom.importing;

import dev.slurmloom.analysis.following.Following;
import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.cluster.topology.Topology;
import dev.slurmloom.cluster.topology.TopologyKind;
import dev.slurmloom.cluster.topology.Tree;
import dev.slurmloom.design.Design;
import dev.slurmloom.edit.cables.FollowEdits;
import dev.slurmloom.importing.cables.ManagementSwitches;
import dev.slurmloom.importing.format.ImportedTopology;
import dev.slurmloom.importing.plan.PlanUnit;
import dev.slurmloom.network.Network;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Settles what the cables that an import has written mean for the topology. */
final class FollowImportStep {
  private final Design before;
  private final Cluster cluster;
  private final CableImportStep cabled;
  private final Cluster after;
  private final List<String> networks;
  private final List<String> notices = new ArrayList<>();

  FollowImportStep(Design before, Cluster cluster, CableImportStep cabled) {
    this.before = before;
    this.cluster = cluster;
    this.cabled = cabled;
    this.after = cluster.after(cabled.design());
    this.networks = FollowEdits.usualOrder(after.cabling(), cabled.networks());
  }

  /**
   * @param overwrite whether a topology that was written by hand gives way
   * @param byDump writes a dump's own tree, which keeps GUIDs and remarks; empty if there is none
   */
  ImportedTopology apply(boolean overwrite, Supplier<Optional<ImportedTopology>> byDump) {
    Design design = cabled.design();
    List<Following> following = Following.all(cluster, before.notes());
    Topology topology = treeIn(cluster);
    if (networks.isEmpty()) {
      return done(design);
    }
    if (!following.isEmpty()) {
      return done(FollowEdits.afterImport(before, cluster, withNewNetworks(following)));
    }
    boolean isTree = Following.of(cluster, before.notes(), topology).isTree();
    if (overwrite || (isTree && topology.isEmpty())) {
      Optional<ImportedTopology> dumped =
          cluster.cabling().cables().isEmpty() ? byDump.get() : Optional.empty();
      if (dumped.isPresent()) {
        return withRows(dumped.get());
      }
      if (isTree) {
        return done(FollowEdits.follow(topology.name(), networks).apply(design, after));
      }
    }
    return done(isTree ? besideHandWritten(topology) : design);
  }

  /** The one that has the most hosts of the networks, or else the default topology. */
  private Topology treeIn(Cluster held) {
    NodeSet hosts =
        held.nodes().setOf(cabledNetworks().flatMap(network -> network.hosts().stream()).toList());
    return held.topologies()
        .defaultFirst()
        .filter(Tree.class::isInstance)
        .max(Comparator.comparingInt(tree -> tree.covered().countShared(hosts)))
        .orElse(held.topologies().standard());
  }

  private Stream<Network> cabledNetworks() {
    return networks.stream().flatMap(name -> after.cabling().network(name).stream());
  }

  /** Only a network that is new is followed, as the user may have chosen to leave one out. */
  private Design withNewNetworks(List<Following> following) {
    Following first =
        following.stream()
            .filter(each -> each.topology().equals(treeIn(cluster)))
            .findFirst()
            .orElse(following.getFirst());
    List<String> all = new ArrayList<>(first.networks());
    networks.stream()
        .filter(
            name ->
                cluster.cabling().network(name).stream().allMatch(old -> old.cables().isEmpty()))
        .filter(name -> following.stream().noneMatch(each -> each.networks().contains(name)))
        .forEach(all::add);
    boolean isUsual =
        FollowEdits.usualOrder(after.cabling(), first.networks()).equals(first.networks());
    return following(
        cabled.design(),
        first.topology(),
        isUsual ? FollowEdits.usualOrder(after.cabling(), all) : all);
  }

  private ImportedTopology withRows(ImportedTopology dumped) {
    Design design = following(dumped.design(), treeIn(after.after(dumped.design())), networks);
    return new ImportedTopology(
        design,
        dumped.kind(),
        dumped.leaves(),
        dumped.blocking(),
        dumped.remarks(),
        dumped.notices());
  }

  /**
   * A topology that was written by hand keeps its text, but is marked as following the cables, so
   * that each difference becomes a finding. Storage, management and Ethernet cables leave it
   * unmarked.
   */
  private Design besideHandWritten(Topology topology) {
    Design followed = following(cabled.design(), topology, networks);
    Following now =
        Following.of(
            after, followed.notes(), after.topologies().named(topology.name()).orElse(topology));
    if (now.state() == Following.State.IN_STEP) {
      notices.add("The topology agrees with these cables, and follows them from now on.");
      return followed;
    }
    boolean isItsFabric =
        !networks.getFirst().matches("(?i).*stor.*")
            && !ManagementSwitches.isNamedSo(networks.getFirst())
            && !after.cabling().network(networks.getFirst()).orElseThrow().kind().equals("Ethernet")
            && after.nodes().names(now.topology().covered()).stream().anyMatch(now.tree()::has);
    notices.add(
        "The topology was written by hand, and stays as it is."
            + (isItsFabric
                ? " The findings say where it differs from the cables, and can rewrite it."
                : ""));
    return isItsFabric ? followed : cabled.design();
  }

  private static Design following(Design design, Topology topology, List<String> networks) {
    return design.withNotes(
        notes -> notes.withTopology(topology.name(), own -> own.following(networks)));
  }

  private ImportedTopology done(Design whole) {
    Cluster now = after.after(whole);
    List<PlanUnit> leaves =
        Following.all(now, whole.notes()).stream()
            .filter(each -> each.isTree() && !Collections.disjoint(each.networks(), networks))
            .flatMap(each -> each.topology().units().stream())
            .map(
                unit ->
                    new PlanUnit(unit.name(), now.nodes().names(unit.nodes()), unit.children(), ""))
            .filter(
                unit ->
                    cabledNetworks()
                        .anyMatch(network -> unit.nodes().stream().anyMatch(network::has)))
            .toList();
    if (leaves.isEmpty() && now.topologies().standard().isEmpty()) {
      notices.add("No node is cabled to a switch, so there is no topology yet.");
    }
    return new ImportedTopology(whole, TopologyKind.TREE, leaves, List.of(), List.of(), notices);
  }
}
