package dev.slurmloom.workspace.request;

import dev.slurmloom.edit.Edit;
import dev.slurmloom.workspace.Snapshot;
import java.util.List;

/** A wish for how a design is to be. Asked of a design that is so already, it changes nothing. */
@FunctionalInterface
public interface Request {
  /**
   * The edits that are still needed, in order.
   *
   * @throws EditRefused if the wish cannot be met, or could mean several things
   */
  List<Edit> edits(NameLookup names);

  /** Makes them as one step. */
  default Snapshot apply(Snapshot before, List<Edit> edits) {
    return before.apply(Edit.sequence("", edits));
  }

  /**
   * Whether it only gives other names to what there is, so that its findings stay the same ones.
   */
  default boolean onlyRenames() {
    return false;
  }
}
