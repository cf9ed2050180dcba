package dev.slurmloom.syntax;

/** The sizes beyond which input is refused, so that no file can exhaust time or memory. */
public final class Limits {
  public static final long FILE_BYTES = 64L << 20;

  /** All the files of one design together. */
  public static final long DESIGN_BYTES = 2 * FILE_BYTES;

  /** Lines, pairs and stray words in one file, or values in YAML. */
  public static final int WORDS = 2_000_000;

  /** Include depth, and nesting in YAML and JSON. */
  public static final int DEPTH = 32;

  public static final int SWITCHES = 65_535;

  private Limits() {}
}
