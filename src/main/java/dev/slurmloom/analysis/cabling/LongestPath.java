package dev.slurmloom.analysis.cabling;

import dev.slurmloom.network.Network;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;

/** The most cables that two hosts need to reach each other; 0 if none reaches another. */
record LongestPath(int cables) {
  static LongestPath of(Network network) {
    Map<String, Integer> index = new HashMap<>();
    network.switches().forEach(device -> index.put(device, index.size()));
    Function<Collection<String>, int[]> numbered =
        names -> names.stream().mapToInt(name -> Objects.requireNonNull(index.get(name))).toArray();
    // Arrays, since there is one search for each of up to thousands of groups.
    int[][] neighbours =
        network.switches().stream()
            .map(device -> numbered.apply(network.tiers().neighboursOf(device)))
            .toArray(int[][]::new);
    List<HostGroup> groups = HostGroup.of(network);
    int[][] attached =
        groups.stream().map(group -> numbered.apply(group.switches())).toArray(int[][]::new);
    int longest = 0;
    for (int from = 0; from < attached.length; from++) {
      int[] cablesTo = search(neighbours, attached[from]);
      for (int to = groups.get(from).hosts().size() > 1 ? from : from + 1;
          to < attached.length;
          to++) {
        int nearest =
            Arrays.stream(attached[to]).map(at -> cablesTo[at]).filter(n -> n > 0).min().orElse(-1);
        longest = Math.max(longest, nearest + 1);
      }
    }
    return new LongestPath(longest);
  }

  /** The cables from a host on some switches to each switch; 0 where there is no path. */
  private static int[] search(int[][] neighbours, int[] starts) {
    int[] cables = new int[neighbours.length];
    int[] queue = Arrays.copyOf(starts, neighbours.length);
    Arrays.stream(starts).forEach(start -> cables[start] = 1);
    for (int next = 0, end = starts.length; next < end; next++) {
      for (int peer : neighbours[queue[next]]) {
        if (cables[peer] == 0) {
          cables[peer] = cables[queue[next]] + 1;
          queue[end++] = peer;
        }
      }
    }
    return cables;
  }
}
