package dev.slurmloom.export.manifest;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Lines as sha256sum writes them. */
public final class HashList {
  public static final String FILE_NAME = "SHA256SUMS";

  /** A file and its hash. */
  public record Sum(String sha256, String path) {
    public String line() {
      return (path.contains("\\") ? "\\" : "") + sha256 + "  " + path.replace("\\", "\\\\") + "\n";
    }
  }

  private static final Pattern LINE = Pattern.compile("(\\\\?)(\\p{XDigit}{64})\\s+\\*?(.+)");

  private HashList() {}

  public static String write(List<Manifest.Item> files) {
    return files.stream()
        .map(file -> new Sum(file.sha256(), file.path()).line())
        .collect(Collectors.joining());
  }

  public static Optional<Sum> parse(String line) {
    Matcher parts = LINE.matcher(line);
    if (!parts.matches()) {
      return Optional.empty();
    }
    String path = parts.group(1).isEmpty() ? parts.group(3) : parts.group(3).replace("\\\\", "\\");
    return Optional.of(new Sum(parts.group(2).toLowerCase(Locale.ROOT), path));
  }
}
