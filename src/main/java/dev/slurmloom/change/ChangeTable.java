package dev.slurmloom.change;

import dev.slurmloom.release.CatalogResource;
import dev.slurmloom.release.Release;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The table of changes, changes.tsv, which the rollout reads too. docs/changes.md has its form. */
final class ChangeTable {
  private static final Map<String, List<ChangeRule>> RULES = load();

  private ChangeTable() {}

  /** The rows that decide on one release; none if the two values mean the same there. */
  static List<ChangeRule> rulesFor(Difference difference, Release release, boolean configless) {
    List<ChangeRule> rules = rows(difference.scope(), difference.key(), release);
    Optional<ChangeRule> general = rules.stream().filter(rule -> rule.when().isEmpty()).findFirst();
    String unset = general.map(ChangeRule::unset).orElse("");
    String old = compared(difference.key(), difference.before().orElse(unset));
    String now = compared(difference.key(), difference.after().orElse(unset));
    if (old.equals(now)) {
      return List.of();
    }
    Set<String> circumstances = new HashSet<>(difference.circumstances());
    if (configless) {
      circumstances.add("configless");
    }
    if (difference.before().isEmpty()) {
      circumstances.add("new");
    }
    List<ChangeRule> matching =
        rules.stream().filter(rule -> rule.matches(old, now, circumstances)).toList();
    return matching.isEmpty()
        ? List.of(general.orElseGet(() -> ChangeRule.unknown(difference)))
        : matching;
  }

  static List<ChangeRule> rows(String scope, String key, Release release) {
    return RULES.getOrDefault(id(scope, key), List.of()).stream()
        .filter(rule -> rule.holdsOn(release))
        .toList();
  }

  private static String compared(String key, String value) {
    String name = key.toLowerCase(Locale.ROOT);
    return name.endsWith("type") || name.endsWith("plugin")
        ? value.substring(value.indexOf('/') + 1).toLowerCase(Locale.ROOT)
        : value;
  }

  private static Map<String, List<ChangeRule>> load() {
    Map<String, List<ChangeRule>> rules = new HashMap<>();
    for (CatalogResource.CatalogRow row : CatalogResource.rows("changes.tsv")) {
      ChangeRule rule =
          new ChangeRule(
              list(row.text(2)),
              row.release(3),
              row.release(4),
              row.text(5),
              Activation.valueOf(constant(row.text(6))),
              list(row.text(7)).stream()
                  .filter(jobs -> !jobs.equals("none"))
                  .map(jobs -> JobRisk.Kind.valueOf(constant(jobs)))
                  .toList(),
              row.text(9));
      for (String key : list(row.text(1))) {
        rules.computeIfAbsent(id(row.text(0), key), _ -> new ArrayList<>()).add(rule);
      }
    }
    return rules;
  }

  private static List<String> list(String cell) {
    return cell.isEmpty() ? List.of() : Arrays.asList(cell.split(","));
  }

  private static String constant(String word) {
    return word.toUpperCase(Locale.ROOT).replace('-', '_');
  }

  private static String id(String scope, String key) {
    return scope + " " + key.toLowerCase(Locale.ROOT);
  }
}
