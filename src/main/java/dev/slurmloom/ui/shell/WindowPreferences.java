package dev.slurmloom.ui.shell;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.slurmloom.disk.Disk;
import dev.slurmloom.disk.WriteException;
import dev.slurmloom.ui.nodes.KeptCommands;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Properties;
import java.util.stream.Stream;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;

/** What the window keeps from one start to the next. Losing it does no harm, so it never fails. */
final class WindowPreferences {
  private static final int MAX_RECENT = 8;

  private final Path file;
  private final Properties values = new Properties();
  private final ObservableList<List<Path>> recent = FXCollections.observableArrayList();

  WindowPreferences(Path file) {
    this.file = file;
    try (InputStream in = Files.newInputStream(file)) {
      values.load(in);
      for (int index = 0; values.containsKey("recent." + index); index++) {
        recent.add(text("recent." + index, "").lines().map(Path::of).toList());
      }
      recent.removeIf(List::isEmpty);
    } catch (IOException | IllegalArgumentException _) {
      values.clear();
    }
  }

  String text(String key, String otherwise) {
    return values.getProperty(key, otherwise);
  }

  double number(String key, double otherwise) {
    String text = text(key, "");
    return text.matches("\\d+(\\.\\d+)?") ? Double.parseDouble(text) : otherwise;
  }

  boolean flag(String key, boolean otherwise) {
    return Boolean.parseBoolean(text(key, Boolean.toString(otherwise)));
  }

  void set(String key, Object value) {
    values.setProperty(key, value.toString());
  }

  KeptCommands keptCommands() {
    return new KeptCommands(
        key -> text(key, ""),
        (key, line) -> {
          set(key, line);
          store();
        });
  }

  /** The paths that opened each design, newest first. */
  ObservableList<List<Path>> recent() {
    return recent;
  }

  void addRecent(List<Path> paths) {
    recent.setAll(
        Stream.concat(Stream.of(paths), recent.stream()).distinct().limit(MAX_RECENT).toList());
    for (int index = 0; index < recent.size(); index++) {
      set("recent." + index, recent.get(index).stream().map(Path::toString).collect(joining("\n")));
    }
    store();
  }

  void store() {
    try {
      ByteArrayOutputStream bytes = new ByteArrayOutputStream();
      values.store(bytes, null);
      Disk.createPrivateFolder(requireNonNull(file.getParent()));
      Disk.write(file, bytes.toByteArray());
    } catch (IOException | WriteException _) {
      // A home folder that cannot be written must not stop anyone from working.
    }
  }
}
