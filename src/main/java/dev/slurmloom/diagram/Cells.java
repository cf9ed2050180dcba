package dev.slurmloom.diagram;

import java.util.List;

/** The cells of a card, in the order in which they are drawn. */
final class Cells {
  static final Cells NONE = new Cells(new int[0], List.of(), new Grid());

  /** A place of a torus that no defined node has. */
  static final int VACANT = -2;

  /** How cells are set out. */
  sealed interface Pattern {}

  record Grid() implements Pattern {}

  /** Clockwise round a loop. */
  record Ring() implements Pattern {}

  /** One plane of x by y cells for each z. */
  record Torus(int x, int y, int z) implements Pattern {}

  private final int[] nodes;
  private final List<String> unknown;
  private final Pattern pattern;

  /**
   * @param nodes indexes in the node table
   * @param unknown names that slurm.conf does not define; their cells come last
   */
  Cells(int[] nodes, List<String> unknown, Pattern pattern) {
    this.nodes = nodes;
    this.unknown = unknown;
    this.pattern = pattern;
  }

  int count() {
    return nodes.length + unknown.size();
  }

  /** The node in a cell, -1 for an unknown name, or {@link #VACANT}. */
  int node(int cell) {
    return cell < nodes.length ? nodes[cell] : -1;
  }

  String unknownName(int cell) {
    return unknown.get(cell - nodes.length);
  }

  Pattern pattern() {
    return pattern;
  }
}
