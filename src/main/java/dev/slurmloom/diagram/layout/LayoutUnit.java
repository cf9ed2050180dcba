package dev.slurmloom.diagram.layout;

import java.util.List;

/**
 * One unit to be laid out.
 *
 * @param children the names of the units below it, each of which must be given too
 * @param size what it would like to measure
 */
public record LayoutUnit(String name, Role role, List<String> children, Size size) {
  /** What the layout may do with a unit. */
  public enum Role {
    /** Shows nodes, and can show them smaller rather than grow. */
    CARD,
    /** Stacks with its equivalents, and is enlarged above a large group. */
    SWITCH,
    /** A draft, a missing child or a member of a cycle: always a shape of its own. */
    APART
  }
}
