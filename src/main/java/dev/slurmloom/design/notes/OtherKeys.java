package dev.slurmloom.design.notes;

import java.util.Collections;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The entries of one JSON object that count for nothing: unknown keys, and values of the wrong
 * type. They are written back as they were read.
 */
public record OtherKeys(SortedMap<String, @Nullable Object> entries) {
  public static final OtherKeys NONE = new OtherKeys(new TreeMap<>());

  public OtherKeys {
    entries = Collections.unmodifiableSortedMap(entries);
  }

  /** These entries, with a known key set over them unless there is nothing to put in it. */
  public OtherKeys with(String key, @Nullable Object value) {
    Object json = value instanceof NoteSection section ? section.json() : value;
    if (json == null || (json instanceof Map<?, ?> map && map.isEmpty())) {
      return this;
    }
    SortedMap<String, @Nullable Object> all = new TreeMap<>(entries);
    all.put(key, json);
    return new OtherKeys(all);
  }
}
