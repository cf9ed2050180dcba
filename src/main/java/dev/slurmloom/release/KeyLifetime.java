package dev.slurmloom.release;

import java.util.Optional;

/**
 * The releases in which a key or a word came, lost its effect, and went.
 *
 * @param first empty for whatever 17.11 already had; the catalogue goes no further back
 */
public record KeyLifetime(
    Optional<Release> first, Optional<Release> defunct, Optional<Release> removed) {

  public KeyStatus status(Release release) {
    if (first.isPresent() && !release.atLeast(first.get())) {
      return KeyStatus.TOO_NEW;
    }
    if (removed.isPresent() && release.atLeast(removed.get())) {
      return KeyStatus.REMOVED;
    }
    return defunct.isPresent() && release.atLeast(defunct.get())
        ? KeyStatus.DEFUNCT
        : KeyStatus.CURRENT;
  }

  /** Why the status in {@code release} is what it is, as in "was removed in 21.08". */
  public String describe(Release release) {
    return switch (status(release)) {
      case CURRENT -> "works in " + release.label();
      case DEFUNCT -> "has had no effect since " + defunct.orElseThrow().label();
      case TOO_NEW -> "needs Slurm " + first.orElseThrow().label() + " or later";
      case REMOVED -> "is gone since Slurm " + removed.orElseThrow().label();
    };
  }
}
