package dev.slurmloom.ui.changes;

/**
 * One row of a diff, decoded for display.
 *
 * @param before its line number in the old file, or 0; {@code after} likewise in the new one
 * @param from with {@code to}, the stretch in which it differs from the line that it is paired with
 */
record DiffLine(Kind kind, int before, int after, String text, int from, int to) {
  enum Kind {
    FILE,
    REMARK,
    CONTEXT,
    REMOVED,
    ADDED
  }

  DiffLine(Kind kind, int before, int after, String text) {
    this(kind, before, after, text, 0, 0);
  }

  /** This line, with the words marked in which it differs from the other. */
  DiffLine against(DiffLine other) {
    int shorter = Math.min(text.length(), other.text.length());
    int head = 0;
    while (head < shorter && text.charAt(head) == other.text.charAt(head)) {
      head++;
    }
    int tail = 0;
    while (tail < shorter - head
        && text.charAt(text.length() - 1 - tail)
            == other.text.charAt(other.text.length() - 1 - tail)) {
      tail++;
    }
    int end = text.length() - tail;
    while (head > 0 && splitsWord(head)) {
      head--;
    }
    while (splitsWord(end)) {
      end++;
    }
    return new DiffLine(kind, before, after, text, head, end);
  }

  private boolean splitsWord(int at) {
    return at > 0
        && at < text.length()
        && (Character.isLowSurrogate(text.charAt(at))
            || (Character.isLetterOrDigit(text.charAt(at - 1))
                && Character.isLetterOrDigit(text.charAt(at))));
  }
}
