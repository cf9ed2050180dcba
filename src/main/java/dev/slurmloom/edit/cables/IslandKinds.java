package dev.slurmloom.edit.cables;

import dev.slurmloom.analysis.following.FollowedTree;
import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.topology.Topology;
import dev.slurmloom.design.Design;
import dev.slurmloom.design.notes.TopologyNotes;
import dev.slurmloom.edit.Edit;
import dev.slurmloom.edit.topology.TopologyChange;
import dev.slurmloom.hostlist.NaturalOrder;
import dev.slurmloom.network.Network;
import java.util.Set;

/** Gives each island that has no kind yet, such as InfiniBand, that of its network. */
record IslandKinds(String topology, FollowedTree tree, HandEdits kept) {
  Edit edit() {
    return new Edit("", this::label);
  }

  private Design label(Design design, Cluster cluster) {
    Topology now = TopologyChange.topology(cluster, topology);
    TopologyNotes before = design.notes().topology(topology);
    TopologyNotes noted = before;
    for (Set<String> island : now.islands()) {
      if (island.stream().allMatch(unit -> before.fabricKind(unit).isEmpty())) {
        String leaf =
            island.stream()
                .filter(unit -> !kindOf(cluster, now, unit).isEmpty())
                .min(NaturalOrder::compare)
                .orElse(null);
        noted = leaf == null ? noted : noted.withFabricKind(leaf, kindOf(cluster, now, leaf));
      }
    }
    TopologyNotes labelled = noted;
    return design.withNotes(notes -> notes.withTopology(topology, _ -> labelled));
  }

  /** By the leaf's first node. */
  private String kindOf(Cluster cluster, Topology now, String unit) {
    return now.unit(unit).stream()
        .flatMap(leaf -> leaf.nodes().stream().limit(1).mapToObj(cluster.nodes()::name))
        .filter(node -> !kept.nodes().contains(node))
        .flatMap(node -> tree.leafOf(node).stream())
        .flatMap(leaf -> cluster.cabling().network(leaf.network()).stream())
        .map(Network::kind)
        .findFirst()
        .orElse("");
  }
}
