package dev.slurmloom.cluster.read;

import dev.slurmloom.hostlist.Hostlist;
import dev.slurmloom.hostlist.HostlistException;
import dev.slurmloom.hostlist.HostlistItem;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One host list, parsed. Its size is known before its names are made, so that limits come first.
 */
final class HostlistExpansion {
  final long size;
  final long characters;
  final boolean isOrdinary;

  /** Why no release can read it. */
  final @Nullable HostlistException error;

  /** Where the first item with text after its last bracket starts, or -1. */
  final int suffixAt;

  private final @Nullable Hostlist list;

  // Made when first needed; a race merely makes it twice.
  private volatile @Nullable List<String> names;

  HostlistExpansion(String text) {
    // Tools that write a line for each node spell out the nodes of each switch too.
    List<String> spelt = Hostlist.spelledOut(text);
    Hostlist parsed = null;
    HostlistException failure = null;
    try {
      parsed = spelt.isEmpty() ? Hostlist.parse(text) : null;
    } catch (HostlistException e) {
      failure = e;
    }
    isOrdinary = Hostlist.isOrdinary(text);
    list = parsed;
    error = failure;
    if (parsed == null) {
      names = spelt;
      size = spelt.size();
      characters = spelt.isEmpty() ? 0 : text.length() - (size - 1);
      suffixAt = -1;
    } else {
      size = parsed.size();
      characters = parsed.characters();
      suffixAt =
          parsed.items().stream()
              .filter(HostlistItem::hasSuffix)
              .mapToInt(HostlistItem::start)
              .findFirst()
              .orElse(-1);
    }
  }

  List<String> names() {
    List<String> made = names;
    if (made == null) {
      made = Objects.requireNonNull(list).names();
      names = made;
    }
    return made;
  }
}
