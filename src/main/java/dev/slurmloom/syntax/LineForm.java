package dev.slurmloom.syntax;

/**
 * All of a line but its first value and its place in the file. The lines of a generated file mostly
 * share one, and an edit elsewhere leaves it valid.
 */
final class LineForm {
  /** The key and the value of each pair. The first value is the line's own, and is empty here. */
  final String[] words;

  /**
   * From the start of the line: where each pair's key starts and ends and where its value does,
   * then where each stray word does.
   */
  final int[] offsets;

  /** Whether its one pair is the word Include and a path. */
  final boolean isInclude;

  /** See {@link ConfLine#isPlain}. */
  final boolean isPlain;

  /** See {@link ConfLine#isDefault}. */
  final boolean isDefault;

  LineForm(String[] words, int[] offsets, boolean isInclude, boolean isPlain, boolean isDefault) {
    this.isDefault = isDefault;
    this.words = words;
    this.offsets = offsets;
    this.isInclude = isInclude;
    this.isPlain = isPlain;
  }

  int strayCount() {
    return offsets.length / 2 - words.length;
  }
}
