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
public record Dependency(
    String key,
    Pattern when,
    String other,
    Pattern needs,
    Optional<String> word,
    String problem,
    String logged) {
  private static final List<Table.Row> ROWS = Table.rows("dependencies.tsv");
  private static final Map<Release, List<Dependency>> LOADED = new ConcurrentHashMap<>();

  public static List<Dependency> of(Release release) {
    return LOADED.computeIfAbsent(
        release,
        _ -> ROWS.stream().filter(row -> row.appliesTo(release, 4)).map(Dependency::read).toList());
  }

  public boolean isBrokenBy(String value, String otherValue) {
    return when.matcher(value).find() && !needs.matcher(otherValue).find();
  }

  private static Dependency read(Table.Row row) {
    return new Dependency(
        row.text(0),
        Pattern.compile(row.text(1), Pattern.CASE_INSENSITIVE),
        row.text(2),
        Pattern.compile(row.text(3), Pattern.CASE_INSENSITIVE),
        row.optional(5),
        row.text(6),
        row.text(7));
  }
}
