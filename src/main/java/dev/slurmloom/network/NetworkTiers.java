package dev.slurmloom.network;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * The tier of each device of a network. Hosts are tier 0 and leaves tier 1, and any other switch is
 * one above its lowest neighbour. A spine that has a few hosts is still a spine.
 */
public final class NetworkTiers {
  /** What one switch is cabled to. */
  private record Peers(Set<String> switches, int hostCables) {}

  private final Network network;
  private final CableGraph graph;

  /** By the numbers of the vertices. */
  private final int[] tiers;

  private final List<List<String>> byTier = new ArrayList<>();

  NetworkTiers(Network network) {
    this.network = network;
    this.graph = network.cableGraph();
    this.tiers = new int[graph.vertexSet().size()];
    Map<String, Integer> withHosts = new HashMap<>();
    network.switches().forEach(device -> withHosts.put(device, peersOf(device).hostCables));
    withHosts.values().removeIf(cables -> cables == 0);
    rankFrom(network.switches().stream().filter(device -> isLeaf(device, withHosts)).toList());
    // Switches that lead to no host yet, as while a fabric is being drawn.
    network.switches().stream()
        .filter(device -> of(device) == 0)
        .sorted(Comparator.comparingInt(device -> neighboursOf(device).size()))
        .forEach(
            device -> {
              if (of(device) == 0) {
                rankFrom(List.of(device));
              }
            });
    lowerSpareLeaves();
    for (String device : network.switches()) {
      while (byTier.size() < of(device)) {
        byTier.add(new ArrayList<>());
      }
      byTier.get(of(device) - 1).add(device);
    }
  }

  /** How many tiers of switches there are. */
  public int count() {
    return byTier.size();
  }

  public int of(String device) {
    CableGraph.Vertex vertex = graph.vertex(device);
    return vertex == null ? 0 : tiers[vertex.number];
  }

  /** What a switch of a tier is called. */
  public String noun(int tier) {
    return switch (tier) {
      case 1 -> "leaf";
      case 2 -> "spine";
      case 3 -> "core";
      default -> "tier " + tier + " switch";
    };
  }

  /** The switches of a tier, from 1, in natural order. */
  public List<String> switches(int tier) {
    return tier > count() ? List.of() : Collections.unmodifiableList(byTier.get(tier - 1));
  }

  /** The switches that a switch is cabled to. */
  public Set<String> neighboursOf(String device) {
    return network.has(device) && network.isSwitch(device) ? peersOf(device).switches : Set.of();
  }

  private Peers peersOf(String device) {
    return network.derivedAt(
        device,
        Peers.class,
        _ -> {
          Set<String> switches = new LinkedHashSet<>();
          int hostCables = 0;
          for (CableGraph.Vertex peer : vertex(device).peers) {
            if (!network.isSwitch(peer)) {
              hostCables++;
            } else if (!peer.name.equals(device)) {
              switches.add(peer.name);
            }
          }
          return new Peers(Collections.unmodifiableSet(switches), hostCables);
        });
  }

  private CableGraph.Vertex vertex(String device) {
    return Objects.requireNonNull(graph.vertex(device));
  }

  /** Its cables to higher tiers. */
  public List<Cable> uplinks(String device) {
    return cables(device, 1);
  }

  /** Its cables to lower tiers, hosts included. */
  public List<Cable> downlinks(String device) {
    return cables(device, -1);
  }

  /** Its cables to its own tier, as in a dragonfly. */
  public List<Cable> sidelinks(String device) {
    return cables(device, 0);
  }

  /** Its cables that go up (1), down (-1) or across (0). */
  private List<Cable> cables(String device, int way) {
    List<Cable> cables = new ArrayList<>();
    CableGraph.Vertex vertex = graph.vertex(device);
    for (int at = 0; vertex != null && at < vertex.peers.size(); at++) {
      if (Integer.compare(tiers[vertex.peers.get(at).number], tiers[vertex.number]) == way) {
        cables.add(vertex.cables.get(at));
      }
    }
    return cables;
  }

  /**
   * A switch with hosts is a leaf, unless it looks like a spine with a few: most of its neighbours
   * with hosts have twice as many, and those are not cabled to one another, as in a mesh.
   */
  private boolean isLeaf(String device, Map<String, Integer> withHosts) {
    int own = withHosts.getOrDefault(device, 0);
    if (own == 0 || Collections.disjoint(withHosts.keySet(), neighboursOf(device))) {
      return own > 0;
    }
    Set<String> peers = neighboursOf(device);
    List<String> fuller =
        peers.stream().filter(peer -> withHosts.getOrDefault(peer, 0) >= 2 * own).toList();
    return fuller.size() < 2
        || fuller.size() * 2L <= peers.stream().filter(withHosts::containsKey).count()
        || fuller.stream().anyMatch(one -> !Collections.disjoint(neighboursOf(one), fuller));
  }

  /** Breadth first, from all leaves at once. */
  private void rankFrom(List<String> leaves) {
    Deque<CableGraph.Vertex> open = new ArrayDeque<>(leaves.stream().map(this::vertex).toList());
    open.forEach(leaf -> tiers[leaf.number] = 1);
    while (!open.isEmpty()) {
      CableGraph.Vertex lower = open.removeFirst();
      for (CableGraph.Vertex upper : lower.peers) {
        if (tiers[upper.number] == 0 && network.isSwitch(upper)) {
          tiers[upper.number] = tiers[lower.number] + 1;
          open.addLast(upper);
        }
      }
    }
  }

  /**
   * A leaf with no hosts yet, or an unused line card, was ranked above its spines. It is moved down
   * beside the leaves that have the same spines.
   */
  private void lowerSpareLeaves() {
    for (String device : network.switches()) {
      Set<String> spines = neighboursOf(device);
      int below = of(device) - 2;
      if (below > 0
          && neighboursOf(spines.iterator().next()).stream()
              .anyMatch(
                  leaf ->
                      of(leaf) == below
                          && neighboursOf(leaf).containsAll(spines)
                          && !isCoreOfOnePod(device, leaf))) {
        tiers[vertex(device).number] = below;
      }
    }
  }

  /** With only one pod built, a core has one spine below it, and more cables to it than a leaf. */
  private boolean isCoreOfOnePod(String device, String leaf) {
    Set<String> spines = neighboursOf(device);
    return spines.size() == 1
        && network.cablesOf(device).size()
            > network.cablesOf(leaf).stream()
                .filter(cable -> spines.contains(cable.peerOf(leaf)))
                .count();
  }
}
