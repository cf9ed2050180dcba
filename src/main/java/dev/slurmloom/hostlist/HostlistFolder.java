package dev.slurmloom.hostlist;

import java.util.List;

/** Compresses names in the order given. Only the final digits are bracketed, as Slurm does. */
final class HostlistFolder {
  private HostlistFolder() {}

  static String fold(List<HostName> hosts) {
    StringBuilder out = new StringBuilder();
    int start = 0;
    while (start < hosts.size()) {
      HostName first = hosts.get(start);
      int end = start + 1;
      while (end < hosts.size() && shareBracket(first, hosts.get(end))) {
        end++;
      }
      if (start > 0) {
        out.append(',');
      }
      if (end - start == 1) {
        out.append(first.name());
      } else {
        out.append(first.prefix()).append('[');
        appendRanges(hosts.subList(start, end), out);
        out.append(']');
      }
      start = end;
    }
    return out.toString();
  }

  private static boolean shareBracket(HostName first, HostName other) {
    return first.isNumbered() && other.isNumbered() && first.hasPrefixOf(other);
  }

  private static void appendRanges(List<HostName> hosts, StringBuilder out) {
    int start = 0;
    while (start < hosts.size()) {
      HostName low = hosts.get(start);
      int last = start;
      while (last + 1 < hosts.size() && continues(low, last + 1 - start, hosts.get(last + 1))) {
        last++;
      }
      out.append(start > 0 ? "," : "").append(low.digits());
      if (last > start) {
        out.append('-').append(hosts.get(last).digits());
      }
      start = last + 1;
    }
  }

  private static boolean continues(HostName low, int steps, HostName next) {
    boolean paddedAlike =
        next.width() == low.width()
            || (next.width() > low.width() && next.name().charAt(next.prefixLength()) != '0');
    return paddedAlike && next.number() == low.number() + steps;
  }
}
