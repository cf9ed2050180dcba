package dev.slurmloom.design.notes;

import org.jspecify.annotations.Nullable;

/**
 * An accepted finding. Without a reason it accepts nothing.
 *
 * @param finding its message when it was accepted
 */
public record Acceptance(@Nullable String finding, @Nullable String reason, OtherKeys other)
    implements NoteSection {
  public static Acceptance read(NoteReader json) {
    return new Acceptance(json.text("finding"), json.text("reason"), json.rest());
  }

  @Override
  public Object json() {
    return other.with("finding", finding).with("reason", reason).entries();
  }
}
