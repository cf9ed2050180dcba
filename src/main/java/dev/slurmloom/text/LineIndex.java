package dev.slurmloom.text;

/**
 * Finds physical lines. It counts line ends by the block, so a file of nothing else stays small.
 */
final class LineIndex {
  private static final int BLOCK = 128;

  private final String raw;
  private final int[] endsBeforeBlock;

  LineIndex(String raw) {
    this.raw = raw;
    this.endsBeforeBlock = new int[raw.length() / BLOCK + 1];
    int newline = raw.indexOf('\n');
    int count = 0;
    for (int block = 1; block < endsBeforeBlock.length; block++) {
      for (; newline >= 0 && newline < block * BLOCK; newline = raw.indexOf('\n', newline + 1)) {
        count++;
      }
      endsBeforeBlock[block] = count;
    }
  }

  int lineAt(int offset) {
    int end = Math.min(offset, raw.length());
    int block = end / BLOCK;
    return 1 + endsBeforeBlock[block] + ends(block * BLOCK, end);
  }

  int lineStart(int line) {
    int low = 0;
    int high = endsBeforeBlock.length - 1;
    while (low < high) {
      int middle = (low + high + 1) >>> 1;
      if (endsBeforeBlock[middle] < line - 1) {
        low = middle;
      } else {
        high = middle - 1;
      }
    }
    int at = low * BLOCK;
    for (int passed = endsBeforeBlock[low]; passed < line - 1 && at < raw.length(); at++) {
      passed += raw.charAt(at) == '\n' ? 1 : 0;
    }
    return at;
  }

  private int ends(int from, int to) {
    int count = 0;
    for (int at = from; at < to; at++) {
      count += raw.charAt(at) == '\n' ? 1 : 0;
    }
    return count;
  }
}
