package dev.slurmloom.workspace;

import dev.slurmloom.design.Design;
import dev.slurmloom.release.Release;

/** The release to assume for files that do not say. */
final class ReleaseGuess {
  private ReleaseGuess() {}

  static Release of(Design design) {
    return Release.newest();
  }
}
