package dev.slurmloom.rules.nodes;

import dev.slurmloom.edit.ConfPatch;
import dev.slurmloom.edit.Edit;
import dev.slurmloom.syntax.ConfLine;
import dev.slurmloom.syntax.Pair;
import java.util.Collection;
import java.util.function.UnaryOperator;

/** Edits of one host list value. */
final class ListEdits {
  private ListEdits() {}

  static Edit rewrite(String label, Collection<Pair> lists, UnaryOperator<String> change) {
    return new Edit(
        label,
        (design, _) -> {
          ConfPatch patch = new ConfPatch(design);
          lists.forEach(pair -> patch.setValue(pair, change.apply(pair.value())));
          return patch.apply();
        });
  }

  static Edit removeLine(ConfLine line) {
    return new Edit(
        "Remove this line", (design, _) -> new ConfPatch(design).removeLine(line).apply());
  }
}
