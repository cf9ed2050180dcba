package dev.slurmloom.rules;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** One kind of mistake: its check, message, explanation and fix. */
public interface Rule {
  /** What {@code explain} and the rules page say about the rule. */
  Description description();

  /**
   * Runs after every edit, so it must be quick on the largest cluster; fixes do their work later.
   */
  void check(Subject subject, Consumer<Finding> findings);

  /**
   * Whether a finding says that its file is not one of Slurm's at all, so that whatever other rules
   * make of that file is noise.
   */
  default boolean disownsFile() {
    return false;
  }

  /** Whether to run it when only what stops slurmctld is asked for. */
  default boolean mayBeFatal() {
    return description().severity() == Severity.FATAL;
  }

  /**
   * What to say in place of several notes of this rule, after their number: "settings have a newer
   * name". Empty if each note tells something else.
   */
  default Optional<String> severalNotes() {
    return Optional.empty();
  }

  default String id() {
    return description().id();
  }

  /** A finding of this rule, at its usual severity. */
  default Finding finding(String message, String consequence) {
    return new Finding(
        id(),
        description().severity(),
        message,
        consequence,
        null,
        FindingTarget.NOTHING,
        List.of());
  }

  /**
   * A rule's documentation.
   *
   * @param id lower case with hyphens; scripts depend on it
   * @param severity the usual one; the explanation says when it differs
   * @param summary one line with no full stop
   * @param explanation plain paragraphs: what Slurm does, on which releases, and what the fix does
   */
  record Description(String id, Severity severity, String summary, String explanation) {}
}
