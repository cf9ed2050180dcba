package dev.slurmloom.network.tree;

import java.util.List;

/**
 * A switch of the tree that follows from cables: with nodes, or with children, never both.
 *
 * @param members the real switches that it stands for, in natural order; none for one that is made
 *     up to join switches that are cabled to one another
 */
public record BuiltSwitch(
    String name, List<String> members, List<String> nodes, List<String> children) {
  /** The comment above a switch that is made up. */
  public static final String MADE_UP = "No real switch: those under it are cabled to one another.";
}
