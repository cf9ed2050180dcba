package dev.slurmloom.rules.check;

import java.util.Arrays;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * A finding's message, to compare with the one that was accepted. Counts and wording may differ;
 * what it names may not.
 *
 * @param text the message without line numbers
 */
public record FindingWords(String text) {
  private static final Pattern LINE_NUMBER = Pattern.compile("(?<= at \\S{1,200}):\\d+\\b");
  private static final Pattern PLACES = Pattern.compile("\\(([\\d,]{1,12}) places\\)");

  /** Slurm's keys, such as MaxNodes or CPUs, and whatever is quoted but not masked. */
  private static final Pattern NAME = Pattern.compile("\\b[A-Z][a-z]*+[A-Z]\\w*+|\"[^\"*]*+\"");

  public static FindingWords of(String message) {
    return new FindingWords(LINE_NUMBER.matcher(message).replaceAll(""));
  }

  /** False if the two name different things, or the mistake has since been made in more places. */
  boolean mayHaveBecome(FindingWords later) {
    Set<String> names = names();
    Set<String> laterNames = later.names();
    return (names.containsAll(laterNames) || laterNames.containsAll(names))
        && later.places() <= places();
  }

  /** 0 for the same message; otherwise it grows with the words that only one of them has. */
  int distanceTo(FindingWords other) {
    Set<String> words = words();
    Set<String> others = other.words();
    int shared = (int) words.stream().filter(others::contains).count();
    return equals(other) ? 0 : 1 + words.size() + others.size() - 2 * shared;
  }

  private Set<String> names() {
    return NAME.matcher(text).results().map(MatchResult::group).collect(Collectors.toSet());
  }

  private Set<String> words() {
    return Arrays.stream(text.split("\\W+")).collect(Collectors.toSet());
  }

  private long places() {
    Matcher places = PLACES.matcher(text);
    return places.find() ? Long.parseLong("0" + places.group(1).replace(",", "")) : 1;
  }
}
