package dev.slurmloom.cluster.nodes;

import dev.slurmloom.syntax.Pair;
import java.util.List;

/**
 * A host list value that refers to nodes.
 *
 * @param nodes the defined nodes that it stands for, through node sets, ALL and functions too
 * @param unknown the names in it that stand for nothing, in order
 */
public record NodeList(NameList list, NodeSet nodes, List<String> unknown) {
  public Pair pair() {
    return list.pair();
  }

  /** The names as listed, in expansion order. */
  public List<String> names() {
    return list.names();
  }

  /** Whether the value is the word ALL, which only partitions and node sets understand. */
  public boolean isAll() {
    return pair().value().equalsIgnoreCase("ALL");
  }
}
