package dev.slurmloom.edit;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.design.Design;
import java.util.List;
import java.util.function.BiFunction;

/**
 * A change that can be made in one pass with others of its kind, so that a thousand of them read
 * and write the files once. Changes with equal makers are of one kind.
 *
 * @param part what sets this change apart, such as the name of the switch to delete
 */
public record BatchableChange<T>(Maker<T> maker, T part)
    implements BiFunction<Design, Cluster, Design> {
  /** Makes any number of changes against one state of a design. */
  public interface Maker<T> {
    Design make(Design design, Cluster cluster, List<T> parts);
  }

  @Override
  public Design apply(Design design, Cluster cluster) {
    return maker.make(design, cluster, List.of(part));
  }

  /** Makes the changes of edits that all have this maker. */
  @SuppressWarnings("unchecked") // Equal makers take the same type of part.
  Design applyAll(Design design, Cluster cluster, List<Edit> edits) {
    List<T> parts = edits.stream().map(edit -> ((BatchableChange<T>) edit.change()).part).toList();
    try {
      return maker.make(design, cluster, parts);
    } catch (Patch.Overlap e) {
      throw new EditRefused("Two of the changes are to the same text.");
    }
  }
}
