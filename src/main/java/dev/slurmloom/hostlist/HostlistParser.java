package dev.slurmloom.hostlist;

import dev.slurmloom.hostlist.HostlistException.Reason;
import java.util.ArrayList;
import java.util.List;

/** Splits a host list into items and ranges without expanding it. */
final class HostlistParser {
  private static final int MAX_RANGE = 65_536;
  private static final int MAX_RANGES = 262_144;

  /** No real name has this many, and expanding takes time by their square. */
  private static final int MAX_BRACKETS = 32;

  private final String text;
  private int at;

  HostlistParser(String text) {
    this.text = text;
  }

  List<HostlistItem> items() {
    List<HostlistItem> items = new ArrayList<>();
    while (at < text.length()) {
      if (isSeparator(text.charAt(at))) {
        at++;
      } else {
        items.add(item());
        if (items.size() > Hostlist.MAX_NAMES) {
          throw HostlistException.overLimit();
        }
      }
    }
    return items;
  }

  private HostlistItem item() {
    int start = at;
    int textStart = at;
    List<String> texts = new ArrayList<>(2);
    List<List<HostlistRange>> brackets = new ArrayList<>(1);
    while (at < text.length() && !isSeparator(text.charAt(at))) {
      if (text.charAt(at) == '[') {
        if (brackets.size() == MAX_BRACKETS) {
          throw new HostlistException(
              Reason.OVER_LIMIT,
              start,
              "a name is over the limit of " + MAX_BRACKETS + " brackets");
        }
        texts.add(text.substring(textStart, at));
        brackets.add(bracket());
        textStart = at;
      } else {
        at++;
      }
    }
    texts.add(text.substring(textStart, at));
    for (int i = 0; i < brackets.size() - 1; i++) {
      if (brackets.get(i).stream().mapToLong(HostlistRange::size).sum() > MAX_RANGE) {
        throw tooLarge(brackets.get(i).getFirst().start(), brackets.get(i).getLast().end());
      }
    }
    return new HostlistItem(List.copyOf(texts), List.copyOf(brackets), start, at);
  }

  private List<HostlistRange> bracket() {
    int open = at;
    int close = text.indexOf(']', open);
    if (close < 0) {
      throw new HostlistException(Reason.UNCLOSED_BRACKET, open, "a [ is never closed");
    }
    List<HostlistRange> ranges = new ArrayList<>();
    do {
      int start = ++at;
      while (at < close && text.charAt(at) != ',') {
        at++;
      }
      ranges.add(range(start, at));
      if (ranges.size() > MAX_RANGES) {
        throw tooLarge(open + 1, close);
      }
    } while (at < close);
    at++;
    return List.copyOf(ranges);
  }

  private HostlistRange range(int start, int end) {
    String written = text.substring(start, end);
    int dash = written.indexOf('-');
    String lower = dash < 0 ? written : written.substring(0, dash);
    String upper = dash < 0 || dash == written.length() - 1 ? lower : written.substring(dash + 1);
    long low;
    long high;
    try {
      low = bound(lower);
      high = bound(upper);
    } catch (NumberFormatException notDigits) {
      throw new HostlistException(
          Reason.INVALID_RANGE, start, "[" + brief(written) + "] is not a range of numbers");
    }
    if (Long.compareUnsigned(low, high) > 0) {
      throw new HostlistException(
          Reason.REVERSED_RANGE, start, "the range " + brief(written) + " runs backwards");
    }
    if (Long.compareUnsigned(high - low, MAX_RANGE) >= 0) {
      throw tooLarge(start, end);
    }
    return new HostlistRange(low, high, lower.length(), start, end);
  }

  private static long bound(String written) {
    // The library reads the digits of every script; Slurm reads ASCII.
    for (int i = 0; i < written.length(); i++) {
      if (written.charAt(i) >= 128) {
        throw new NumberFormatException();
      }
    }
    return Long.parseUnsignedLong(written.stripLeading());
  }

  private HostlistException tooLarge(int start, int end) {
    return new HostlistException(
        Reason.RANGE_TOO_LARGE,
        start,
        "[" + brief(text.substring(start, end)) + "] holds more than 65,536 numbers");
  }

  private static String brief(String part) {
    return part.length() <= 40 ? part : part.substring(0, 40) + "…";
  }

  private static boolean isSeparator(char c) {
    return c == ',' || c == ' ' || c == '\t' || c == '\n';
  }
}
