package dev.slurmloom.design.notes;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Takes typed values out of one object that Jackson has parsed. Binding would stop at the first
 * value of a wrong type, where this keeps the value and names it; it also slows every start.
 */
public final class NoteReader {
  private final SortedMap<String, @Nullable Object> unread = new TreeMap<>();
  private final List<String> known = new ArrayList<>();
  private final List<String> path;
  private final List<IgnoredKey> ignored;

  /** Adds to {@code ignored} as it reads. */
  public NoteReader(Map<?, ?> json, List<IgnoredKey> ignored) {
    this(json, List.of(), ignored);
  }

  private NoteReader(Map<?, ?> json, List<String> path, List<IgnoredKey> ignored) {
    json.forEach((key, value) -> unread.put(String.valueOf(key), sorted(value)));
    this.path = path;
    this.ignored = ignored;
  }

  public @Nullable String text(String key) {
    return take(key, "text in quotes", json -> json instanceof String text ? text : null);
  }

  public @Nullable Boolean flag(String key) {
    return take(
        key, "true or false, without quotes", json -> json instanceof Boolean flag ? flag : null);
  }

  @Nullable Integer count(String key, int most) {
    return take(
        key,
        "a whole number from 1 to " + most + ", without quotes",
        json -> json instanceof Integer count && count >= 1 && count <= most ? count : null);
  }

  @Nullable List<String> texts(String key) {
    return take(
        key,
        "a list of texts in brackets",
        json ->
            json instanceof List<?> list && list.stream().allMatch(String.class::isInstance)
                ? list.stream().map(String.class::cast).toList()
                : null);
  }

  @Nullable Position position(String key) {
    return take(
        key,
        "two whole numbers, written as \"120,40\"",
        json -> json instanceof String text ? Position.parse(text).orElse(null) : null);
  }

  public <T> @Nullable T section(String key, Function<NoteReader, T> read) {
    return take(
        key,
        "an object in braces",
        json ->
            json instanceof Map<?, ?> map
                ? read.apply(new NoteReader(map, to(key), ignored))
                : null);
  }

  /** The object under a key, with each of its entries read in one way. */
  public <T> NoteMap<T> map(String key, BiFunction<NoteReader, String, @Nullable T> read) {
    NoteMap<T> map = section(key, inner -> inner.entries(read));
    return map == null ? NoteMap.empty() : map;
  }

  public <T> NoteMap<T> entries(BiFunction<NoteReader, String, @Nullable T> read) {
    SortedMap<String, T> values = new TreeMap<>();
    for (String name : List.copyOf(unread.keySet())) {
      T value = read.apply(this, name);
      if (value != null) {
        values.put(name, value);
      }
    }
    return new NoteMap<>(values, new OtherKeys(unread));
  }

  /** What has not been taken. Call it last. */
  public OtherKeys rest() {
    for (String key : unread.keySet()) {
      known.stream()
          .filter(meant -> !meant.equals(key) && meant.equalsIgnoreCase(key))
          .findFirst()
          .ifPresent(
              meant -> ignored.add(new IgnoredKey(to(key), "must be spelt \"" + meant + "\"")));
    }
    return new OtherKeys(unread);
  }

  private <T> @Nullable T take(
      String key, String type, Function<@Nullable Object, @Nullable T> read) {
    known.add(key);
    if (!unread.containsKey(key)) {
      return null;
    }
    T value = read.apply(unread.get(key));
    if (value == null) {
      ignored.add(new IgnoredKey(to(key), "must be " + type));
    } else {
      unread.remove(key);
    }
    return value;
  }

  private List<String> to(String key) {
    return Stream.concat(path.stream(), Stream.of(key)).toList();
  }

  /** Unknown keys too are written in a stable order. */
  private static @Nullable Object sorted(@Nullable Object json) {
    if (json instanceof Map<?, ?> map && !(json instanceof SortedMap)) {
      SortedMap<String, @Nullable Object> inOrder = new TreeMap<>();
      map.forEach((key, value) -> inOrder.put(String.valueOf(key), sorted(value)));
      return inOrder;
    }
    return json instanceof List<?> list ? list.stream().map(NoteReader::sorted).toList() : json;
  }
}
