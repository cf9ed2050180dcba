package dev.slurmloom.ui.source;

import com.github.difflib.patch.AbstractDelta;
import dev.slurmloom.text.CommonEnds;
import dev.slurmloom.text.LineDiff;
import java.util.ArrayList;
import java.util.List;

/** Text that takes the place of a stretch of other text, the end excluded. */
record TextSplice(int start, int end, String text) {
  /** The one splice that turns a text into another. */
  static TextSplice between(String before, String after) {
    CommonEnds common = CommonEnds.of(before, after);
    return new TextSplice(
        common.head(),
        before.length() - common.tail(),
        after.substring(common.head(), after.length() - common.tail()));
  }

  /** Splices in rising order that do the same, and leave alone the lines that the texts share. */
  static List<TextSplice> diff(String before, String after) {
    if (before.equals(after)) {
      return List.of();
    }
    List<String> old = lines(before);
    int[] starts = starts(old);
    List<TextSplice> splices = new ArrayList<>();
    for (AbstractDelta<String> delta : LineDiff.between(old, lines(after)).getDeltas()) {
      int first = delta.getSource().getPosition();
      List<String> was = delta.getSource().getLines();
      List<String> now = delta.getTarget().getLines();
      if (was.size() == now.size()) {
        for (int i = 0; i < was.size(); i++) {
          splices.add(between(was.get(i), now.get(i)).shifted(starts[first + i]));
        }
      } else {
        splices.add(between(String.join("", was), String.join("", now)).shifted(starts[first]));
      }
    }
    return splices;
  }

  /** Where a position is once some splices, in rising order, have been made. */
  static int moved(int position, List<TextSplice> splices) {
    int shift = 0;
    for (TextSplice splice : splices) {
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

  /**
   * This splice, moved to fit a text to which the others were applied first. It never removes their
   * text.
   */
  TextSplice after(List<TextSplice> others) {
    boolean collides =
        others.stream()
            .anyMatch(other -> other.start < end && (start < other.end || start == other.start));
    int from = moved(start, others);
    return new TextSplice(from, collides ? from : from + end - start, text);
  }

  String applyTo(String whole) {
    return whole.substring(0, start) + text + whole.substring(end);
  }

  private TextSplice shifted(int by) {
    return new TextSplice(start + by, end + by, text);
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
