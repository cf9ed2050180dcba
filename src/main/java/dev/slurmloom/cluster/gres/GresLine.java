package dev.slurmloom.cluster.gres;

import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.cluster.nodes.NodeTable;
import dev.slurmloom.hostlist.Hostlist;
import dev.slurmloom.hostlist.HostlistException;
import dev.slurmloom.syntax.ConfLine;
import java.util.List;

/**
 * A line of gres.conf that starts with Name or NodeName.
 *
 * @param nodes the defined nodes that it is for: all of them, unless it starts with NodeName
 * @param unknown the names in its list that no node has; the list itself if it cannot be read
 */
public record GresLine(ConfLine line, NodeSet nodes, List<String> unknown) {
  static GresLine of(ConfLine line, NodeTable table) {
    if (!line.startsWith("NodeName")) {
      return new GresLine(line, table.all(), List.of());
    }
    String list = line.head().value();
    try {
      List<String> names = Hostlist.isOneName(list) ? List.of(list) : Hostlist.expand(list);
      NodeSet nodes = table.setOf(names);
      return new GresLine(
          line,
          nodes,
          nodes.size() == names.size()
              ? List.of()
              : names.stream().filter(name -> table.indexOf(name) < 0).toList());
    } catch (HostlistException unreadable) {
      return new GresLine(line, NodeSet.EMPTY, List.of(list));
    }
  }

  /** How many names a NodeName line has, without expanding them. */
  static long namesOn(ConfLine line) {
    try {
      String list = line.head().value();
      return Hostlist.isOneName(list)
          ? 1
          : Math.min(Hostlist.parse(list).size(), Hostlist.MAX_NAMES);
    } catch (HostlistException unreadable) {
      return 0;
    }
  }

  public boolean namesNodes() {
    return line.startsWith("NodeName");
  }
}
