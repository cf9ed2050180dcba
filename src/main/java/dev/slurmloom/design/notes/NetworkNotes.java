package dev.slurmloom.design.notes;

import java.util.Objects;

/** The notes on one network of cables. Its kind, such as InfiniBand, may be empty. */
public record NetworkNotes(String kind, OtherKeys other) implements NoteSection {
  static NetworkNotes read(NoteReader json) {
    return new NetworkNotes(Objects.requireNonNullElse(json.text("kind"), ""), json.rest());
  }

  @Override
  public Object json() {
    return other
        .with("kind", kind.isEmpty() && other.entries().containsKey("kind") ? null : kind)
        .entries();
  }
}
