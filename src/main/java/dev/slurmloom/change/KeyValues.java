package dev.slurmloom.change;

import dev.slurmloom.cluster.nodes.LineAttributes;
import dev.slurmloom.design.FileSecrets;
import dev.slurmloom.syntax.Pair;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The keys in force on a line or in a file, and how two such sets differ. */
public final class KeyValues {
  /** Each line with one of these keys adds a script. Of any other key the last value counts. */
  private static final Set<String> ADDING_UP =
      Set.of("prolog", "epilog", "prologslurmctld", "epilogslurmctld");

  /** Has no pairs if it was worked out and not written. */
  private record Value(String key, String text, List<Pair> pairs) {
    /** A stray word of a password may look like a key. */
    String shownKey(String otherwise) {
      return pairs.stream().allMatch(pair -> FileSecrets.within(pair.keySpan()).isEmpty())
          ? key
          : otherwise;
    }

    String shown() {
      return pairs.isEmpty()
          ? text
          : pairs.stream().map(FileSecrets::shownValue).collect(Collectors.joining(","));
    }

    Value followedBy(Value next) {
      return new Value(
          next.key,
          text + "," + next.text,
          Stream.concat(pairs.stream(), next.pairs.stream()).toList());
    }
  }

  /** By lower-case key. */
  private final SortedMap<String, Value> values = new TreeMap<>();

  private KeyValues() {}

  /** The keys to leave out are in lower case. */
  public static KeyValues of(LineAttributes line, Set<String> leftOut) {
    return of(line.inheritedThenOwn(), leftOut);
  }

  public static KeyValues of(Stream<Pair> written, Set<String> leftOut) {
    KeyValues all = new KeyValues();
    written.forEach(
        pair -> {
          String key = pair.key().toLowerCase(Locale.ROOT);
          all.values.merge(
              key,
              new Value(pair.key(), pair.value(), List.of(pair)),
              (earlier, later) -> ADDING_UP.contains(key) ? earlier.followedBy(later) : later);
        });
    all.values.keySet().removeAll(leftOut);
    return all;
  }

  /** Puts what Slurm works out in the place of what is written. */
  KeyValues put(String key, Object value) {
    values.put(key.toLowerCase(Locale.ROOT), new Value(key, value.toString(), List.of()));
    return this;
  }

  /** In the terms of the table of changes. */
  List<Difference> differencesTo(KeyValues after, String scope) {
    return changed(after)
        .map(
            each ->
                new Difference(
                    scope,
                    each.getValue().shownKey("a key"),
                    get(each.getKey()).map(Value::text),
                    after.get(each.getKey()).map(Value::text),
                    List.of(),
                    Set.of()))
        .toList();
  }

  /** Phrases such as {@code MaxTime 1:00:00 → 2:00:00}. */
  public List<String> changesTo(KeyValues after) {
    return changed(after)
        .map(
            each -> {
              String name = each.getValue().shownKey("A key");
              return change(name, shown(each.getKey()), after.shown(each.getKey()))
                  .orElse(name + " changes (a secret is not shown)");
            })
        .toList();
  }

  public static Optional<String> change(String what, Object before, Object after) {
    return before.equals(after)
        ? Optional.empty()
        : Optional.of(what + " " + before + " → " + after);
  }

  private Stream<Map.Entry<String, Value>> changed(KeyValues after) {
    SortedMap<String, Value> all = new TreeMap<>(values);
    all.putAll(after.values);
    return all.entrySet().stream()
        .filter(
            each ->
                !get(each.getKey())
                    .map(Value::text)
                    .equals(after.get(each.getKey()).map(Value::text)));
  }

  private Optional<Value> get(String key) {
    return Optional.ofNullable(values.get(key));
  }

  private String shown(String key) {
    return get(key).map(Value::shown).orElse("unset");
  }
}
