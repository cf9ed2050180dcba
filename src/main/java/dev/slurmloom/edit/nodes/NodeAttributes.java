package dev.slurmloom.edit.nodes;

import dev.slurmloom.edit.splice.HostlistEditor;
import dev.slurmloom.edit.splice.NodeLineSplitter;
import dev.slurmloom.hostlist.Hostlist;
import dev.slurmloom.syntax.Pair;
import java.util.HashSet;
import java.util.List;

/** The lists of addresses and ports on a node line, whose entries pair with its names. */
public final class NodeAttributes {
  private NodeAttributes() {}

  static boolean isPositional(String key) {
    return NodeLineSplitter.POSITIONAL.stream().anyMatch(key::equalsIgnoreCase);
  }

  /** A port list needs no brackets of its own. */
  static List<String> entries(String key, String list) {
    return HostlistEditor.parse(
            key.equalsIgnoreCase("Port") && !list.contains("[") ? "[" + list + "]" : list)
        .names();
  }

  static String fold(String key, List<String> entries) {
    return key.equalsIgnoreCase("Port") && new HashSet<>(entries).size() == 1
        ? entries.getFirst()
        : Hostlist.foldInOrder(entries);
  }

  /** A pair's value for the nodes at some positions of its line. */
  public static String at(Pair pair, List<Integer> positions) {
    List<String> entries =
        isPositional(pair.key()) && !pair.value().isEmpty()
            ? entries(pair.key(), pair.value())
            : List.of();
    return entries.size() < 2
        ? pair.value()
        : fold(
            pair.key(),
            positions.stream().filter(at -> at < entries.size()).map(entries::get).toList());
  }
}
