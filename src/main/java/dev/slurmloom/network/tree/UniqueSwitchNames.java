package dev.slurmloom.network.tree;

import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** Hands out switch names that Slurm accepts and that differ from one another. */
public final class UniqueSwitchNames {
  /** Leaves room for a suffix within Slurm's 64 characters. */
  private static final int LONGEST = 44;

  private final Set<String> taken;
  private final Map<String, Integer> lastSuffix = new HashMap<>();

  public UniqueSwitchNames(Collection<String> taken) {
    this.taken = new HashSet<>(taken);
  }

  /** Any text as a name; empty if nothing of it can be kept. */
  public static String clean(String text) {
    String name =
        text.replaceAll("[^A-Za-z0-9_.-]+", "-")
            .replaceAll("-{2,}", "-")
            .replaceAll("^[-.]+|[-.]+$", "");
    // The end is what tells one slot or rack from the next.
    return name.length() <= LONGEST
        ? name
        : name.substring(0, LONGEST / 2) + name.substring(name.length() - LONGEST / 2);
  }

  /** The name itself if it is free, else with a number after it. */
  public String claim(String wanted) {
    String name = wanted;
    while (!taken.add(name)) {
      name = wanted + "-" + lastSuffix.merge(wanted, 2, (last, _) -> last + 1);
    }
    return name;
  }
}
