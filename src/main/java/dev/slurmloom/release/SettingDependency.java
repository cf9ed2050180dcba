package dev.slurmloom.release;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;

/**
 * A global setting that Slurm refuses unless another one suits it.
 *
 * @param when found in the values of {@code key} that make the demand
 * @param needs found in the values of {@code other} that meet it; an unset key is the empty text
 * @param word what to add to the other key's list to meet the demand, if that is enough
 */
public record SettingDependency(
    String key,
    Pattern when,
    String other,
    Pattern needs,
    Optional<String> word,
    String problem,
    String logged) {
  private static final List<CatalogResource.CatalogRow> ROWS =
      CatalogResource.rows("dependencies.tsv");
  private static final Map<Release, List<SettingDependency>> LOADED = new ConcurrentHashMap<>();

  public static List<SettingDependency> of(Release release) {
    return LOADED.computeIfAbsent(
        release,
        _ ->
            ROWS.stream()
                .filter(row -> row.appliesTo(release, 4))
                .map(SettingDependency::read)
                .toList());
  }

  public boolean isBrokenBy(String value, String otherValue) {
    return when.matcher(value).find() && !needs.matcher(otherValue).find();
  }

  private static SettingDependency read(CatalogResource.CatalogRow row) {
    return new SettingDependency(
        row.text(0),
        Pattern.compile(row.text(1), Pattern.CASE_INSENSITIVE),
        row.text(2),
        Pattern.compile(row.text(3), Pattern.CASE_INSENSITIVE),
        row.optional(5),
        row.text(6),
        row.text(7));
  }
}
