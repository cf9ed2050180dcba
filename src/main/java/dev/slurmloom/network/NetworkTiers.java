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
import java.util.Set;
import java.util.function.Predicate;

/**
 * The tier of each device of a network. Hosts are tier 0 and leaves tier 1, and any other switch is
 * one above its lowest neighbour. A spine that has a few hosts is still a spine.
 */
public final class NetworkTiers {
  private final Network network;
  private final Map<String, Set<String>> neighbours = new HashMap<>();
  private final Map<String, Integer> hostCables = new HashMap<>();
  private final Map<String, Integer> tiers = new HashMap<>();
  private final List<List<String>> byTier = new ArrayList<>();

  NetworkTiers(Network network) {
    this.network = network;
    for (String device : network.switches()) {
      Set<String> peers = new LinkedHashSet<>();
      for (Cable cable : network.cablesOf(device)) {
        String peer = cable.awayFrom(device).device();
        if (!network.isSwitch(peer)) {
          hostCables.merge(device, 1, Integer::sum);
        } else if (!peer.equals(device)) {
          peers.add(peer);
        }
      }
      neighbours.put(device, peers);
    }
    rankFrom(network.switches().stream().filter(this::isLeaf).toList());
    // Switches that lead to no host yet, as while a fabric is being drawn.
    network.switches().stream()
        .sorted(Comparator.comparingInt(device -> neighboursOf(device).size()))
        .forEach(
            device -> {
              if (!tiers.containsKey(device)) {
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
    return tiers.getOrDefault(device, 0);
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
    return Collections.unmodifiableSet(neighbours.getOrDefault(device, Set.of()));
  }

  /** Its cables to higher tiers. */
  public List<Cable> uplinks(String device) {
    return cables(device, peer -> of(peer) > of(device));
  }

  /** Its cables to lower tiers, hosts included. */
  public List<Cable> downlinks(String device) {
    return cables(device, peer -> of(peer) < of(device));
  }

  /** Its cables to its own tier, as in a dragonfly. */
  public List<Cable> sidelinks(String device) {
    return cables(device, peer -> of(peer) == of(device));
  }

  private List<Cable> cables(String device, Predicate<String> toPeer) {
    return network.cablesOf(device).stream()
        .filter(cable -> toPeer.test(cable.awayFrom(device).device()))
        .toList();
  }

  private int hostCablesOf(String device) {
    return hostCables.getOrDefault(device, 0);
  }

  /**
   * Leaves under a spine have far more hosts than it, and unlike a mesh's are not cabled together.
   */
  private boolean isLeaf(String device) {
    int own = hostCablesOf(device);
    Set<String> peers = neighboursOf(device);
    List<String> fuller = peers.stream().filter(peer -> hostCablesOf(peer) >= 2 * own).toList();
    return own > 0
        && (fuller.size() < 2
            || fuller.size() * 2L <= peers.stream().filter(peer -> hostCablesOf(peer) > 0).count()
            || fuller.stream().anyMatch(one -> !Collections.disjoint(neighboursOf(one), fuller)));
  }

  private void rankFrom(List<String> leaves) {
    leaves.forEach(leaf -> tiers.put(leaf, 1));
    for (Deque<String> open = new ArrayDeque<>(leaves); !open.isEmpty(); ) {
      String lower = open.removeFirst();
      for (String upper : neighboursOf(lower)) {
        if (tiers.putIfAbsent(upper, of(lower) + 1) == null) {
          open.addLast(upper);
        }
      }
    }
  }

  /** A leaf with no hosts yet hangs from the same spines as another leaf, and is not above them. */
  private void lowerSpareLeaves() {
    for (String device : network.switches()) {
      Set<String> spines = neighboursOf(device);
      if (of(device) == 3
          && neighboursOf(spines.iterator().next()).stream()
              .anyMatch(leaf -> of(leaf) == 1 && neighboursOf(leaf).containsAll(spines))) {
        tiers.put(device, 1);
      }
    }
  }
}
