package dev.slurmloom.analysis.cabling;

import dev.slurmloom.hostlist.Hostlist;
import dev.slurmloom.network.Cable;
import dev.slurmloom.network.CableEnd;
import dev.slurmloom.network.Network;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * The rails of a network. A rail is the leaves that take the same adapter of every host, and has
 * that adapter's name. A network whose leaves mix adapters has none.
 */
public final class Rails {
  private final List<String> names;
  private final Map<String, String> ofLeaf = new HashMap<>();

  private final Map<String, String> railOfAdapter = new HashMap<>();

  private Rails(Network network) {
    int mixed = 0;
    for (String leaf : network.tiers().switches(1)) {
      Map<String, Integer> adapters = new HashMap<>();
      int total = 0;
      for (Cable cable : network.cablesOf(leaf)) {
        CableEnd far = cable.awayFrom(leaf);
        if (!network.isSwitch(far.device()) && network.cablesOf(far.device()).size() > 1) {
          adapters.merge(far.port(), 1, Integer::sum);
          total++;
        }
      }
      if (total > 0) {
        Map.Entry<String, Integer> usual =
            Collections.max(adapters.entrySet(), Map.Entry.comparingByValue());
        if (usual.getValue() * 3 >= total * 2 && !usual.getKey().isEmpty()) {
          ofLeaf.put(leaf, usual.getKey());
        } else {
          mixed++;
        }
      }
    }
    if (Set.copyOf(ofLeaf.values()).size() < 2 || ofLeaf.size() < 2 * mixed) {
      ofLeaf.clear();
    }
    Set<String> adapters = Set.copyOf(ofLeaf.values());
    adapters.forEach(
        adapter ->
            railOfAdapter.put(
                adapter, otherName(adapter).filter(adapters::contains).orElse(adapter)));
    ofLeaf.replaceAll((_, adapter) -> railOf(adapter));
    names = Hostlist.sort(Set.copyOf(ofLeaf.values()));
  }

  /** In one dump, some hosts may call HCA-1 what the others call mlx5_0. */
  private static Optional<String> otherName(String adapter) {
    return adapter.matches("HCA-\\d{1,2}")
        ? Optional.of("mlx5_" + (Integer.parseInt(adapter.substring(4)) - 1))
        : Optional.empty();
  }

  public static Rails of(Network network) {
    return network.derived(Rails.class, Rails::new);
  }

  /** The adapters' names, in the order of the rails. */
  public List<String> names() {
    return names;
  }

  /** An adapter by the name that {@link #names} has for it. */
  public String railOf(String adapter) {
    return railOfAdapter.getOrDefault(adapter, adapter);
  }

  /** The adapter that a leaf takes. */
  public Optional<String> adapterOf(String leaf) {
    return Optional.ofNullable(ofLeaf.get(leaf));
  }

  /** From 1; 0 for a device on no rail. */
  public int numberOf(String leaf) {
    return adapterOf(leaf).map(adapter -> names.indexOf(adapter) + 1).orElse(0);
  }
}
