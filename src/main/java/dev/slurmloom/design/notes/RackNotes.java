package dev.slurmloom.design.notes;

import org.jspecify.annotations.Nullable;

/** The notes on one rack, which are all there is of an empty one. Its height is in rack units. */
public record RackNotes(@Nullable Integer height, OtherKeys other) implements NoteSection {
  /** No rack is taller. */
  public static final int MOST_UNITS = 100;

  static RackNotes read(NoteReader json) {
    return new RackNotes(json.count("height", MOST_UNITS), json.rest());
  }

  @Override
  public Object json() {
    return other.with("height", height).entries();
  }
}
