package dev.slurmloom.rules.resources;

import dev.slurmloom.cluster.nodes.Gres;
import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.cluster.nodes.NodeTable;
import dev.slurmloom.design.IncludeWalk;
import dev.slurmloom.hostlist.Hostlist;
import dev.slurmloom.hostlist.HostlistException;
import dev.slurmloom.syntax.ConfLine;
import dev.slurmloom.syntax.Pair;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/** What gres.conf says of each node. */
final class GresConf {
  private static final int MOST_FILES = 100_000;

  /** A line's resource, on the nodes that it is for. */
  private record Entry(NodeSet nodes, Gres gres) {}

  private final NodeTable nodes;
  private final List<Entry> entries = new ArrayList<>();
  private NodeSet detecting = NodeSet.EMPTY;
  private boolean whole;

  GresConf(IncludeWalk walk, NodeTable nodes) {
    this.nodes = nodes;
    this.whole = walk.includes().stream().allMatch(include -> include.file() != null);
    // A node's own AutoDetect beats the file's, wherever the two stand.
    walk.lines().stream()
        .sorted(Comparator.comparing(line -> line.pair("NodeName").isPresent()))
        .forEach(
            line -> {
              try {
                read(line);
              } catch (HostlistException unreadable) {
                whole = false;
              }
            });
  }

  private void read(ConfLine line) {
    NodeSet named =
        line.pair("NodeName")
            .map(pair -> nodes.setOf(Hostlist.expand(pair.value())))
            .orElse(nodes.all());
    line.pair("AutoDetect")
        .ifPresent(
            pair ->
                detecting =
                    pair.value().equalsIgnoreCase("off")
                        ? detecting.minus(named)
                        : detecting.union(named));
    line.pair("Name")
        .ifPresent(
            name ->
                entries.add(
                    new Entry(named, new Gres(name.value(), text(line, "Type"), count(line)))));
  }

  private static long count(ConfLine line) {
    if (line.pair("Count").isPresent()) {
      return Gres.count(text(line, "Count")).orElse(Integer.MAX_VALUE);
    }
    String files = text(line, "File");
    return files.isEmpty() ? 1 : Math.min(MOST_FILES, Hostlist.expand(files).size());
  }

  private static String text(ConfLine line, String key) {
    return line.pair(key).map(Pair::value).orElse("");
  }

  /** False if an include is missing or a list cannot be read. */
  boolean isWhole() {
    return whole;
  }

  /**
   * Those of some nodes that would report less of a resource than slurm.conf promises, by what they
   * would report.
   */
  SortedMap<Long, NodeSet> shortOf(Gres wanted, NodeSet among) {
    Map<Integer, Long> counts = new HashMap<>();
    BitSet mentioned = new BitSet();
    for (Entry entry : entries) {
      if (entry.gres.name().equalsIgnoreCase(wanted.name()) && entry.nodes.intersects(among)) {
        boolean sameType =
            wanted.type().isEmpty()
                || entry.gres.type().isEmpty()
                || entry.gres.type().equalsIgnoreCase(wanted.type());
        entry.nodes.intersect(among).stream()
            .forEach(
                node -> {
                  mentioned.set(node);
                  counts.merge(node, sameType ? entry.gres.count() : 0, Long::sum);
                });
      }
    }
    SortedMap<Long, BitSet> lacking = new TreeMap<>();
    // Only GPUs need a line: for anything else slurmd takes slurm.conf's count.
    (wanted.isGpu() ? among.minus(detecting) : NodeSet.of(mentioned))
        .stream()
            .filter(node -> counts.getOrDefault(node, 0L) < wanted.count())
            .forEach(
                node ->
                    lacking
                        .computeIfAbsent(counts.getOrDefault(node, 0L), _ -> new BitSet())
                        .set(node));
    SortedMap<Long, NodeSet> sets = new TreeMap<>();
    lacking.forEach((count, bits) -> sets.put(count, NodeSet.of(bits)));
    return sets;
  }

  /** The nodes that have any line for a resource's name. */
  NodeSet mentioning(Gres wanted) {
    return NodeSet.unionOf(
        entries.stream()
            .filter(entry -> entry.gres.name().equalsIgnoreCase(wanted.name()))
            .map(Entry::nodes)
            .toList());
  }
}
