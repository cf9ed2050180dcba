package dev.slurmloom.change;

import dev.slurmloom.release.NumberNotation;
import dev.slurmloom.release.Release;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * One row of the table of changes.
 *
 * @param when conditions of which one must hold; none on a key's general row
 * @param unset the value that counts where the key is not written
 * @param why completes "because ..."; after a colon, what to do by hand
 */
record ChangeRule(
    List<String> when,
    Optional<Release> from,
    Optional<Release> before,
    String unset,
    Activation activation,
    List<JobRisk.Kind> jobs,
    String why) {
  /** For a difference that the table does not know. */
  static ChangeRule unknown(Difference difference) {
    return new ChangeRule(
        List.of(),
        Optional.empty(),
        Optional.empty(),
        "",
        Activation.UNKNOWN,
        List.of(JobRisk.Kind.ALL),
        difference.phrase() + ", and what Slurm then does is not known");
  }

  boolean holdsOn(Release release) {
    return from.map(release::atLeast).orElse(true) && !before.map(release::atLeast).orElse(false);
  }

  boolean matches(String old, String now, Set<String> circumstances) {
    return when.stream()
        .anyMatch(condition -> circumstances.contains(condition) || holds(condition, old, now));
  }

  String reason() {
    return why.split(": ", 2)[0];
  }

  Optional<String> byHand() {
    return Arrays.stream(why.split(": ", 2)).skip(1).findFirst();
  }

  private static boolean holds(String condition, String old, String now) {
    return switch (condition) {
      case "raised" -> mayBeBelow(old, now);
      case "lowered" -> mayBeBelow(now, old);
      case String word when word.startsWith("+") -> hasMore(now, old, word.substring(1));
      case String word when word.startsWith("-") -> hasMore(old, now, word.substring(1));
      default -> condition.equalsIgnoreCase(old + ">" + now);
    };
  }

  /** True where either is no number, since it may then be. */
  private static boolean mayBeBelow(String low, String high) {
    OptionalLong a = NumberNotation.integer(low);
    OptionalLong b = NumberNotation.integer(high);
    return a.isEmpty() || b.isEmpty() || a.getAsLong() < b.getAsLong();
  }

  private static boolean hasMore(String list, String other, String word) {
    return !items(other, word).containsAll(items(list, word));
  }

  /** Those of a comma list that are the word, with or without a value. */
  private static Set<String> items(String list, String word) {
    return Arrays.stream(list.toLowerCase(Locale.ROOT).split(","))
        .filter(item -> item.split("=", 2)[0].equalsIgnoreCase(word))
        .collect(Collectors.toSet());
  }
}
