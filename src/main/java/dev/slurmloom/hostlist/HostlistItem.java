package dev.slurmloom.hostlist;

import java.util.ArrayList;
import java.util.List;

/**
 * One comma-separated part of a host list, with its place in the list's text.
 *
 * @param texts what stands before, between and after the brackets: one more than there are brackets
 */
public record HostlistItem(
    List<String> texts, List<List<HostlistRange>> brackets, int start, int end) {
  /** The number of names, saturating far above any limit. */
  public long size() {
    long size = 1;
    for (List<HostlistRange> bracket : brackets) {
      long values = 0;
      for (HostlistRange range : bracket) {
        values += range.size();
      }
      size = Math.min(size * Math.min(values, Integer.MAX_VALUE), Integer.MAX_VALUE);
    }
    return size;
  }

  /** Whether text follows the last bracket, as in {@code n[1-2]-ib}. */
  public boolean hasSuffix() {
    return !brackets.isEmpty() && !texts.getLast().isEmpty();
  }

  /** The names in Slurm's order: the last bracket varies fastest, then the first, second, ... */
  public List<String> names() {
    if (brackets.isEmpty()) {
      return texts;
    }
    int last = brackets.size() - 1;
    List<String> stems = List.of(texts.getFirst());
    for (int i = 0; i < last; i++) {
      List<String> values = new ArrayList<>();
      spellInto(values, "", i);
      List<String> longer = new ArrayList<>();
      for (String value : values) {
        for (String stem : stems) {
          longer.add(stem.concat(value));
        }
      }
      stems = longer;
    }
    List<String> names = new ArrayList<>((int) size());
    for (String stem : stems) {
      spellInto(names, stem, last);
    }
    return names;
  }

  /** Adds a stem with each number of a bracket, and the text after that bracket. */
  private void spellInto(List<String> names, String stem, int bracket) {
    String after = texts.get(bracket + 1);
    for (HostlistRange range : brackets.get(bracket)) {
      char[] name = {};
      for (long step = 0; step < range.size(); step++) {
        if (step == 0 || !countUp(name, stem.length(), name.length - after.length())) {
          name = (stem + range.spell(range.low() + step) + after).toCharArray();
        }
        names.add(new String(name));
      }
    }
  }

  /** Adds one to some digits in place; false if the number needs another digit. */
  private static boolean countUp(char[] name, int start, int end) {
    for (int at = end - 1; at >= start; at--) {
      if (name[at] != '9') {
        name[at]++;
        return true;
      }
      name[at] = '0';
    }
    return false;
  }
}
