package dev.slurmloom.release;

import java.util.Arrays;
import java.util.Comparator;

/** Which releases can talk to one another, and read one another's saved state. */
public final class ReleaseCompatibility {
  private ReleaseCompatibility() {}

  /** How many earlier majors a release understands. */
  public static int reach(Release release) {
    return release.has(Behaviour.WINDOW_OF_THREE) ? 3 : 2;
  }

  /** The oldest known release that a release understands. */
  public static Release oldestFor(Release release) {
    return Release.values()[Math.max(0, release.ordinal() - reach(release))];
  }

  /** No release understands a newer one. */
  public static boolean accepts(Release server, Release client) {
    return server.atLeast(client) && client.atLeast(oldestFor(server));
  }

  /** The furthest that a release can be upgraded in one step on the way to a target. */
  public static Release nextStop(Release from, Release target) {
    return Arrays.stream(Release.values())
        .filter(stop -> target.atLeast(stop) && accepts(stop, from))
        .max(Comparator.naturalOrder())
        .orElse(from);
  }
}
