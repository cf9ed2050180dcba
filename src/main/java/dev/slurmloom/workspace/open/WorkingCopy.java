package dev.slurmloom.workspace.open;

import dev.slurmloom.design.Design;
import dev.slurmloom.design.DesignFile;
import dev.slurmloom.edit.Edit;
import dev.slurmloom.release.Release;
import dev.slurmloom.workspace.ReleaseChoice;
import dev.slurmloom.workspace.Snapshot;
import dev.slurmloom.workspace.UndoHistory;
import dev.slurmloom.workspace.save.DesignFolder;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A design that is being edited, with its undo history.
 *
 * @param folder null for a design that was never saved
 */
public record WorkingCopy(Snapshot snapshot, UndoHistory history, @Nullable DesignFolder folder) {
  /** Whether closing would lose anything. */
  public boolean isEdited() {
    return folder == null || !folder.holds(snapshot.design());
  }

  /**
   * @param run edits in a row that give equal values here, such as typing, become one undo step
   */
  public WorkingCopy apply(Edit edit, @Nullable Object run) {
    return withStep(snapshot.apply(edit), edit.name(), run);
  }

  /** States the release in the design, in place of a guess or of one given on the command line. */
  public WorkingCopy withRelease(Release release, String stepName) {
    Design stated = snapshot.design().withNotes(notes -> notes.withRelease(release));
    return withStep(
        Snapshot.of(stated, new ReleaseChoice(snapshot.fallback().release(), true))
            .withState(snapshot.state()),
        stepName,
        null);
  }

  public WorkingCopy undo() {
    return after(history.undo(snapshot.design()));
  }

  public WorkingCopy redo() {
    return after(history.redo(snapshot.design()));
  }

  /** The history is dropped if what was written is not the design as it stood. */
  public WorkingCopy savedIn(DesignFolder written) {
    boolean sameFiles = written.saved().equals(snapshot.design());
    return new WorkingCopy(
        snapshot.with(written.saved()), sameFiles ? history.sealed() : UndoHistory.EMPTY, written);
  }

  /** Takes what is on the disk as one more undo step, so that unsaved edits can be had back. */
  public WorkingCopy reloaded(DesignFolder fresh) {
    return new WorkingCopy(snapshot, history, fresh)
        .withStep(snapshot.with(fresh.saved()), "Reload", null);
  }

  private WorkingCopy after(UndoHistory.Move move) {
    return new WorkingCopy(snapshot.with(move.design()), move.history(), folder);
  }

  /** A file that a new Include line names is read from the folder. */
  private WorkingCopy withStep(Snapshot after, String name, @Nullable Object run) {
    if (after.design().equals(snapshot.design())) {
      return after.release() == snapshot.release() ? this : new WorkingCopy(after, history, folder);
    }
    UndoHistory longer = history.after(name, snapshot.design(), run);
    boolean lacksInclude =
        after.cluster().conf().includes().stream().anyMatch(include -> include.file() == null);
    if (folder == null || !lacksInclude) {
      return new WorkingCopy(after, longer, folder);
    }
    List<DesignFile> found = DesignOpener.newlyIncluded(after.design(), folder.path());
    return new WorkingCopy(
        after.with(after.design().withAll(found)), longer, folder.holding(found));
  }
}
