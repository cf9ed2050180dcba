package dev.slurmloom.rules.nodes;

import dev.slurmloom.edit.Edit;
import dev.slurmloom.edit.splice.ConfPatch;
import dev.slurmloom.syntax.ConfLine;
import dev.slurmloom.syntax.Pair;
import java.util.Collection;
import java.util.function.UnaryOperator;

/** Edits of one host list value. */
final class HostlistFixes {
  private HostlistFixes() {}

  static Edit rewrite(String label, Collection<Pair> lists, UnaryOperator<String> change) {
    return ConfPatch.edit(
        label,
        (patch, _) -> lists.forEach(pair -> patch.setValue(pair, change.apply(pair.value()))));
  }

  static Edit removeLine(ConfLine line) {
    return ConfPatch.edit("Remove this line", (patch, _) -> patch.removeLine(line));
  }
}
