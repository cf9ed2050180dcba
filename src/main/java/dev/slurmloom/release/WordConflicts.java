package dev.slurmloom.release;

import dev.slurmloom.release.ValueFault.Effect;
import dev.slurmloom.release.ValueFault.Kind;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** Words that Slurm refuses to find together in one list. */
final class WordConflicts {
  private static final Map<String, List<CatalogResource.CatalogRow>> ROWS =
      CatalogResource.byKey("conflicts.tsv");

  private WordConflicts() {}

  static Optional<ValueFault> fault(ConfKey key, String value, Release release) {
    for (CatalogResource.CatalogRow row : ROWS.getOrDefault(key.id(), List.of())) {
      List<String> items = WordFaults.items(key, value);
      int one = indexOf(items, row.text(1), -1);
      int other = one < 0 ? -1 : indexOf(items, row.text(2), one);
      if (other >= 0 && row.appliesTo(release, 3)) {
        String problem =
            key.name() + " cannot hold both " + items.get(one) + " and " + items.get(other) + ".";
        ValueFault fault =
            ValueFault.of(Kind.CONFLICT, key, value, problem).having(Effect.STOPS_CONTROLLER);
        return Optional.of(row.optional(4).map(fault::logging).orElse(fault));
      }
    }
    return Optional.empty();
  }

  private static int indexOf(List<String> items, String regex, int except) {
    Pattern pattern = Pattern.compile(regex, Pattern.CASE_INSENSITIVE);
    for (int i = 0; i < items.size(); i++) {
      if (i != except && pattern.matcher(items.get(i)).matches()) {
        return i;
      }
    }
    return -1;
  }
}
