package dev.slurmloom.syntax;

/** The sizes beyond which input is refused, so that no file can exhaust time or memory. */
public final class Limits {
  public static final long FILE_BYTES = 64L << 20;

  /** All the files of one design together. */
  public static final long DESIGN_BYTES = 2 * FILE_BYTES;

  /** Lines that hold more than a comment, in a file with its includes. */
  public static final int LINES = 250_000;

  /** One line with its continuations; in YAML its comment counts too. */
  public static final int LINE_BYTES = 4 << 20;

  /** Pairs and stray words in a file with its includes. */
  public static final int WORDS = 1_500_000;

  /** Keys and values in a YAML file. */
  public static final int YAML_VALUES = 1_000_000;

  /** Keys, values and brackets in a JSON file; the manifest of the largest cluster has room. */
  public static final int JSON_TOKENS = 3_000_000;

  /** A listing of jobs is streamed, so it may be far larger than a file. */
  public static final long JOB_LISTING_BYTES = 16L << 30;

  /** Jobs in one listing; the ids of those that a change touches are kept. */
  public static final int LISTED_JOBS = 10_000_000;

  /** Include depth, and nesting in YAML and JSON. */
  public static final int DEPTH = 32;

  public static final int SWITCHES = 65_535;

  /** From switch to switch in one topology. */
  public static final int LINKS = 500_000;

  /** Cables in a design or a list, and likewise devices. */
  public static final int CABLES = 600_000;

  /** A workbook once it is unpacked, which must also be within a hundred times its own size. */
  public static final long WORKBOOK_BYTES = 512L << 20;

  /** Partitions, and likewise node sets: each may take a bit for every node. */
  public static final int PARTITIONS = 10_000;

  /** Lines of gres.conf, each counted once for every node that it is for. */
  public static final int GRES_RECORDS = 8_000_000;

  /** Slurm's own limit. A larger design is still read, and has a fatal finding. */
  public static final int SLURM_NODES = 65_536;

  private Limits() {}
}
