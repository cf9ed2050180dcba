package dev.slurmloom.cluster.read;

import dev.slurmloom.cluster.nodes.Hardware;
import dev.slurmloom.cluster.nodes.LineAttributes;
import dev.slurmloom.cluster.nodes.NameList;
import dev.slurmloom.cluster.nodes.NodeGroup;
import dev.slurmloom.cluster.nodes.NodeIndex;
import dev.slurmloom.cluster.nodes.NodeLines;
import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.cluster.nodes.NodeTable;
import dev.slurmloom.design.IncludeWalk;
import dev.slurmloom.hostlist.Hostlist;
import dev.slurmloom.release.Release;
import dev.slurmloom.syntax.ConfLine;
import dev.slurmloom.syntax.Pair;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Builds the node table from NodeName and DownNodes lines. */
public final class NodeReader {
  private static final Set<String> NEVER_INHERITED =
      Set.of("nodeaddr", "nodehostname", "bcastaddr");

  private NodeReader() {}

  /** The nodes of a topology file that is opened without a slurm.conf. */
  public static NodeTable namedIn(List<Pair> nodeLists, HostlistReader lists) {
    NodeIndex index = lists.index(nodeLists.stream().map(Pair::value).toList(), nodeLists::get);
    return new NodeTable(new NodeLines(index, 0), NodeSet.EMPTY);
  }

  public static NodeTable read(IncludeWalk conf, Release release, HostlistReader lists) {
    List<ConfLine> records = conf.records("NodeName");
    NodeIndex index = index(records, lists);
    NodeLines lines = new NodeLines(index, records.size());
    Map<String, Pair> defaults = Map.of();
    NodeGroup model = null;
    ConfLine above = null;
    boolean mayRepeat = false;
    for (ConfLine line : records) {
      if (line.isDefault()) {
        defaults = LineAttributes.defaultsAfter(line, defaults, NEVER_INHERITED);
        above = null;
        continue;
      }
      NodeGroup twin = above != null && line.repeats(above, "NodeAddr") ? model : null;
      boolean isForOne =
          (mayRepeat && above != null && line.isCopyOf(above)) || mayBeForOneNode(line);
      above = line;
      if (twin != null && mayRepeat && isForOne && lines.appendRepeat(line)) {
        continue;
      }
      LineAttributes attributes = new LineAttributes(line, defaults);
      NameList names = lists.read(line.head());
      model =
          new NodeGroup(
              attributes,
              names,
              lines.claim(names.names()),
              twin != null ? twin.hardware() : Hardware.of(attributes, release),
              line.pair("NodeHostname").map(lists::read).orElse(null),
              line.pair("NodeAddr").map(lists::read).orElse(null));
      mayRepeat = isForOne && index.loneNode(lines.size()) >= 0 && !model.nodes().isEmpty();
      lines.append(model);
    }
    lines.endRun();
    BitSet future = new BitSet();
    for (NodeGroup group : lines.runs()) {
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
    return new NodeTable(lines, NodeSet.of(future));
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

  private static NodeIndex index(List<ConfLine> records, HostlistReader lists) {
    List<ConfLine> lines = new ArrayList<>(records.size());
    List<String> texts = new ArrayList<>(records.size());
    for (ConfLine line : records) {
      if (!line.isDefault()) {
        lines.add(line);
        texts.add(line.value(0));
      }
    }
    return lists.index(texts, at -> lines.get(at).head());
  }

  /** Whether no rule could have anything to say about a line's other names, or its stray words. */
  private static boolean mayBeForOneNode(ConfLine line) {
    for (int i = 1; i < line.pairCount(); i++) {
      if (line.key(i).equalsIgnoreCase("NodeHostname")
          || (line.key(i).equalsIgnoreCase("NodeAddr") && !Hostlist.isOneName(line.value(i)))) {
        return false;
      }
    }
    return line.strays().isEmpty();
  }
}
