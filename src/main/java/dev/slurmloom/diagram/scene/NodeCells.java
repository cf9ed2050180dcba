package dev.slurmloom.diagram.scene;

import java.util.List;

/** The cells of a card, in the order in which they are drawn. */
public final class NodeCells {
  static final NodeCells NONE = new NodeCells(new int[0], List.of(), new Grid());

  /** A place of a torus that no defined node has. */
  public static final int VACANT = -2;

  /** How cells are set out. */
  sealed interface Pattern {}

  public record Grid() implements Pattern {}

  /** Clockwise round a loop. */
  public record Ring() implements Pattern {}

  /** One plane of x by y cells for each z. */
  record Torus(int x, int y, int z) implements Pattern {}

  private final int[] nodes;
  private final List<String> unknown;
  private final Pattern pattern;

  /**
   * @param nodes indexes in the node table
   * @param unknown names that slurm.conf does not define; their cells come last
   */
  NodeCells(int[] nodes, List<String> unknown, Pattern pattern) {
    this.nodes = nodes;
    this.unknown = unknown;
    this.pattern = pattern;
  }

  public int count() {
    return nodes.length + unknown.size();
  }

  /** The node in a cell, -1 for an unknown name, or {@link #VACANT}. */
  public int node(int cell) {
    return cell < nodes.length ? nodes[cell] : -1;
  }

  public String unknownName(int cell) {
    return unknown.get(cell - nodes.length);
  }

  public Pattern pattern() {
    return pattern;
  }
}
