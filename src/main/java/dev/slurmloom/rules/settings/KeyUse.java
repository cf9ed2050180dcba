package dev.slurmloom.rules.settings;

import dev.slurmloom.release.ConfKey;
import dev.slurmloom.release.KeyScope;
import dev.slurmloom.release.KeyStatus;
import dev.slurmloom.release.Release;
import dev.slurmloom.syntax.Pair;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Every pair that has one key in one scope.
 *
 * @param key null if no release has it
 */
record KeyUse(KeyScope scope, @Nullable ConfKey key, List<Pair> pairs) {
  Pair first() {
    return pairs.getFirst();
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
