package dev.slurmloom.cluster.nodes;

import dev.slurmloom.hostlist.Hostlist;
import dev.slurmloom.syntax.ConfLine;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Every node, FUTURE ones too, in the order that Slurm prints them. A {@link NodeSet} indexes it.
 */
public final class NodeTable {
  private static final Pattern LEADING_ZEROS = Pattern.compile("(?<!\\d)0+(?=\\d)");

  /** Twice what Slurm can hold; guessing among more would cost hundreds of megabytes. */
  private static final int MOST_SEARCHED = 1 << 17;

  private final NodeIndex index;

  // Made when first needed; a race merely makes it twice.
  private volatile @Nullable Map<String, List<String>> byUnpadded;

  private volatile @Nullable List<NodeFamily> families;

  private final NodeLines groups;
  private final NodeSet all;
  private final NodeSet present;

  /** With no lines, the nodes are those that a topology file alone names. */
  public NodeTable(NodeLines lines, NodeSet future) {
    this.index = lines.index();
    this.groups = lines;
    BitSet every = new BitSet();
    every.set(0, size());
    this.all = NodeSet.of(every);
    this.present = all.minus(future);
  }

  public NodeIndex index() {
    return index;
  }

  public int size() {
    return index.names().size();
  }

  public NodeSet all() {
    return all;
  }

  /** The nodes that count as capacity: all but the FUTURE ones. */
  public NodeSet present() {
    return present;
  }

  /** The NodeName lines other than DEFAULT, in reading order. */
  public List<NodeGroup> groups() {
    return groups;
  }

  /**
   * As {@link #groups}, but where a file spells out one sound line a node, the first of the lines
   * that differ only in name and address holds the nodes of them all. For whatever runs after every
   * edit and needs no single name.
   */
  public List<NodeGroup> runs() {
    return groups.runs();
  }

  public String name(int node) {
    return index.names().get(node);
  }

  /** The position of a NodeName, or -1. */
  public int indexOf(String name) {
    return index.indexOf(name);
  }

  /**
   * The position of a NodeName, else of a NodeHostname, as topology files may use either; or -1.
   */
  public int indexOfHost(String name) {
    int node = indexInList(name);
    return node >= 0 ? node : groups.byHostname().getOrDefault(name, -1);
  }

  /** As {@link #indexOf}, but Slurm takes any name in a list for a lone node named localhost. */
  public int indexInList(String name) {
    return size() == 1 && name(0).equals("localhost") ? 0 : indexOf(name);
  }

  /** Empty where the design has no slurm.conf. */
  public Optional<NodeGroup> groupOf(int node) {
    return groups.isEmpty() ? Optional.empty() : Optional.of(groups.get(groups.lineOf(node)));
  }

  /** The groups of some nodes, in reading order. */
  public List<NodeGroup> groupsOf(NodeSet nodes) {
    BitSet lines = new BitSet();
    if (!groups.isEmpty()) {
      nodes.stream().forEach(node -> lines.set(groups.lineOf(node)));
    }
    return lines.stream().mapToObj(groups::get).toList();
  }

  /** The groups that may list some names: a line lists even a node that an earlier one defines. */
  public List<NodeGroup> groupsNaming(Collection<String> names) {
    return groups.repeatsName() ? groups : groupsOf(setOf(names));
  }

  /** The group of the first line that passes a test. */
  public Optional<NodeGroup> groupOn(Predicate<ConfLine> line) {
    for (int at = 0; at < groups.size(); at++) {
      if (line.test(groups.line(at))) {
        return Optional.of(groups.get(at));
      }
    }
    return Optional.empty();
  }

  /** Whether any list of hosts stands for the same positions in another table. */
  public boolean namesHostsAs(NodeTable other) {
    return index.equals(other.index) && groups.byHostname().equals(other.groups.byHostname());
  }

  public Hardware hardware(int node) {
    return groups.isEmpty() ? Hardware.UNSPECIFIED : groups.hardware(node);
  }

  public String hostname(int node) {
    return groupOf(node)
        .map(group -> group.hostname(groups.positionInLine(node)))
        .orElse(name(node));
  }

  public String address(int node) {
    return groupOf(node)
        .map(group -> group.address(groups.positionInLine(node)))
        .orElse(name(node));
  }

  /** The defined nodes among some names. */
  public NodeSet setOf(Collection<String> names) {
    return NodeSet.of(names.stream().mapToInt(this::indexOf).filter(node -> node >= 0).toArray());
  }

  public List<String> names(NodeSet nodes) {
    return nodes.stream().mapToObj(this::name).toList();
  }

  /** The host list that Slurm would print; empty for no nodes. */
  public String fold(NodeSet nodes) {
    return Hostlist.foldInOrder(names(nodes));
  }

  public NodeSet withFeature(String feature) {
    return NodeSet.unionOf(
        runs().stream()
            .filter(group -> group.features().contains(feature))
            .map(NodeGroup::nodes)
            .toList());
  }

  /** In order of first definition; none where the design has no slurm.conf. */
  public List<NodeFamily> families() {
    List<NodeFamily> known = families;
    if (known == null) {
      known = NodeFamily.of(this);
      families = known;
    }
    return known;
  }

  /** The nodes with exactly the same hardware, in order of first definition. */
  public Map<Hardware, NodeSet> byHardware() {
    Map<Hardware, List<NodeSet>> parts = new LinkedHashMap<>();
    runs()
        .forEach(
            group ->
                parts.computeIfAbsent(group.hardware(), _ -> new ArrayList<>()).add(group.nodes()));
    Map<Hardware, NodeSet> types = new LinkedHashMap<>();
    parts.forEach((hardware, sets) -> types.put(hardware, NodeSet.unionOf(sets)));
    types.values().removeIf(NodeSet::isEmpty);
    return types;
  }

  /** Resolves the list of a switch, block, ring or torus. */
  public NodeList resolveHosts(NameList list) {
    int[] found = new int[list.names().size()];
    int count = 0;
    List<String> unknown = new ArrayList<>(0);
    for (String name : list.names()) {
      int node = index.indexOf(name, count == 0 ? 0 : found[count - 1] + 1);
      node = node >= 0 ? node : indexOfHost(name);
      if (node >= 0) {
        found[count++] = node;
      } else {
        unknown.add(name);
      }
    }
    return new NodeList(list, NodeSet.of(Arrays.copyOf(found, count)), List.copyOf(unknown));
  }

  /**
   * For each name that has exactly one, the node among some that differs from it only in zero
   * padding.
   */
  public Map<String, String> paddedTwins(Collection<String> names, NodeSet among) {
    if (names.isEmpty() || among.isEmpty() || among.size() > MOST_SEARCHED) {
      return Map.of();
    }
    Map<String, List<String>> spellings = byUnpadded;
    if (spellings == null) {
      spellings = index.names().stream().collect(Collectors.groupingBy(NodeTable::unpadded));
      byUnpadded = spellings;
    }
    Map<String, String> twins = new HashMap<>();
    for (String name : names) {
      List<String> found =
          spellings.getOrDefault(unpadded(name), List.of()).stream()
              .filter(twin -> among.contains(indexOf(twin)))
              .toList();
      if (found.size() == 1) {
        twins.put(name, found.getFirst());
      }
    }
    return twins;
  }

  private static String unpadded(String name) {
    return name.indexOf('0') < 0 ? name : LEADING_ZEROS.matcher(name).replaceAll("");
  }
}
