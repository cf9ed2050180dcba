package dev.slurmloom.cluster.read;

import dev.slurmloom.cluster.nodes.Hardware;
import dev.slurmloom.cluster.nodes.LineAttributes;
import dev.slurmloom.cluster.nodes.NameList;
import dev.slurmloom.cluster.nodes.NodeGroup;
import dev.slurmloom.cluster.nodes.NodeIndex;
import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.cluster.nodes.NodeTable;
import dev.slurmloom.design.IncludeWalk;
import dev.slurmloom.release.Release;
import dev.slurmloom.syntax.ConfLine;
import dev.slurmloom.syntax.Pair;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Builds the node table from NodeName and DownNodes lines. */
public final class NodeReader {
  private static final Set<String> NEVER_INHERITED =
      Set.of("nodeaddr", "nodehostname", "bcastaddr");

  private NodeReader() {}

  /** The nodes of a topology file that is opened without a slurm.conf. */
  public static NodeTable namedIn(List<Pair> nodeLists, HostlistReader lists) {
    return new NodeTable(lists.index(nodeLists), List.of(), List.of(), NodeSet.EMPTY);
  }

  public static NodeTable read(IncludeWalk conf, Release release, HostlistReader lists) {
    List<LineAttributes> lines = LineAttributes.of(conf.records("NodeName"), NEVER_INHERITED);
    NodeIndex index = lists.index(lines.stream().map(line -> line.line().head()).toList());
    BitSet defined = new BitSet();
    BitSet future = new BitSet();
    List<NodeGroup> groups = new ArrayList<>(lines.size());
    List<List<NodeGroup>> runs = new ArrayList<>();
    for (LineAttributes line : lines) {
      NameList names = lists.read(line.line().head());
      NodeGroup above = groups.isEmpty() ? null : groups.getLast();
      NodeGroup twin = above != null && differOnlyInName(line, above.attributes()) ? above : null;
      NodeGroup group =
          new NodeGroup(
              line,
              names,
              claim(names, index, defined),
              twin != null ? twin.hardware() : Hardware.of(line, release),
              line.pair("NodeHostname").map(lists::read).orElse(null),
              line.pair("NodeAddr").map(lists::read).orElse(null));
      groups.add(group);
      if (twin == null || !isPlain(twin) || !isPlain(group)) {
        runs.add(new ArrayList<>());
      }
      runs.getLast().add(group);
    }
    List<NodeGroup> merged = runs.stream().map(NodeReader::merged).toList();
    for (NodeGroup group : merged) {
      if (group.state().equals("FUTURE")) {
        group.nodes().stream().forEach(future::set);
      }
    }
    for (ConfLine down : conf.records("DownNodes")) {
      boolean toFuture =
          down.pair("State").filter(state -> state.value().equalsIgnoreCase("FUTURE")).isPresent();
      lists.read(down.head()).names().stream()
          .mapToInt(index::indexOf)
          .filter(node -> node >= 0)
          .forEach(node -> future.set(node, toFuture));
    }
    return new NodeTable(index, List.copyOf(groups), merged, NodeSet.of(future));
  }

  /** Releases differ in how they count boards, and in which brackets they take. */
  static boolean readsAlikeOnEveryRelease(NodeTable nodes) {
    return nodes.runs().stream()
        .allMatch(
            group ->
                group.attributes().pair("Boards").isEmpty()
                    && Stream.of(group.names(), group.hostnames(), group.addresses())
                        .allMatch(
                            list -> list == null || HostlistReader.readsAlikeOnEveryRelease(list)));
  }

  /** A line that defines one new node, and about whose names no rule could have anything to say. */
  private static boolean isPlain(NodeGroup group) {
    NameList addresses = group.addresses();
    return group.nodes().size() == 1
        && isOneWord(group.names())
        && (addresses == null || isOneWord(addresses))
        && group.hostnames() == null
        && group.line().strays().isEmpty()
        && !group.line().head().value().equalsIgnoreCase("ALL");
  }

  private static boolean isOneWord(NameList list) {
    return list.names().size() == 1
        && list.names().getFirst().equals(list.pair().value())
        && list.pair().value().indexOf(']') < 0;
  }

  private static NodeGroup merged(List<NodeGroup> run) {
    NodeGroup first = run.getFirst();
    return run.size() == 1
        ? first
        : new NodeGroup(
            first.attributes(),
            first.names(),
            NodeSet.unionOf(run.stream().map(NodeGroup::nodes).toList()),
            first.hardware(),
            first.hostnames(),
            first.addresses());
  }

  private static NodeSet claim(NameList names, NodeIndex index, BitSet defined) {
    int[] nodes = new int[names.names().size()];
    int count = 0;
    for (String name : names.names()) {
      int node = index.indexOf(name);
      if (!defined.get(node)) {
        defined.set(node);
        nodes[count++] = node;
      }
    }
    return NodeSet.of(Arrays.copyOf(nodes, count));
  }

  /** Generated files spell out one line a node, nearly all alike. */
  private static boolean differOnlyInName(LineAttributes line, LineAttributes above) {
    List<Pair> pairs = line.line().pairs();
    List<Pair> others = above.line().pairs();
    if (pairs.size() != others.size() || !line.defaults().equals(above.defaults())) {
      return false;
    }
    for (int i = 1; i < pairs.size(); i++) {
      if (!pairs.get(i).is(others.get(i).key())
          || !(pairs.get(i).value().equals(others.get(i).value()) || pairs.get(i).is("NodeAddr"))) {
        return false;
      }
    }
    return true;
  }
}
