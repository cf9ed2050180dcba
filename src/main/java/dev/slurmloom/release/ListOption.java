package dev.slurmloom.release;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * A word that Slurm looks for in a free list, such as SchedulerParameters. It passes over any
 * other.
 *
 * @param spelling ends in {@code =} if the option takes a value
 * @param becameDefault whether it went because Slurm now does this anyway
 * @param value what its value must be: {@code number}, words between bars, or empty for anything
 */
public record ListOption(
    String key, String spelling, KeyLifetime lifetime, boolean becameDefault, String value) {
  private static final Map<String, List<ListOption>> BY_KEY = load();

  /** The options of a list in every release; empty if its words are not known. */
  public static List<ListOption> of(String key) {
    return BY_KEY.getOrDefault(key, List.of());
  }

  /** The keys whose options are known. */
  public static Set<String> keys() {
    return BY_KEY.keySet();
  }

  public static Optional<ListOption> find(String key, String name) {
    return of(key).stream().filter(option -> option.name().equalsIgnoreCase(name)).findFirst();
  }

  public String name() {
    return takesValue() ? spelling.substring(0, spelling.length() - 1) : spelling;
  }

  public boolean takesValue() {
    return spelling.endsWith("=");
  }

  boolean accepts(String given) {
    return value.isEmpty() || given.matches(value.equals("number") ? "[-+]?\\d+" : "(?i)" + value);
  }

  public boolean worksOn(Release release) {
    return lifetime.status(release) == KeyStatus.CURRENT;
  }

  private static Map<String, List<ListOption>> load() {
    Map<String, List<ListOption>> options = new LinkedHashMap<>();
    for (CatalogResource.CatalogRow row : CatalogResource.rows("options.tsv")) {
      KeyLifetime lifetime = new KeyLifetime(row.release(2), row.release(3), Optional.empty());
      for (String key : row.text(0).split(",")) {
        options
            .computeIfAbsent(key, _ -> new ArrayList<>())
            .add(
                new ListOption(
                    key,
                    row.text(1),
                    lifetime,
                    row.optional(4).isPresent(),
                    row.optional(5).orElse("")));
      }
    }
    return Collections.unmodifiableMap(options);
  }
}
