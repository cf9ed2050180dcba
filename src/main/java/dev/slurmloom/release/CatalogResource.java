package dev.slurmloom.release;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/**
 * The tab-separated resources that hold the catalogue. Plain loops, since every command loads them
 * at start-up.
 */
public final class CatalogResource {
  private static final Map<String, Release> RELEASES = new HashMap<>();

  static {
    for (Release release : Release.values()) {
      RELEASES.put(release.label(), release);
    }
  }

  private CatalogResource() {}

  /** One line; cells missing at its end are blank. */
  public record CatalogRow(List<String> cells) {
    public String text(int column) {
      return column < cells.size() ? cells.get(column) : "";
    }

    Optional<String> optional(int column) {
      return text(column).isEmpty() ? Optional.empty() : Optional.of(text(column));
    }

    public Optional<Release> release(int column) {
      return text(column).isEmpty()
          ? Optional.empty()
          : Optional.of(requireNonNull(RELEASES.get(text(column))));
    }

    /** Whether {@code release} is at least the one in the column, or the column is blank. */
    boolean appliesTo(Release release, int column) {
      return release(column).map(release::atLeast).orElse(true);
    }

    /** The same, and before the release in a second column unless that is blank. */
    boolean appliesTo(Release release, int firstColumn, int untilColumn) {
      return appliesTo(release, firstColumn)
          && release(untilColumn).filter(release::atLeast).isEmpty();
    }

    KeyLifetime lifetime(int firstColumn) {
      return new KeyLifetime(
          release(firstColumn), release(firstColumn + 1), release(firstColumn + 2));
    }
  }

  public static List<CatalogRow> rows(String resource) {
    try (InputStream in =
        requireNonNull(CatalogResource.class.getResourceAsStream(resource), resource)) {
      String[] lines = new String(in.readAllBytes(), UTF_8).split("\n");
      List<CatalogRow> rows = new ArrayList<>();
      for (int i = 1; i < lines.length; i++) {
        rows.add(new CatalogRow(List.of(lines[i].split("\t"))));
      }
      return rows;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /**
   * The rows of a table whose first column lists the keys that each row is about, by {@link #id}.
   */
  static Map<String, List<CatalogRow>> byKey(String resource) {
    Map<String, List<CatalogRow>> rows = new HashMap<>();
    for (CatalogRow row : rows(resource)) {
      for (String id : row.text(0).split(",")) {
        rows.computeIfAbsent(id, _ -> new ArrayList<>()).add(row);
      }
    }
    return rows;
  }

  static String id(KeyScope scope, String key) {
    return scope.name().toLowerCase(Locale.ROOT) + "." + key;
  }
}
