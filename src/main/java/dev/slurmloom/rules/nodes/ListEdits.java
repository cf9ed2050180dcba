package dev.slurmloom.rules.nodes;

import dev.slurmloom.edit.Edit;
import dev.slurmloom.edit.Patch;
import dev.slurmloom.syntax.Pair;
import java.util.function.Supplier;

/** Edits of one host list value. */
final class ListEdits {
  private ListEdits() {}

  static Edit rewrite(String name, Pair pair, Supplier<String> value) {
    return new Edit(
        name, (design, _) -> new Patch(design).replace(pair.valueSpan(), value.get()).apply());
  }
}
