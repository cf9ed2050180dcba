package dev.slurmloom.release;

/** What one release makes of a key, a plugin or a word. Declared from best to worst. */
public enum KeyStatus {
  CURRENT,
  /** Accepted, and without effect. */
  DEFUNCT,
  TOO_NEW,
  REMOVED;

  public boolean accepted() {
    return this == CURRENT || this == DEFUNCT;
  }
}
