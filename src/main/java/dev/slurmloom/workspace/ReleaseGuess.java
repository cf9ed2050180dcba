package dev.slurmloom.workspace;

import dev.slurmloom.design.Design;
import dev.slurmloom.release.Release;
import dev.slurmloom.rules.settings.ReleaseFit;

/** The release to assume for files that do not say. */
final class ReleaseGuess {
  private ReleaseGuess() {}

  /**
   * The newest release that has every key and plugin in use; failing that, that lacks the fewest.
   */
  static Release of(Design design) {
    Release best = Release.newest();
    int fewest = Integer.MAX_VALUE;
    for (Release release : Release.checked().reversed()) {
      int misfits = ReleaseFit.misfits(design, release);
      if (misfits == 0) {
        return release;
      }
      if (misfits < fewest) {
        best = release;
        fewest = misfits;
      }
    }
    return best;
  }
}
