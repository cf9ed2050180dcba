package dev.slurmloom.rules.settings;

import dev.slurmloom.release.ConfKey;
import dev.slurmloom.release.KeyScope;
import dev.slurmloom.release.KeyStatus;
import dev.slurmloom.release.Release;
import dev.slurmloom.syntax.ConfLine;
import dev.slurmloom.syntax.Pair;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Every pair that has one key in one scope. */
final class KeyUse {
  /**
   * The pair at one position in each of some lines.
   *
   * @param unlike enough of the lines to hold each of the values
   */
  private record Column(List<ConfLine> lines, List<ConfLine> unlike, int position) {}

  private final KeyScope scope;
  private final @Nullable ConfKey key;
  private final List<Column> columns = new ArrayList<>();
  // Made when first needed; a race merely makes it twice.
  private volatile @Nullable Set<String> values;

  KeyUse(KeyScope scope, @Nullable ConfKey key) {
    this.scope = scope;
    this.key = key;
  }

  /** The uses of one key in several files, as one. */
  static KeyUse joined(List<KeyUse> uses) {
    KeyUse all = new KeyUse(uses.getFirst().scope, uses.getFirst().key);
    uses.forEach(use -> all.columns.addAll(use.columns));
    return all;
  }

  /** Only for the scan that makes this use. */
  void add(List<ConfLine> lines, List<ConfLine> unlike, int position) {
    columns.add(new Column(lines, unlike, position));
  }

  KeyScope scope() {
    return scope;
  }

  /** Null if no release has it. */
  @Nullable ConfKey key() {
    return key;
  }

  List<Pair> pairs() {
    List<Pair> pairs = new ArrayList<>();
    for (Column column : columns) {
      column.lines.forEach(line -> pairs.add(line.pairs().get(column.position)));
    }
    return pairs;
  }

  /** Each once. */
  Set<String> values() {
    Set<String> known = values;
    if (known == null) {
      known = new HashSet<>();
      for (Column column : columns) {
        for (ConfLine line : column.unlike) {
          known.add(line.value(column.position));
        }
      }
      values = known;
    }
    return known;
  }

  Pair first() {
    return columns.getFirst().lines.getFirst().pairs().get(columns.getFirst().position);
  }

  /** The last of its pairs so far, if that stands on a line. */
  Optional<Pair> lastOn(ConfLine line) {
    return !columns.isEmpty() && columns.getLast().lines.getLast().equals(line)
        ? Optional.of(line.pairs().get(columns.getLast().position))
        : Optional.empty();
  }

  /** The same for every spelling of the key. */
  String id() {
    return scope + "." + first().key().toLowerCase(Locale.ROOT);
  }

  boolean is(KeyStatus status, Release release) {
    return key != null && key.status(release) == status;
  }

  /** The key, for a use that is known to have one. */
  ConfKey known() {
    return Objects.requireNonNull(key);
  }

  /** Whether the pairs start their lines. */
  boolean isTopLevel() {
    return scope.recordKey().isEmpty();
  }
}
