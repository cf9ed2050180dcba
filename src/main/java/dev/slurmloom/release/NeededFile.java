package dev.slurmloom.release;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;

/**
 * A file that a plugin looks for beside slurm.conf, and cannot do without.
 *
 * @param when found in the values of {@code key} that choose the plugin
 * @param effect what happens without the file, as a clause
 */
public record NeededFile(String key, Pattern when, String file, String effect) {
  private static final List<CatalogResource.CatalogRow> ROWS =
      CatalogResource.rows("needed-files.tsv");
  private static final Map<Release, List<NeededFile>> LOADED = new ConcurrentHashMap<>();

  public static List<NeededFile> of(Release release) {
    return LOADED.computeIfAbsent(
        release,
        _ ->
            ROWS.stream()
                .filter(row -> row.appliesTo(release, 3, 4))
                .map(
                    row ->
                        new NeededFile(
                            row.text(0), Pattern.compile(row.text(1)), row.text(2), row.text(5)))
                .toList());
  }
}
