package dev.slurmloom.ui.state;

import dev.slurmloom.release.Release;
import dev.slurmloom.workspace.open.ClusterSet;
import dev.slurmloom.workspace.open.Federation;
import org.jspecify.annotations.Nullable;

/**
 * The federation that a window shows, or whose member it has open.
 *
 * @param given the release from the command line, which holds for every member
 */
public record OpenFederation(Federation federation, @Nullable Release given) {
  /** As it is on the disk now. Not for the UI thread; throws {@link InputException}. */
  public ClusterSet read() {
    return ClusterSet.of(federation.reread(), given);
  }

  public OpenFederation with(Federation changed) {
    return new OpenFederation(changed, given);
  }
}
