package dev.slurmloom.hostlist;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;

/**
 * A name split as Slurm splits it: a prefix and the final run of digits. Names order by prefix,
 * then narrower numbers first, then by number.
 */
public record HostName(String name, int prefixLength) implements Comparable<HostName> {
  /** Longer runs do not fit a 64-bit number, so they are never bracketed. */
  private static final int MAX_DIGITS = 18;

  public static HostName of(String name) {
    int split = name.length();
    while (split > 0 && NaturalOrder.isDigit(name.charAt(split - 1))) {
      split--;
    }
    return new HostName(name, name.length() - split > MAX_DIGITS ? name.length() : split);
  }

  /** Whether each name comes after the one before it, as they do in most files. */
  static boolean areSorted(Collection<String> names) {
    HostName before = null;
    for (String name : names) {
      HostName host = of(name);
      if (before != null && before.compareTo(host) >= 0) {
        return false;
      }
      before = host;
    }
    return true;
  }

  static List<HostName> sorted(Collection<String> names) {
    HostName[] all = names.stream().map(HostName::of).toArray(HostName[]::new);
    Arrays.sort(all);
    List<HostName> distinct = new ArrayList<>(all.length);
    for (HostName host : all) {
      if (distinct.isEmpty() || !distinct.getLast().name.equals(host.name)) {
        distinct.add(host);
      }
    }
    return distinct;
  }

  public String prefix() {
    return name.substring(0, prefixLength);
  }

  /** The final digits as written; empty if there are none. */
  public String digits() {
    return name.substring(prefixLength);
  }

  public int width() {
    return name.length() - prefixLength;
  }

  public boolean isNumbered() {
    return width() > 0;
  }

  /** The final number, or -1 if there is none. */
  public long number() {
    long number = 0;
    for (int at = prefixLength; at < name.length(); at++) {
      number = 10 * number + (name.charAt(at) - '0');
    }
    return isNumbered() ? number : -1;
  }

  /** The name with another final number, padded to this one's width. */
  public String withNumber(long number) {
    return prefix() + new HostlistRange(number, number, width(), 0, 0).spell(number);
  }

  public boolean hasPrefixOf(HostName other) {
    return prefixLength == other.prefixLength && name.regionMatches(0, other.name, 0, prefixLength);
  }

  @Override
  public int compareTo(HostName other) {
    if (!hasPrefixOf(other)) {
      return NaturalOrder.compare(prefix(), other.prefix());
    }
    return width() != other.width() ? width() - other.width() : name.compareTo(other.name);
  }
}
