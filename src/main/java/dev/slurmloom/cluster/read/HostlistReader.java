package dev.slurmloom.cluster.read;

import dev.slurmloom.cluster.nodes.NameList;
import dev.slurmloom.cluster.nodes.NodeIndex;
import dev.slurmloom.cluster.nodes.NodeList;
import dev.slurmloom.cluster.nodes.NodeTable;
import dev.slurmloom.cluster.partitions.Partition;
import dev.slurmloom.cluster.topology.Topologies;
import dev.slurmloom.cluster.topology.Topology;
import dev.slurmloom.hostlist.Hostlist;
import dev.slurmloom.hostlist.HostlistException;
import dev.slurmloom.hostlist.HostlistException.Reason;
import dev.slurmloom.release.Behaviour;
import dev.slurmloom.release.Release;
import dev.slurmloom.syntax.LimitException;
import dev.slurmloom.syntax.Pair;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntFunction;

/** Reads the host lists of one design as one release does, and bounds them all together. */
public final class HostlistReader {
  /** Room for a million nodes to be named on node lines, on leaves and in partitions. */
  private static final long MAX_TOTAL_NAMES = 4L * Hostlist.MAX_NAMES;

  private static final long MAX_TOTAL_CHARACTERS = 96L * Hostlist.MAX_NAMES;

  /** A repeated list costs no memory, but each of its names is looked up again. */
  private static final long MAX_MENTIONS = 20L * Hostlist.MAX_NAMES;

  private final Release release;
  private final StepCache cache;
  private final Map<String, HostlistExpansion> seen = new HashMap<>();
  private long totalNames;
  private long mentions;
  private int oddCount;
  private long totalCharacters;

  public HostlistReader(Release release, StepCache cache) {
    this.release = release;
    this.cache = cache;
  }

  static boolean readsAlikeOnEveryRelease(NameList list) {
    return list.error() == null && !mayHaveSuffix(list.pair().value());
  }

  private static boolean mayHaveSuffix(String list) {
    int bracket = list.indexOf(']');
    while (bracket >= 0 && list.startsWith(",", bracket + 1)) {
      bracket = list.indexOf(']', bracket + 1);
    }
    return bracket >= 0 && bracket < list.length() - 1;
  }

  /**
   * How many of the lists so far have a function in them, or may read otherwise on another release.
   */
  int oddCount() {
    return oddCount;
  }

  /** Reads the list of a switch, block, ring or torus, and looks its names up. */
  NodeList readHosts(Pair pair, NodeTable nodes) {
    return cache.nodeList(read(pair), nodes);
  }

  NameList read(Pair pair) {
    HostlistExpansion expansion = expand(pair.value(), pair);
    HostlistException error = expansion.error;
    if (error != null || expansion.suffixAt >= 0 || pair.value().indexOf('{') >= 0) {
      oddCount++;
    }
    if (error != null
        && error.reason() == Reason.UNCLOSED_BRACKET
        && !release.has(Behaviour.UNCLOSED_BRACKET_REFUSED)) {
      // Old releases read a,n[1-4 as the names a and n].
      expansion = expand(pair.value().substring(0, error.offset()) + "]", pair);
    } else if (expansion.suffixAt >= 0 && !release.has(Behaviour.TEXT_AFTER_BRACKET)) {
      String cause = "text after the last ] needs Slurm " + Behaviour.TEXT_AFTER_BRACKET.since();
      error = new HostlistException(Reason.SUFFIX, expansion.suffixAt, cause);
    }
    mentions += expansion.size;
    if (mentions > MAX_MENTIONS) {
      throw new LimitException(
          pair.valueSpan(), "the design", MAX_MENTIONS, "names in host lists, counting repeats");
    }
    return new NameList(pair, expansion.names(), error, error != null || !expansion.isOrdinary);
  }

  /**
   * The index of all the names in the lists that define nodes.
   *
   * @param pairs gives the pair whose value each list is
   */
  NodeIndex index(List<String> lists, IntFunction<Pair> pairs) {
    return cache.index(
        lists,
        () -> {
          BitSet lone = new BitSet();
          for (int i = 0; i < lists.size(); i++) {
            if (isLoneName(lists.get(i))) {
              lone.set(i);
            }
          }
          checkNodeLimit(lists, lone, pairs);
          List<String> names = new ArrayList<>(lists.size());
          for (int i = 0; i < lists.size(); i++) {
            if (lone.get(i)) {
              names.add(lists.get(i));
            } else {
              names.addAll(read(pairs.apply(i)).names());
            }
          }
          return new NodeIndex(lists, lone, Hostlist.sort(names));
        });
  }

  private static boolean isLoneName(String list) {
    return Hostlist.isOneName(list) && Hostlist.isOrdinary(list) && !list.equalsIgnoreCase("ALL");
  }

  /** Refuses a design whose lists together name too many nodes that it does not define. */
  public static void checkUnknownLimit(Topologies topologies, List<Partition> partitions) {
    List<NodeList> lists = new ArrayList<>();
    for (Topology topology : topologies.all()) {
      topology.units().forEach(unit -> lists.addAll(topology.listsOf(unit)));
    }
    partitions.stream().map(Partition::listed).filter(Objects::nonNull).forEach(lists::add);
    long total = 0;
    for (NodeList list : lists) {
      total += list.unknown().size();
      if (total > Hostlist.MAX_NAMES) {
        throw new LimitException(
            list.list().pair().valueSpan(), "the design", Hostlist.MAX_NAMES, "undefined names");
      }
    }
  }

  /** Refuses lists that together define too many nodes, before any is expanded. */
  private void checkNodeLimit(List<String> lists, BitSet lone, IntFunction<Pair> pairs) {
    long total = 0;
    for (int i = 0; i < lists.size(); i++) {
      total += lone.get(i) ? 1 : cache.expansion(lists.get(i)).size;
      if (total > Hostlist.MAX_NAMES) {
        throw new LimitException(
            pairs.apply(i).valueSpan(), "the design is over the limit of 1,000,000 nodes");
      }
    }
  }

  private HostlistExpansion expand(String list, Pair pair) {
    HostlistExpansion expansion = seen.get(list);
    if (expansion == null) {
      // A file with a line for each node has too many lone names to be worth keeping.
      expansion = Hostlist.isOneName(list) ? new HostlistExpansion(list) : cache.expansion(list);
      if (expansion.error != null && expansion.error.reason() == Reason.OVER_LIMIT) {
        throw new LimitException(pair.valueSpan(), expansion.error.getMessage());
      }
      charge(pair, expansion.size, expansion.characters);
      seen.put(list, expansion);
    }
    return expansion;
  }

  private void charge(Pair pair, long names, long characters) {
    totalNames += names;
    totalCharacters += characters;
    if (totalNames > MAX_TOTAL_NAMES || totalCharacters > MAX_TOTAL_CHARACTERS) {
      throw new LimitException(
          pair.valueSpan(),
          "the design's host lists together are over the limit of 4,000,000 names, or 96 million"
              + " characters of them");
    }
  }
}
