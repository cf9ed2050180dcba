package dev.slurmloom.ui.source;

import com.github.difflib.DiffUtils;
import com.github.difflib.algorithm.myers.MyersDiffWithLinearSpace;
import com.github.difflib.patch.AbstractDelta;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Text that takes the place of a stretch of other text, the end excluded. */
record Splice(int start, int end, String text) {
  /** Beyond this many differing lines a diff costs more than it saves. */
  private static final int MOST_LINES = 1_000;

  /** The one splice that turns a text into another. */
  static Splice between(String before, String after) {
    int shorter = Math.min(before.length(), after.length());
    int head = 0;
    while (head < shorter && before.charAt(head) == after.charAt(head)) {
      head++;
    }
    int tail = 0;
    while (tail < shorter - head
        && before.charAt(before.length() - 1 - tail) == after.charAt(after.length() - 1 - tail)) {
      tail++;
    }
    return new Splice(head, before.length() - tail, after.substring(head, after.length() - tail));
  }

  /** Splices in rising order that do the same, and leave alone the lines that the texts share. */
  static List<Splice> diff(String before, String after) {
    if (before.equals(after)) {
      return List.of();
    }
    List<String> old = lines(before);
    List<String> now = lines(after);
    Set<String> known = new HashSet<>(old);
    if (now.stream().filter(line -> !known.contains(line)).count()
            + Math.abs(old.size() - now.size())
        > MOST_LINES) {
      return List.of(between(before, after));
    }
    int[] oldStarts = starts(old);
    int[] newStarts = starts(now);
    List<Splice> splices = new ArrayList<>();
    List<AbstractDelta<String>> deltas =
        DiffUtils.diff(old, now, new MyersDiffWithLinearSpace<>()).getDeltas();
    AbstractDelta<String> first = null;
    for (int i = 0; i < deltas.size(); i++) {
      AbstractDelta<String> last = deltas.get(i);
      first = first == null ? last : first;
      int oldEnd = last.getSource().last() + 1;
      if (i + 1 == deltas.size() || deltas.get(i + 1).getSource().getPosition() > oldEnd) {
        int from = oldStarts[first.getSource().getPosition()];
        int shift = splices.stream().mapToInt(Splice::growth).sum();
        int newEnd = newStarts[Math.max(first.getTarget().last(), last.getTarget().last()) + 1];
        Splice within =
            between(
                before.substring(from, oldStarts[oldEnd]), after.substring(from + shift, newEnd));
        splices.add(new Splice(from + within.start, from + within.end, within.text));
        first = null;
      }
    }
    return splices;
  }

  /** Where a position is once some splices, in rising order, have been made. */
  static int moved(int position, List<Splice> splices) {
    int shift = 0;
    for (Splice splice : splices) {
      if (position <= splice.start) {
        break;
      }
      if (position < splice.end) {
        return shift + Math.min(position, splice.start + splice.text.length());
      }
      shift += splice.growth();
    }
    return position + shift;
  }

  /** This splice for a text in which others were made first. It removes nothing that they wrote. */
  Splice after(List<Splice> others) {
    boolean collides = others.stream().anyMatch(other -> other.start < end && start < other.end);
    boolean surrounds =
        others.stream().anyMatch(other -> start <= other.start && other.start < end);
    int from = moved(start, others);
    return new Splice(from, collides || surrounds ? from : from + end - start, text);
  }

  String applyTo(String whole) {
    return whole.substring(0, start) + text + whole.substring(end);
  }

  private int growth() {
    return text.length() - (end - start);
  }

  private static List<String> lines(String text) {
    List<String> lines = new ArrayList<>();
    for (int start = 0; start < text.length(); ) {
      int newline = text.indexOf('\n', start);
      int end = newline < 0 ? text.length() : newline + 1;
      lines.add(text.substring(start, end));
      start = end;
    }
    return lines;
  }

  private static int[] starts(List<String> lines) {
    int[] starts = new int[lines.size() + 1];
    for (int line = 0; line < lines.size(); line++) {
      starts[line + 1] = starts[line] + lines.get(line).length();
    }
    return starts;
  }
}
