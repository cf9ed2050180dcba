package dev.slurmloom.export;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Lines as sha256sum writes them. */
final class Sums {
  static final String FILE_NAME = "SHA256SUMS";

  /** A file and its hash. */
  record Sum(String sha256, String path) {
    String line() {
      return (path.contains("\\") ? "\\" : "") + sha256 + "  " + path.replace("\\", "\\\\") + "\n";
    }
  }

  private static final Pattern LINE = Pattern.compile("(\\\\?)(\\p{XDigit}{64})\\s+\\*?(.+)");

  private Sums() {}

  static String write(List<Manifest.Item> files) {
    return files.stream()
        .map(file -> new Sum(file.sha256(), file.path()).line())
        .collect(Collectors.joining());
  }

  static Optional<Sum> parse(String line) {
    Matcher parts = LINE.matcher(line);
    if (!parts.matches()) {
      return Optional.empty();
    }
    String path = parts.group(1).isEmpty() ? parts.group(3) : parts.group(3).replace("\\\\", "\\");
    return Optional.of(new Sum(parts.group(2).toLowerCase(Locale.ROOT), path));
  }
}
