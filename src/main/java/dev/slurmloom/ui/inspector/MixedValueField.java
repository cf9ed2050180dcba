package dev.slurmloom.ui.inspector;

import dev.slurmloom.edit.Edit;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A field for several things, whose values may differ. */
final class MixedValueField {
  private static final int MAX_NAMED = 4;

  private MixedValueField() {}

  /** Where the values differ the field is empty, and its prompt names them. */
  static SheetRow.Field field(
      String id,
      String label,
      Stream<String> values,
      String promptIfEmpty,
      Function<String, Edit> edit) {
    List<String> different = values.distinct().limit(MAX_NAMED + 1).toList();
    if (different.size() == 1) {
      return new SheetRow.Field(id, label, different.getFirst(), edit).prompting(promptIfEmpty);
    }
    String named =
        different.stream()
            .limit(MAX_NAMED)
            .map(value -> value.isEmpty() ? "none" : value)
            .collect(Collectors.joining(" | "));
    return new SheetRow.Field(id, label, "", edit)
        .prompting("Mixed: " + named + (different.size() > MAX_NAMED ? " | …" : ""));
  }
}
