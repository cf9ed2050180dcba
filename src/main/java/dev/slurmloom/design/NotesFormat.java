package dev.slurmloom.design;

import dev.slurmloom.release.Release;
import dev.slurmloom.syntax.InputException;
import dev.slurmloom.syntax.SourceText;
import dev.slurmloom.syntax.Span;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The bytes of slurmloom.json. */
public final class NotesFormat {
  public static final int VERSION = 1;
  private static final String VERSION_KEY = "formatVersion";

  /** Stands for JSON's null under a key that this version does not know. */
  private enum Missing {
    NULL
  }

  private NotesFormat() {}

  /**
   * Throws {@link InputException} for anything but a known format, so that it is never replaced.
   */
  public static Notes read(SourceText source) {
    if (!(fromJson(Json.read(source, Object.class)) instanceof NoteTree tree)) {
      throw new InputException(source.span(0, 0), "must hold one JSON object");
    }
    if (!(tree.entries().get(VERSION_KEY) instanceof Integer version) || version < 1) {
      throw new InputException(at(source, VERSION_KEY), "needs \"formatVersion\": " + VERSION);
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
    Notes notes = new Notes(tree.with(VERSION_KEY, null));
    if (tree.keys().contains("release") && notes.release().isEmpty()) {
      throw new InputException(
          at(source, "release"),
          "\"release\" must be a Slurm release in quotes, from \"14.03\" to \""
              + Release.newest()
              + "\"");
    }
    return notes;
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
    notes.tree().entries().forEach((key, value) -> json.put(key, toJson(value)));
    return SourceText.ofText(Notes.FILE_NAME, Json.write(json));
  }

  private static Span at(SourceText source, String key) {
    int start = Math.max(0, source.raw().indexOf('"' + key + '"'));
    return source.span(start, start);
  }

  private static Object fromJson(@Nullable Object json) {
    return switch (json) {
      case null -> Missing.NULL;
      case Map<?, ?> map -> {
        SortedMap<String, Object> entries = new TreeMap<>();
        map.forEach((key, value) -> entries.put(String.valueOf(key), fromJson(value)));
        yield new NoteTree(entries);
      }
      case List<?> list -> list.stream().map(NotesFormat::fromJson).toList();
      default -> json;
    };
  }

  private static @Nullable Object toJson(Object value) {
    return switch (value) {
      case Missing _ -> null;
      case NoteTree tree -> {
        Map<String, @Nullable Object> map = new LinkedHashMap<>();
        tree.entries().forEach((key, child) -> map.put(key, toJson(child)));
        yield map;
      }
      case List<?> list -> {
        List<@Nullable Object> items = new ArrayList<>();
        list.forEach(item -> items.add(toJson(item)));
        yield items;
      }
      default -> value;
    };
  }
}
