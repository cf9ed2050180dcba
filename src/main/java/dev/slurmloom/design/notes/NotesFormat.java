package dev.slurmloom.design.notes;

import dev.slurmloom.release.Release;
import dev.slurmloom.syntax.InputException;
import dev.slurmloom.syntax.Json;
import dev.slurmloom.text.SourceText;
import dev.slurmloom.text.Span;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The bytes of slurmloom.json. */
public final class NotesFormat {
  public static final int VERSION = 1;
  private static final String VERSION_KEY = "formatVersion";

  private NotesFormat() {}

  /**
   * Throws {@link InputException} for anything but a known format, so that it is never replaced.
   */
  public static Notes read(SourceText source) {
    if (!(Json.read(source, Object.class) instanceof Map<?, ?> json)) {
      throw new InputException(source.span(0, 0), "must hold one JSON object");
    }
    Object stated = json.remove(VERSION_KEY);
    if (!(stated instanceof Integer version) || version < 1) {
      throw new InputException(
          at(source, VERSION_KEY),
          "needs \"formatVersion\": " + VERSION + versionHint(stated, json.keySet()));
    }
    if (version > VERSION) {
      throw new InputException(
          at(source, VERSION_KEY),
          "format version "
              + version
              + " is newer than this slurmloom, which reads version "
              + VERSION
              + "; upgrade slurmloom");
    }
    Notes notes = Notes.read(json, source, new ArrayList<>());
    if (json.containsKey(Notes.RELEASE) && notes.release().isEmpty()) {
      throw new InputException(
          at(source, Notes.RELEASE),
          "\"release\" must be a Slurm release in quotes, from \"14.03\" to \""
              + Release.newest()
              + "\"");
    }
    return notes;
  }

  private static String versionHint(@Nullable Object stated, Set<?> keys) {
    if (stated != null) {
      return stated instanceof String ? ", a number without quotes" : ", a whole number";
    }
    return keys.stream()
        .filter(key -> !VERSION_KEY.equals(key) && VERSION_KEY.equalsIgnoreCase(key.toString()))
        .map(key -> "; \"" + key + "\" has another letter case")
        .findFirst()
        .orElse("");
  }

  /** Whether a file says that a later slurmloom wrote it. */
  public static boolean isNewer(SourceText source) {
    try {
      return Json.read(source, Object.class) instanceof Map<?, ?> json
          && json.get(VERSION_KEY) instanceof Integer version
          && version > VERSION;
    } catch (InputException notJson) {
      return false;
    }
  }

  public static SourceText write(Notes notes) {
    Map<String, @Nullable Object> json = new LinkedHashMap<>();
    json.put(VERSION_KEY, VERSION);
    json.putAll(notes.json());
    return SourceText.ofText(Notes.FILE_NAME, Json.write(json));
  }

  private static Span at(SourceText source, String key) {
    List<String> path = List.of(key);
    return Json.keysIn(source, Set.of(path)).getOrDefault(path, source.span(0, 0));
  }
}
