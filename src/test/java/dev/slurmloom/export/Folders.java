package dev.slurmloom.export;

import static org.assertj.core.api.Assertions.assertThat;

import dev.slurmloom.syntax.Bytes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Folders as values. */
public final class Folders {
  private Folders() {}

  /** Every file's raw bytes by path, and where each link leads. */
  public static SortedMap<String, String> read(Path folder) throws IOException {
    SortedMap<String, String> contents = new TreeMap<>();
    if (Files.exists(folder)) {
      try (Stream<Path> paths = Files.walk(folder)) {
        for (Path path :
            paths.filter(each -> !Files.isDirectory(each, LinkOption.NOFOLLOW_LINKS)).toList()) {
          contents.put(
              folder.relativize(path).toString(),
              Files.isSymbolicLink(path)
                  ? "-> " + Files.readSymbolicLink(path)
                  : Bytes.raw(Files.readAllBytes(path)));
        }
      }
    }
    return contents;
  }

  public static Path copy(Path from, Path to) throws IOException {
    for (Map.Entry<String, String> file : read(from).entrySet()) {
      put(to.resolve(file.getKey()), file.getValue());
    }
    return to;
  }

  public static Path put(Path file, String raw) throws IOException {
    Files.createDirectories(file.getParent());
    return Files.write(file, Bytes.of(raw));
  }

  public static void replace(Path file, String old, String text) throws IOException {
    String before = Files.readString(file);
    assertThat(before).contains(old);
    Files.writeString(file, before.replace(old, text));
  }
}
