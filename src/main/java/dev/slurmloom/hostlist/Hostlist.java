package dev.slurmloom.hostlist;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;

/** A parsed host list. Order and repeats are kept, and padding is part of a name. */
public record Hostlist(String text, List<HostlistItem> items) {
  /** The most names that one list, or one design, may hold. */
  public static final int MAX_NAMES = 1_000_000;

  /** Long names or many brackets must not exhaust memory where the count alone would pass. */
  private static final long MAX_CHARACTERS = 64L * MAX_NAMES;

  /**
   * Parses without expanding.
   *
   * @throws HostlistException if Slurm refuses the list, or it is over the limit
   */
  public static Hostlist parse(String text) {
    Hostlist list = new Hostlist(text, List.copyOf(new HostlistParser(text).items()));
    if (list.size() > MAX_NAMES || list.characters() > MAX_CHARACTERS) {
      throw HostlistException.overLimit();
    }
    return list;
  }

  /** The names of a list, in Slurm's expansion order. Throws as {@link #parse} does. */
  public static List<String> expand(String text) {
    return parse(text).names();
  }

  /** Sorts, drops repeats and compresses, as Slurm prints a set of nodes. */
  public static String fold(Collection<String> names) {
    return HostlistFolder.fold(HostName.sorted(names));
  }

  /** Compresses without reordering, for lists whose positions matter. */
  public static String foldInOrder(List<String> names) {
    return HostlistFolder.fold(names.stream().map(HostName::of).toList());
  }

  /** The names in Slurm's order, without repeats. */
  public static List<String> sort(Collection<String> names) {
    return HostName.areSorted(names)
        ? List.copyOf(names)
        : HostName.sorted(names).stream().map(HostName::name).toList();
  }

  public long size() {
    long size = 0;
    for (HostlistItem item : items) {
      size += item.size();
    }
    return size;
  }

  public List<String> names() {
    if (items.size() == 1) {
      return Collections.unmodifiableList(items.getFirst().names());
    }
    List<String> names = new ArrayList<>((int) size());
    for (HostlistItem item : items) {
      names.addAll(item.names());
    }
    return Collections.unmodifiableList(names);
  }

  /** An upper bound on the length of all names together. */
  public long characters() {
    long total = 0;
    for (HostlistItem item : items) {
      long length = 0;
      for (String part : item.texts()) {
        length += part.length();
      }
      for (List<HostlistRange> bracket : item.brackets()) {
        int widest = 0;
        for (HostlistRange range : bracket) {
          widest = Math.max(widest, range.spell(range.high()).length());
        }
        length += widest;
      }
      total += length * item.size();
    }
    return total;
  }

  /** The names of a short list that is plainly names and commas; none if it needs parsing. */
  public static List<String> spelledOut(String text) {
    if (text.length() > MAX_NAMES) {
      return List.of();
    }
    List<String> names = new ArrayList<>();
    for (int start = 0; start <= text.length(); ) {
      int comma = text.indexOf(',', start);
      String name = text.substring(start, comma < 0 ? text.length() : comma);
      if (!isOneName(name)) {
        return List.of();
      }
      names.add(name);
      start += name.length() + 1;
    }
    return List.copyOf(names);
  }

  /** False if a list has a ] without its [, a range without an end, or a number of 20 digits. */
  public static boolean isOrdinary(String text) {
    boolean inBracket = false;
    int digits = 0;
    for (int at = 0; at < text.length(); at++) {
      char c = text.charAt(at);
      digits = c >= '0' && c <= '9' ? digits + 1 : 0;
      boolean endsRange = inBracket && (c == ',' || c == ']');
      if (digits == 20 || (c == ']' && !inBracket) || (endsRange && text.charAt(at - 1) == '-')) {
        return false;
      }
      inBracket = c == '[' || (inBracket && c != ']');
    }
    return true;
  }

  /** Whether a text is plainly one name, and so needs no parsing. */
  public static boolean isOneName(String text) {
    for (int at = 0; at < text.length(); at++) {
      char c = text.charAt(at);
      boolean isCommon = (c >= '0' && c <= '9') || (c >= 'a' && c <= 'z');
      if (!isCommon
          && !Character.isLetterOrDigit(c)
          && c != '-'
          && c != '.'
          && c != '_'
          && c != ':') {
        return false;
      }
    }
    return !text.isEmpty();
  }
}
