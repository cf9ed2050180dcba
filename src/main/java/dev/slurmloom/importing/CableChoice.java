package dev.slurmloom.importing;

/**
 * What the cables of an import are to do to a design.
 *
 * @param network the one that they go to; empty for the one that has their switches, or a new one
 * @param replace whether cables are also moved and removed, and not only added
 */
public record CableChoice(String network, boolean replace, Aim aim) {
  /** For files that are given to a command beside a design, to see it with their topology. */
  public static final CableChoice AS_PATHS = new CableChoice("", false, Aim.TOPOLOGY);

  public static final CableChoice ADD = new CableChoice("", false, Aim.CABLES);

  /** What the user is after. */
  public enum Aim {
    /** A topology that was written by hand stays. */
    CABLES,

    /** The topology is written from the cables. */
    BOTH,

    /** The topology is written from the cables, but a dump adds no cables to an existing design. */
    TOPOLOGY
  }
}
