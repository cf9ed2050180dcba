package dev.slurmloom.cluster.nodes;

import dev.slurmloom.hostlist.Hostlist;
import dev.slurmloom.hostlist.HostlistException;
import dev.slurmloom.hostlist.HostlistItem;
import dev.slurmloom.syntax.Pair;
import dev.slurmloom.text.Span;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A host list value with its names, in expansion order.
 *
 * @param error why this release refuses the list; the names are then those that could still be read
 * @param isSuspect false if it has no error, and is {@link Hostlist#isOrdinary}
 */
public record NameList(
    Pair pair, List<String> names, @Nullable HostlistException error, boolean isSuspect) {
  static NameList ofOne(Pair pair) {
    return new NameList(pair, List.of(pair.value()), null, false);
  }

  /** Where the item that holds a name is written; the whole value if that cannot be told. */
  public Span spanOf(String name) {
    int position = isWhole() ? names.indexOf(name) : -1;
    if (position >= 0) {
      long passed = 0;
      for (HostlistItem item : Hostlist.parse(pair.value()).items()) {
        passed += item.size();
        if (position < passed) {
          return span(item.start(), item.end());
        }
      }
    }
    return pair.valueSpan();
  }

  /** Where a stretch of the value is written; the whole value if escapes blur that. */
  public Span span(int start, int end) {
    int offset = pair.valueSpan().raw().indexOf(pair.value());
    return offset < 0
        ? pair.valueSpan()
        : pair.source().span(pair.valueStart() + offset + start, pair.valueStart() + offset + end);
  }

  /** Whether every name that was meant could be read, even if this release refuses the list. */
  public boolean isWhole() {
    return error == null || error.reason() == HostlistException.Reason.SUFFIX;
  }
}
