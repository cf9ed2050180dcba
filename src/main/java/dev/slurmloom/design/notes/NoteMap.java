package dev.slurmloom.design.notes;

import java.util.Collections;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** A JSON object whose keys are the user's names, such as switches, with one type of value. */
public record NoteMap<T>(SortedMap<String, T> values, OtherKeys other) implements NoteSection {
  public NoteMap {
    values = Collections.unmodifiableSortedMap(new TreeMap<>(values));
  }

  public static <T> NoteMap<T> empty() {
    return of(Map.of());
  }

  public static <T> NoteMap<T> of(Map<String, T> values) {
    return new NoteMap<>(new TreeMap<>(values), OtherKeys.NONE);
  }

  public Optional<T> get(String name) {
    return Optional.ofNullable(values.get(name));
  }

  /** Sets a value; null, or an empty section, removes the name. */
  public NoteMap<T> with(String name, @Nullable T value) {
    return value == null
            || (value instanceof NoteSection section && Map.of().equals(section.json()))
        ? without(Set.of(name))
        : withAll(Map.of(name, value));
  }

  public NoteMap<T> withAll(Map<String, T> more) {
    NoteMap<T> rest = without(more.keySet());
    SortedMap<String, T> all = new TreeMap<>(rest.values);
    all.putAll(more);
    return new NoteMap<>(all, rest.other);
  }

  public NoteMap<T> without(Set<String> names) {
    SortedMap<String, T> kept = new TreeMap<>(values);
    SortedMap<String, @Nullable Object> keptOthers = new TreeMap<>(other.entries());
    kept.keySet().removeAll(names);
    keptOthers.keySet().removeAll(names);
    return new NoteMap<>(kept, new OtherKeys(keptOthers));
  }

  public NoteMap<T> renamed(String from, String to) {
    return get(from).map(value -> without(Set.of(from)).with(to, value)).orElse(this);
  }

  @Override
  public Object json() {
    SortedMap<String, @Nullable Object> all = new TreeMap<>(other.entries());
    values.forEach(
        (name, value) ->
            all.put(name, value instanceof NoteSection section ? section.json() : value));
    return all;
  }
}
