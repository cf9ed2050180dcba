package dev.slurmloom.edit;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.design.Design;
import dev.slurmloom.design.notes.Notes;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/**
 * A named change to a design. It rewrites the fewest tokens it can, in every file concerned, and
 * changes no resolved value of anything else. An edit refers to things by name, never by position,
 * so it can be applied to a later state than the one it was made for.
 *
 * @param name as the Undo menu shows it, such as "Rename leaf1"
 */
public record Edit(String name, BiFunction<Design, Cluster, Design> change) {
  /**
   * Applies the change to a design and the cluster that it resolves to.
   *
   * @throws EditRefused if it cannot be done, with the reason
   */
  public Design apply(Design design, Cluster cluster) {
    return change.apply(design, cluster);
  }

  /** An edit of slurmloom.json alone. */
  public static Edit ofNotes(String name, UnaryOperator<Notes> change) {
    return new Edit(name, (design, _) -> design.withNotes(change));
  }

  /**
   * Marks an edit whose result is taken as it is, such as typing or an import. After any other, the
   * cables are changed to match a topology that follows them.
   */
  public Edit verbatim() {
    return new Edit(name, new Verbatim(change));
  }

  public boolean isVerbatim() {
    return change instanceof Verbatim;
  }

  private record Verbatim(BiFunction<Design, Cluster, Design> change)
      implements BiFunction<Design, Cluster, Design> {
    @Override
    public Design apply(Design design, Cluster cluster) {
      return change.apply(design, cluster);
    }
  }

  /** Several edits as one step, each seeing the result of the one before. */
  public static Edit sequence(String name, List<Edit> steps) {
    Edit all =
        new Edit(
            name,
            (design, cluster) -> {
              Design changed = design;
              Cluster resolved = cluster;
              for (int i = 0; i < steps.size(); i++) {
                if (i > 0) {
                  resolved = resolved.after(changed);
                }
                changed = steps.get(i).apply(changed, resolved);
              }
              return changed;
            });
    return steps.stream().anyMatch(Edit::isVerbatim) ? all.verbatim() : all;
  }

  /** An edit that {@link #together} can make in one pass with others of the same maker. */
  public static <T> Edit joinable(String name, BatchableChange.Maker<T> maker, T part) {
    return new Edit(name, new BatchableChange<>(maker, part));
  }

  /** Several edits that do not depend on each other as one step, with one pass for each kind. */
  public static Edit together(String name, List<Edit> edits) {
    Map<Object, List<Edit>> byKind = new LinkedHashMap<>();
    edits.forEach(edit -> byKind.computeIfAbsent(edit.kind(), _ -> new ArrayList<>()).add(edit));
    return sequence(name, byKind.values().stream().map(Edit::joined).toList());
  }

  private static Edit joined(List<Edit> alike) {
    Edit first = alike.getFirst();
    return alike.size() > 1 && first.change instanceof BatchableChange<?> joinable
        ? new Edit(first.name, (design, cluster) -> joinable.applyAll(design, cluster, alike))
        : first;
  }

  /** Equal for edits that can be made in one pass. */
  public Object kind() {
    return change instanceof BatchableChange<?> joinable ? joinable.maker() : change;
  }

  /** Several edits as one step, chosen once the cluster is known. */
  public static Edit planned(String name, Function<Cluster, List<Edit>> steps) {
    return new Edit(
        name, (design, cluster) -> sequence(name, steps.apply(cluster)).apply(design, cluster));
  }

  /** This edit and then another, as one step under this one's name. */
  public Edit then(Edit next) {
    return sequence(name, List.of(this, next));
  }

  public Edit named(String other) {
    return new Edit(other, change);
  }
}
