package dev.slurmloom.ui.source;

import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * A place where a text holds what is sought, whatever its case.
 *
 * @param number which of the {@code count} places it is, from 1
 */
record SearchMatch(int start, int end, int number, int count) {
  /** The next match from an offset, forwards or backwards. The search wraps round. */
  static Optional<SearchMatch> find(String text, String sought, int offset, boolean forward) {
    int[] starts =
        Pattern.compile(sought, Pattern.LITERAL | Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE)
            .matcher(text)
            .results()
            .mapToInt(MatchResult::start)
            .toArray();
    if (starts.length == 0) {
      return Optional.empty();
    }
    long before = IntStream.of(starts).filter(start -> start < offset).count();
    int index = Math.floorMod(forward ? before : before - 1, starts.length);
    return Optional.of(
        new SearchMatch(starts[index], starts[index] + sought.length(), index + 1, starts.length));
  }
}
