package dev.slurmloom.workspace;

import dev.slurmloom.design.Design;
import dev.slurmloom.release.Release;
import org.jspecify.annotations.Nullable;

/**
 * The release settled on opening.
 *
 * @param assumed true for a guess, which gives way to a release stated in the notes; false for one
 *     given with --slurm, which beats them
 */
public record ReleaseChoice(Release release, boolean assumed) {
  public static ReleaseChoice given(Release release) {
    return new ReleaseChoice(release, false);
  }

  public static ReleaseChoice settle(Design design, @Nullable Release given) {
    return given != null
        ? given(given)
        : new ReleaseChoice(
            design.notes().release().orElseGet(() -> ReleaseGuess.of(design)), true);
  }

  boolean isGuessFor(Design design) {
    return assumed && design.notes().release().isEmpty();
  }

  Release releaseOf(Design design) {
    return assumed ? design.notes().release().orElse(release) : release;
  }
}
