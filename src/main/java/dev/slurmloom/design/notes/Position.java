package dev.slurmloom.design.notes;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Where the user put a shape, in whole units of the picture. */
public record Position(int x, int y) implements NoteSection {
  private static final Pattern WRITTEN = Pattern.compile("(-?\\d{1,9}), ?(-?\\d{1,9})");

  static Optional<Position> parse(String text) {
    Matcher parts = WRITTEN.matcher(text);
    return parts.matches()
        ? Optional.of(
            new Position(Integer.parseInt(parts.group(1)), Integer.parseInt(parts.group(2))))
        : Optional.empty();
  }

  @Override
  public Object json() {
    return x + "," + y;
  }
}
