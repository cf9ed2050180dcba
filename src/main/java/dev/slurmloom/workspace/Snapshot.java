package dev.slurmloom.workspace;

import dev.slurmloom.analysis.Analysis;
import dev.slurmloom.analysis.ClusterNow;
import dev.slurmloom.change.Configuration;
import dev.slurmloom.change.live.LiveComparison;
import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.state.StateListing;
import dev.slurmloom.design.Design;
import dev.slurmloom.edit.Edit;
import dev.slurmloom.edit.EditRefused;
import dev.slurmloom.edit.cables.StepKeeper;
import dev.slurmloom.importing.listing.ShownCluster;
import dev.slurmloom.release.Release;
import dev.slurmloom.rules.Report;
import dev.slurmloom.rules.Subject;
import dev.slurmloom.rules.check.Rules;
import dev.slurmloom.syntax.LimitException;
import dev.slurmloom.text.SourceText;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One state of a design with everything worked out from it.
 *
 * @param fallback the release to use while the notes state none: given by the user, or guessed once
 *     on opening
 */
public record Snapshot(Design design, ReleaseChoice fallback, Analysis analysis, Report report) {
  /** Throws {@link LimitException} if the design is beyond a limit. */
  public static Snapshot of(Design design, ReleaseChoice fallback) {
    return analyse(design, fallback, Cluster.resolve(design, fallback.releaseOf(design)));
  }

  /** Opens a design on its stated release, or on a guess. */
  public static Snapshot of(Design design) {
    return of(design, ReleaseChoice.settle(design, null));
  }

  private static Snapshot analyse(Design design, ReleaseChoice fallback, Cluster cluster) {
    Analysis analysis = new Analysis(cluster, design.notes());
    Subject subject = new Subject(design, analysis, fallback.isGuessFor(design));
    return new Snapshot(design, fallback, analysis, Rules.check(subject));
  }

  /** Another state of the same design. Moving a shape resolves nothing. */
  public Snapshot with(Design changed) {
    boolean onlyMoved =
        changed.files().equals(design.files())
            && changed.notes().withoutPositions().equals(design.notes().withoutPositions());
    return onlyMoved
        ? new Snapshot(changed, fallback, analysis, report)
        : analyse(changed, fallback, cluster().after(changed, fallback.releaseOf(changed)))
            .withState(state());
  }

  /** The same design beside a state of the running cluster, which then outlives edits. */
  public Snapshot withState(@Nullable StateListing listing) {
    return new Snapshot(design, fallback, analysis.withState(listing), report);
  }

  public @Nullable StateListing state() {
    return analysis.now().map(ClusterNow::listing).orElse(null);
  }

  /**
   * Every edit of both front ends passes here, and so keeps cables and topology in step. Throws
   * {@link EditRefused} or {@link LimitException}.
   */
  public Snapshot apply(Edit edit) {
    Design changed = edit.apply(design, cluster());
    if (edit.isVerbatim() || changed.files().equals(design.files())) {
      return with(changed);
    }
    Cluster resolved = cluster().after(changed, fallback.releaseOf(changed));
    Design kept = StepKeeper.keep(design, cluster(), changed, resolved);
    return analyse(
            kept,
            fallback,
            kept.equals(changed) ? resolved : resolved.after(kept, fallback.releaseOf(kept)))
        .withState(state());
  }

  /** The same design as another release would see it. */
  public Snapshot on(Release other) {
    ReleaseChoice given = ReleaseChoice.given(other);
    return analyse(design, given, cluster().after(design, given.releaseOf(design)));
  }

  /** Where the cluster that printed these listings differs from the files. */
  public LiveComparison against(List<SourceText> listings) {
    return LiveComparison.of(design, cluster(), releaseAssumed(), ShownCluster.read(listings));
  }

  /** As one side of a change. */
  public Configuration configuration() {
    return new Configuration(design, cluster());
  }

  public Cluster cluster() {
    return analysis.cluster();
  }

  /** slurmctld's release, which may be older than the one that the files are checked as. */
  public Release release() {
    return fallback.releaseOf(design);
  }

  /** Whether the release is only a guess, which must be shown. */
  public boolean releaseAssumed() {
    return fallback.isGuessFor(design);
  }
}
