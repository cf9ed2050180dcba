package dev.slurmloom.cluster.nodes;

import dev.slurmloom.syntax.ConfLine;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.RandomAccess;

/**
 * The groups of the NodeName lines, in reading order, and the line of each node. A generated file
 * repeats one line for node after node, and the group of such a line is made only when it is asked
 * for. One reading fills this, and afterwards it is only read.
 */
public final class NodeLines extends AbstractList<NodeGroup> implements RandomAccess {
  private final NodeIndex index;
  private final ConfLine[] lines;

  /** For each line its own group, or that of the line which it repeats. */
  private final NodeGroup[] models;

  private final int[] lineOfNode;
  private final int[] positionInLine;
  private final List<NodeGroup> runs = new ArrayList<>();
  private final Map<String, Integer> byHostname = new HashMap<>();
  private final BitSet inLastRun = new BitSet();
  private boolean repeatsName;
  private int size;
  private int lastNode = -1;

  public NodeLines(NodeIndex index, int mostLines) {
    this.index = index;
    lines = new ConfLine[mostLines];
    models = new NodeGroup[mostLines];
    lineOfNode = new int[index.names().size()];
    positionInLine = new int[lineOfNode.length];
    Arrays.fill(lineOfNode, -1);
  }

  /** Gives the next line those of its nodes that no earlier line defines, and returns them. */
  public NodeSet claim(List<String> names) {
    int[] nodes = new int[names.size()];
    int count = 0;
    for (int position = 0; position < nodes.length; position++) {
      lastNode = index.indexOf(names.get(position), lastNode + 1);
      if (claim(lastNode, position)) {
        nodes[count++] = lastNode;
      }
    }
    return NodeSet.of(Arrays.copyOf(nodes, count));
  }

  private boolean claim(int node, int position) {
    if (lineOfNode[node] >= 0) {
      repeatsName = true;
      return false;
    }
    lineOfNode[node] = size;
    positionInLine[node] = position;
    return true;
  }

  /** Adds the next line, once it has claimed its nodes. */
  public void append(NodeGroup group) {
    endRun();
    runs.add(group);
    lines[size] = group.line();
    models[size++] = group;
    List<String> names = group.hostnames() == null ? List.of() : group.names().names();
    for (int position = 0; position < names.size(); position++) {
      byHostname.putIfAbsent(group.hostname(position), index.indexOf(names.get(position)));
    }
  }

  /** Adds a line that repeats the last one for a lone node, unless that is defined already. */
  public boolean appendRepeat(ConfLine line) {
    int node = index.loneNode(size);
    if (node < 0 || !claim(node, 0)) {
      return false;
    }
    inLastRun.set(node);
    lines[size] = line;
    models[size] = models[size - 1];
    size++;
    return true;
  }

  /** To be called after the last line. */
  public void endRun() {
    if (!inLastRun.isEmpty()) {
      NodeGroup first = runs.removeLast();
      runs.add(first.withNodes(first.nodes().union(NodeSet.of(inLastRun))));
      inLastRun.clear();
    }
  }

  @Override
  public NodeGroup get(int line) {
    NodeGroup model = models[Objects.checkIndex(line, size)];
    return model.line().equals(lines[line])
        ? model
        : model.repeatedOn(lines[line], index.loneNode(line));
  }

  @Override
  public int size() {
    return size;
  }

  NodeIndex index() {
    return index;
  }

  /** See {@link NodeTable#runs}. */
  public List<NodeGroup> runs() {
    return Collections.unmodifiableList(runs);
  }

  /** Whether some node is named more than once. */
  boolean repeatsName() {
    return repeatsName;
  }

  ConfLine line(int line) {
    return lines[line];
  }

  int lineOf(int node) {
    return lineOfNode[node];
  }

  int positionInLine(int node) {
    return positionInLine[node];
  }

  Hardware hardware(int node) {
    return models[lineOfNode[node]].hardware();
  }

  /** The first node with each NodeHostname. */
  Map<String, Integer> byHostname() {
    return byHostname;
  }
}
