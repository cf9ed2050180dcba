package dev.slurmloom.release;

import static java.util.Objects.requireNonNull;

import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** Every key that a release from 17.11 on knows, with the values that it takes. */
public final class KeyCatalog {
  private static final Map<KeyScope, Map<String, ConfKey>> KEYS = load();

  private KeyCatalog() {}

  /** The key of that name, in any case, whether or not a given release has it. */
  public static Optional<ConfKey> find(KeyScope scope, String key) {
    return Optional.ofNullable(in(scope).get(key.toLowerCase(Locale.ROOT)));
  }

  /** The keys that have an effect in {@code release}, in alphabetical order. */
  public static List<ConfKey> keys(KeyScope scope, Release release) {
    return in(scope).values().stream()
        .filter(key -> key.status(release) == KeyStatus.CURRENT)
        .toList();
  }

  /** The working key that {@code misspelt} was most likely meant to be, if one is close. */
  public static Optional<ConfKey> nearest(KeyScope scope, String misspelt, Release release) {
    List<String> names = keys(scope, release).stream().map(ConfKey::name).toList();
    return Spelling.nearest(misspelt, names).flatMap(name -> find(scope, name));
  }

  /**
   * A sentence on why {@code release} would not start with this pair; empty when it would. The
   * value is as Slurm sees it, without quotes. Conflicts with other keys are not considered.
   */
  public static Optional<String> refusal(
      KeyScope scope, String key, String value, Release release) {
    Optional<ConfKey> found = find(scope, key);
    if (found.isEmpty()) {
      String hint =
          nearest(scope, key, release).map(near -> " Did you mean " + near.name() + "?").orElse("");
      return Optional.of("Slurm has no key " + key + " here." + hint);
    }
    ConfKey known = found.get();
    if (!known.status(release).accepted()) {
      return Optional.of(known.name() + " " + known.lifetime().describe(release) + ".");
    }
    return ValueJudge.fault(known, value, release)
        .filter(ValueFault::stopsDaemon)
        .map(ValueFault::problem);
  }

  private static Map<String, ConfKey> in(KeyScope scope) {
    return requireNonNull(KEYS.get(scope));
  }

  private static Map<KeyScope, Map<String, ConfKey>> load() {
    Map<KeyScope, Map<String, ConfKey>> keys = new EnumMap<>(KeyScope.class);
    for (KeyScope scope : KeyScope.values()) {
      keys.put(scope, new LinkedHashMap<>());
    }
    for (CatalogResource.CatalogRow row : CatalogResource.rows("keys.tsv")) {
      ConfKey key =
          new ConfKey(
              KeyScope.valueOf(row.text(0).toUpperCase(Locale.ROOT)),
              row.text(1),
              ValueType.valueOf(row.text(2).toUpperCase(Locale.ROOT)),
              row.lifetime(3),
              row.optional(6),
              Strictness.valueOf(row.optional(7).orElse("refused").toUpperCase(Locale.ROOT)),
              row.text(8));
      requireNonNull(keys.get(key.scope())).put(key.name().toLowerCase(Locale.ROOT), key);
    }
    return keys;
  }
}
