package dev.slurmloom.release;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;

/**
 * Settings that Slurm accepts, but that do nothing unless another one suits them.
 *
 * @param partitionKeys those that stand on a partition's line
 * @param when found in the values that ask for something
 * @param needs found in the values of {@code other} that let them work; unset is the empty text
 * @param needed the same in words
 * @param loss what does not happen, in a sentence
 */
public record SettingPrerequisite(
    List<String> keys,
    List<String> partitionKeys,
    Pattern when,
    String other,
    Pattern needs,
    String needed,
    String loss) {
  private static final String ON_PARTITION = "partition.";
  private static final List<CatalogResource.CatalogRow> ROWS =
      CatalogResource.rows("prerequisites.tsv");
  private static final Map<Release, List<SettingPrerequisite>> LOADED = new ConcurrentHashMap<>();

  public static List<SettingPrerequisite> of(Release release) {
    return LOADED.computeIfAbsent(
        release,
        _ ->
            ROWS.stream()
                .filter(row -> row.appliesTo(release, 4, 5))
                .map(SettingPrerequisite::read)
                .toList());
  }

  private static SettingPrerequisite read(CatalogResource.CatalogRow row) {
    List<String> keys = List.of(row.text(0).split(","));
    return new SettingPrerequisite(
        keys.stream().filter(key -> !key.startsWith(ON_PARTITION)).toList(),
        keys.stream()
            .filter(key -> key.startsWith(ON_PARTITION))
            .map(key -> key.substring(ON_PARTITION.length()))
            .toList(),
        Pattern.compile(row.text(1), Pattern.CASE_INSENSITIVE),
        row.text(2),
        Pattern.compile(row.text(3), Pattern.CASE_INSENSITIVE),
        row.text(6),
        row.text(7));
  }
}
