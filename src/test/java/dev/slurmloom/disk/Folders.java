package dev.slurmloom.disk;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Folders for tests, as paths and texts. */
public final class Folders {
  private Folders() {}

  /** Takes paths and texts in turn. */
  public static Path fill(Path folder, String... pathsAndTexts) {
    try {
      Files.createDirectories(folder);
      for (int i = 0; i < pathsAndTexts.length; i += 2) {
        Path file = folder.resolve(pathsAndTexts[i]);
        Files.createDirectories(file.getParent());
        Files.write(file, pathsAndTexts[i + 1].getBytes(ISO_8859_1));
      }
      return folder;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Every file's bytes, one char each, by its path in the folder. */
  public static Map<String, String> contents(Path folder) {
    try (Stream<Path> paths = Files.walk(folder)) {
      Map<String, String> contents = new TreeMap<>();
      for (Path file : paths.filter(Files::isRegularFile).toList()) {
        contents.put(
            folder.relativize(file).toString().replace(folder.getFileSystem().getSeparator(), "/"),
            Files.readString(file, ISO_8859_1));
      }
      return contents;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public static Path copyOfSample(String name, Path parent) {
    return copy(Path.of("samples", name), parent.resolve(name));
  }

  public static Path copy(Path from, Path to) {
    contents(from).forEach((path, text) -> fill(to, path, text));
    return to;
  }

  public static Path put(Path file, String text) {
    fill(file.getParent(), file.getFileName().toString(), text);
    return file;
  }

  /** Fails if the file does not hold the old text. */
  public static void replace(Path file, String old, String text) throws IOException {
    String before = Files.readString(file, ISO_8859_1);
    assertThat(before).contains(old);
    put(file, before.replace(old, text));
  }
}
