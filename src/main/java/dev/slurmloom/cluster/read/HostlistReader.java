package dev.slurmloom.cluster.read;

import dev.slurmloom.cluster.nodes.NameList;
import dev.slurmloom.cluster.nodes.NodeList;
import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.cluster.nodes.NodeTable;
import dev.slurmloom.cluster.partitions.Partition;
import dev.slurmloom.cluster.topology.Topologies;
import dev.slurmloom.cluster.topology.Topology;
import dev.slurmloom.hostlist.Hostlist;
import dev.slurmloom.hostlist.HostlistException;
import dev.slurmloom.hostlist.HostlistException.Reason;
import dev.slurmloom.hostlist.Item;
import dev.slurmloom.release.Behaviour;
import dev.slurmloom.release.Release;
import dev.slurmloom.syntax.LimitException;
import dev.slurmloom.syntax.Pair;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Expands the host lists of one resolution. Equal lists are expanded once, also from one resolution
 * to the next, and all together are bounded.
 */
public final class HostlistReader {
  /** Room for a million nodes to be named on node lines, on leaves and in partitions. */
  private static final long MAX_TOTAL_NAMES = 4L * Hostlist.MAX_NAMES;

  private static final long MAX_TOTAL_CHARACTERS = 96L * Hostlist.MAX_NAMES;

  /** A repeated list costs no memory, but each of its names is looked up again. */
  private static final long MAX_MENTIONS = 20L * Hostlist.MAX_NAMES;

  private record Expansion(
      List<String> names, long characters, @Nullable HostlistException error) {}

  /** What a list comes to among the nodes. */
  private record Hosts(NodeSet nodes, List<String> unknown) {}

  private final Release release;
  private final Map<String, Expansion> expansions = new HashMap<>();
  private @Nullable HostlistReader earlier;
  private final Map<String, Hosts> hosts = new HashMap<>();
  private @Nullable NodeTable hostsAmong;
  private long totalNames;
  private long mentions;
  private long totalCharacters;

  public HostlistReader(Release release, @Nullable HostlistReader previous) {
    this.release = release;
    this.earlier = previous;
  }

  /** Lets go of the previous resolution, so that they do not chain up in memory. */
  public void finish() {
    earlier = null;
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

  /** Reads the list of a switch, block, ring or torus, and looks its names up. */
  NodeList readHosts(Pair pair, NodeTable nodes) {
    NameList list = read(pair);
    hostsAmong = nodes;
    Hosts found =
        earlier != null && nodes.equals(earlier.hostsAmong) && list.error() == null
            ? earlier.hosts.get(pair.value())
            : null;
    if (found == null) {
      NodeList resolved = nodes.resolveHosts(list);
      found = new Hosts(resolved.nodes(), resolved.unknown());
    }
    if (list.error() == null) {
      hosts.put(pair.value(), found);
    }
    return new NodeList(list, found.nodes, found.unknown);
  }

  private @Nullable Expansion fromEarlier(String list) {
    Expansion expansion = earlier == null ? null : earlier.expansions.get(list);
    boolean holds =
        earlier != null
            && expansion != null
            && (earlier.release == release || (expansion.error == null && !mayHaveSuffix(list)));
    return holds ? expansion : null;
  }

  public NameList read(Pair pair) {
    Expansion expansion = expansions.get(pair.value());
    if (expansion == null) {
      expansion = fromEarlier(pair.value());
      if (expansion == null) {
        expansion = expand(pair);
      } else {
        charge(pair, expansion.names().size(), expansion.characters());
      }
      expansions.put(pair.value(), expansion);
    }
    mentions += expansion.names().size();
    if (mentions > MAX_MENTIONS) {
      throw new LimitException(
          pair.valueSpan(), "the design", MAX_MENTIONS, "names in host lists, counting repeats");
    }
    return new NameList(pair, expansion.names(), expansion.error());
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
  public static void checkNodeLimit(List<Pair> lists) {
    long total = 0;
    for (Pair pair : lists) {
      total += sizeOf(pair);
      if (total > Hostlist.MAX_NAMES) {
        throw new LimitException(
            pair.valueSpan(), "the design is over the limit of 1,000,000 nodes");
      }
    }
  }

  private static long sizeOf(Pair pair) {
    if (Hostlist.isOneName(pair.value())) {
      return 1;
    }
    try {
      return Hostlist.parse(pair.value()).size();
    } catch (HostlistException reportedOnExpanding) {
      return 0;
    }
  }

  private Expansion expand(Pair pair) {
    if (Hostlist.isOneName(pair.value())) {
      charge(pair, 1, pair.value().length());
      return new Expansion(List.of(pair.value()), pair.value().length(), null);
    }
    Hostlist list;
    try {
      list = Hostlist.parse(pair.value());
    } catch (HostlistException e) {
      if (e.reason() == Reason.OVER_LIMIT) {
        throw new LimitException(pair.valueSpan(), e.getMessage());
      }
      boolean swallowed =
          e.reason() == Reason.UNCLOSED_BRACKET && !release.has(Behaviour.UNCLOSED_BRACKET_REFUSED);
      return new Expansion(swallowed ? upToBracket(pair, e.offset()) : List.of(), 0, e);
    }
    long characters = list.characters();
    charge(pair, list.size(), characters);
    return new Expansion(list.names(), characters, suffixError(list));
  }

  /** Old releases read {@code a,n[1-4} as the names {@code a} and {@code n]}. */
  private List<String> upToBracket(Pair pair, int bracket) {
    String kept = pair.value().substring(0, bracket) + "]";
    return expand(
            new Pair(
                pair.source(),
                pair.key(),
                kept,
                pair.keyStart(),
                pair.keyEnd(),
                pair.valueStart(),
                pair.valueEnd()))
        .names();
  }

  private @Nullable HostlistException suffixError(Hostlist list) {
    if (release.has(Behaviour.TEXT_AFTER_BRACKET)) {
      return null;
    }
    String cause = "text after the last ] needs Slurm " + Behaviour.TEXT_AFTER_BRACKET.since();
    return list.items().stream()
        .filter(Item::hasSuffix)
        .findFirst()
        .map(item -> new HostlistException(Reason.SUFFIX, item.start(), cause))
        .orElse(null);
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
