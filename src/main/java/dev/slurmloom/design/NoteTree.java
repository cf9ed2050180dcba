package dev.slurmloom.design;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * An immutable JSON object with sorted keys. Values are strings, numbers, booleans, lists and
 * further trees; reading one as the wrong type gives nothing, and leaves it in place.
 */
public record NoteTree(SortedMap<String, Object> entries) {
  public static final NoteTree EMPTY = new NoteTree(new TreeMap<>());

  public NoteTree {
    entries = Collections.unmodifiableSortedMap(new TreeMap<>(entries));
  }

  public boolean isEmpty() {
    return entries.isEmpty();
  }

  public Set<String> keys() {
    return entries.keySet();
  }

  public NoteTree tree(String key) {
    return entries.get(key) instanceof NoteTree tree ? tree : EMPTY;
  }

  public Optional<String> text(String key) {
    return entries.get(key) instanceof String text ? Optional.of(text) : Optional.empty();
  }

  public List<String> texts(String key) {
    return entries.get(key) instanceof List<?> list
        ? list.stream().filter(String.class::isInstance).map(String.class::cast).toList()
        : List.of();
  }

  /** Sets a value; null, or an empty tree, removes the key. */
  public NoteTree with(String key, @Nullable Object value) {
    SortedMap<String, Object> changed = new TreeMap<>(entries);
    if (value == null || EMPTY.equals(value)) {
      changed.remove(key);
    } else {
      changed.put(key, value);
    }
    return new NoteTree(changed);
  }

  public NoteTree update(String key, UnaryOperator<NoteTree> change) {
    return with(key, change.apply(tree(key)));
  }

  /** Moves a value to another key. */
  public NoteTree renamed(String from, String to) {
    Object value = entries.get(from);
    return value == null ? this : with(from, null).with(to, value);
  }
}
