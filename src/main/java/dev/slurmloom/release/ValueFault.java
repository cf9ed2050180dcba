package dev.slurmloom.release;

import java.util.Optional;

/**
 * What is wrong with one value in one release.
 *
 * @param problem a sentence that names the key
 * @param logged words from Slurm's log; empty when it logs nothing
 */
public record ValueFault(
    Kind kind, Effect effect, String problem, String logged, Optional<Correction> correction) {

  public enum Kind {
    NUMBER,
    /** A leading zero, which changes the number's value. */
    OCTAL,
    BOOLEAN,
    TIME,
    /** A port, path list, licence list or controller that is not in its notation. */
    MALFORMED,
    UNKNOWN_WORD,
    WORD_TOO_NEW,
    WORD_REMOVED,
    WORD_DEFUNCT,
    /** Two words of one list that exclude each other. */
    CONFLICT
  }

  public enum Effect {
    STOPS_CONTROLLER,
    STOPS_NODES,
    STOPS_COMMANDS,
    /** The value names a plugin that does not come with Slurm, but that the site may have built. */
    NEEDS_OWN_PLUGIN,
    IGNORED;

    static Effect of(Strictness strictness) {
      return switch (strictness) {
        case REFUSED, EXTENSIBLE -> STOPS_CONTROLLER;
        case SLURMD -> STOPS_NODES;
        case COMMANDS -> STOPS_COMMANDS;
        case IGNORED, OPEN -> IGNORED;
      };
    }
  }

  /**
   * A value without the fault.
   *
   * @param value empty when the whole pair should go
   * @param certain whether it is beyond doubt what was meant
   */
  public record Correction(String value, boolean certain) {}

  /** A fault without a correction, whose effect and log line are the usual ones for the key. */
  static ValueFault of(Kind kind, ConfKey key, String culprit, String problem) {
    return new ValueFault(
        kind,
        Effect.of(key.strictness()),
        problem,
        key.logged().replace("%s", culprit),
        Optional.empty());
  }

  /** Whether the value is right in some other release. */
  public boolean isDated() {
    return kind == Kind.WORD_TOO_NEW || kind == Kind.WORD_REMOVED || kind == Kind.WORD_DEFUNCT;
  }

  public boolean stopsDaemon() {
    return effect != Effect.NEEDS_OWN_PLUGIN && effect != Effect.IGNORED;
  }

  ValueFault logging(String words) {
    return new ValueFault(kind, effect, problem, words, correction);
  }

  ValueFault having(Effect other) {
    return new ValueFault(kind, other, problem, other == Effect.IGNORED ? "" : logged, correction);
  }

  ValueFault correctedTo(String value, boolean certain) {
    return new ValueFault(
        kind, effect, problem, logged, Optional.of(new Correction(value, certain)));
  }
}
