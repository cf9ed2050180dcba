package dev.slurmloom.ui.outline;

import dev.slurmloom.rules.Severity;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * One line of the outline.
 *
 * @param key the path to it, which outlives edits
 * @param figure what stands at its right edge
 * @param series its colour's place in the canvas's palette, if it has one
 * @param mark the worst finding on it or, while it is closed, inside it
 */
record OutlineRow(
    String key,
    int depth,
    OutlineItem item,
    String label,
    String figure,
    Fold fold,
    Tone tone,
    OptionalInt series,
    @Nullable Severity mark) {
  enum Fold {
    NONE,
    CLOSED,
    OPEN
  }

  enum Tone {
    PLAIN,
    MUTED,
    DANGER
  }

  OutlineRow(String key, int depth, OutlineItem item, String label, String figure) {
    this(key, depth, item, label, figure, Fold.NONE, Tone.PLAIN, OptionalInt.empty(), null);
  }

  OutlineRow folded(Fold other) {
    return new OutlineRow(key, depth, item, label, figure, other, tone, series, mark);
  }

  OutlineRow toned(Tone other) {
    return new OutlineRow(key, depth, item, label, figure, fold, other, series, mark);
  }

  OutlineRow coloured(int place) {
    return new OutlineRow(key, depth, item, label, figure, fold, tone, OptionalInt.of(place), mark);
  }

  OutlineRow marked(@Nullable Severity worst) {
    return new OutlineRow(key, depth, item, label, figure, fold, tone, series, worst);
  }

  boolean isOpen() {
    return fold == Fold.OPEN;
  }
}
