package dev.slurmloom.release;

/** The notation of a key's value. */
public enum ValueType {
  /** Anything: a path, a name, a host list, or options that only a plugin understands. */
  TEXT(0),
  /** The name of a record, whose further pairs follow on the line. */
  RECORD(0),
  UINT16(16),
  UINT32(32),
  UINT64(64),
  /** A size in MiB, written as a 32-bit integer. */
  MIB32(32),
  /** A size in MiB, written as a 64-bit integer. */
  MIB64(64),
  BOOLEAN(0),
  /** Minutes, or days-hours:minutes:seconds and its shorter forms. */
  TIME(0),
  /** A decimal number of which Slurm reads the leading digits and drops the rest. */
  DECIMAL(0),
  /** A number that may have a fraction. */
  FLOAT(0),
  /** One of the key's words. */
  WORD(0),
  /** Some of the key's words, separated by commas. */
  WORDS(0),
  /** Like {@link #WORDS}, but case matters and blanks separate too. */
  LIMITS(0),
  /** One of the key's words, or a number. */
  LOG_LEVEL(0),
  /** A plugin's full name, such as select/cons_tres. */
  PLUGIN(0),
  /** Plugins separated by commas, each with or without its prefix. */
  PLUGINS(0),
  /** A port, or two joined by a hyphen. */
  PORT_RANGE(0),
  /** A list of ports and ranges, in brackets or not. */
  PORTS(0),
  /** Absolute paths separated by commas, or "none". */
  PATHS(0),
  /** Names, each with an optional count after a colon. */
  LICENSES(0),
  /** A host name, optionally followed by its address in parentheses. */
  CONTROLLER(0);

  private final int bits;

  ValueType(int bits) {
    this.bits = bits;
  }

  /** The width of an integer in C notation; 0 for every other type. */
  public int bits() {
    return bits;
  }

  public boolean isInteger() {
    return bits > 0;
  }

  public boolean isPlugin() {
    return this == PLUGIN || this == PLUGINS;
  }

  /**
   * Whether Slurm converts the value as soon as it meets it. Other values are looked at only when
   * they are used, so one that is overridden later, or that no line inherits, may be anything.
   */
  public boolean isCheckedOnSight() {
    return isInteger() || this == FLOAT || this == BOOLEAN || this == CONTROLLER;
  }
}
