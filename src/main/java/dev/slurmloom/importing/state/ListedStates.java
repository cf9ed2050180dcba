package dev.slurmloom.importing.state;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.nodes.NodeTable;
import dev.slurmloom.cluster.state.NodeCondition;
import dev.slurmloom.cluster.state.NodeState;
import dev.slurmloom.cluster.state.StateListing;
import dev.slurmloom.hostlist.Hostlist;
import dev.slurmloom.syntax.InputException;
import dev.slurmloom.text.Words;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** Gathers what the listings of one cluster say, by the names that the design has for its nodes. */
final class ListedStates {
  private static final Set<String> NO_REASON = Set.of("none", "(null)", "N/A");

  /** A name that ends where its column or its file does, and so may be the start of another. */
  private record Doubted(String name, NodeState state, String place) {}

  private final Cluster cluster;
  private final Map<String, NodeState> nodes = new HashMap<>();
  private final Map<String, Boolean> partitionsUp = new HashMap<>();
  private final Set<String> cutShort = new LinkedHashSet<>();
  private final List<Doubted> doubted = new ArrayList<>();
  private long names;
  private Instant time;

  ListedStates(Cluster cluster, Instant time) {
    this.cluster = cluster;
    this.time = time;
  }

  static NodeState state(Collection<NodeCondition> conditions, String reason) {
    String given = reason.strip().replaceAll("\\p{Cntrl}+", " ").strip();
    return NodeState.of(conditions, NO_REASON.contains(given) ? "" : given);
  }

  boolean isNode(String name) {
    return cluster.nodes().indexOf(nodeName(name)) >= 0;
  }

  /** sinfo can print a node's host name in place of its own. */
  private String nodeName(String name) {
    NodeTable table = cluster.nodes();
    int node = table.indexOfHost(name);
    node =
        node < 0 && name.indexOf('.') > 0
            ? table.indexOfHost(name.substring(0, name.indexOf('.')))
            : node;
    return node < 0 ? name : table.name(node);
  }

  /** Whether rows that are said to be of some cluster are for this design. */
  boolean isOfCluster(String name) {
    return name.isEmpty()
        || name.equals("N/A")
        || cluster.name().isEmpty()
        || name.equalsIgnoreCase(cluster.name());
  }

  void add(List<String> listed, NodeState state, String place) {
    names += listed.size();
    // A node is listed once for each of its partitions.
    if (names > 4L * Hostlist.MAX_NAMES || nodes.size() > Hostlist.MAX_NAMES) {
      throw new InputException(
          place
              + ": the listing is over the limit of 1,000,000 nodes, or 4,000,000 mentions of"
              + " them");
    }
    listed.forEach(name -> nodes.merge(nodeName(name), state, NodeState::and));
  }

  void addIfWhole(String name, NodeState state, String place) {
    doubted.add(new Doubted(name, state, place));
  }

  void partition(String printed, String availability) {
    partitionsUp.put(printed.replaceFirst("\\*$", ""), availability.equalsIgnoreCase("up"));
  }

  void cutShort(String place, String what) {
    cutShort.add(place + ": " + what);
  }

  /** A listing is as old as the earliest time that is known of it. */
  void madeAt(Instant stated) {
    time = stated.isBefore(time) ? stated : time;
  }

  Instant time() {
    return time;
  }

  StateListing listing(String source) {
    NavigableSet<String> defined =
        doubted.isEmpty()
            ? new TreeSet<>()
            : new TreeSet<>(cluster.nodes().names(cluster.nodes().present()));
    Map<Boolean, List<Doubted>> byDoubt =
        doubted.stream()
            .distinct()
            .collect(Collectors.partitioningBy(each -> mayBeAnother(each, defined)));
    byDoubt.forEach(
        (cut, all) ->
            all.forEach(
                each -> {
                  if (cut) {
                    cutShort(
                        each.place, Words.brief(each.name) + " may be the start of a longer name");
                  } else {
                    add(List.of(each.name), each.state, each.place);
                  }
                }));
    return new StateListing(
        source,
        time,
        Collections.unmodifiableMap(nodes),
        Map.copyOf(partitionsUp),
        List.copyOf(cutShort));
  }

  private boolean mayBeAnother(Doubted each, NavigableSet<String> defined) {
    return defined.subSet(each.name, false, each.name + Character.MAX_VALUE, false).stream()
        .map(nodes::get)
        .anyMatch(other -> other == null || other.conditions().equals(each.state.conditions()));
  }
}
