package dev.slurmloom.importing.state;

import dev.slurmloom.hostlist.Hostlist;
import dev.slurmloom.hostlist.HostlistException;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A host list in a column, which may have cut it.
 *
 * @param names those that are certain
 */
record PrintedHosts(List<String> names, boolean cut) {
  private static final Pattern LIST = Pattern.compile("\\w[\\w.,\\[\\]-]*+(?:…|\\+)?");

  /** Empty if the text is no host list, nor the start of one. */
  static Optional<PrintedHosts> read(String text) {
    if (!LIST.matcher(text).matches()) {
      return Optional.empty();
    }
    boolean cut = Stream.of("...", "…", "+", ",").anyMatch(text::endsWith) || isOpen(text);
    String whole = cut ? text.substring(0, Math.max(0, text.lastIndexOf(','))) : text;
    try {
      return Optional.of(
          new PrintedHosts(
              whole.isEmpty() ? List.of() : Hostlist.expand(isOpen(whole) ? whole + "]" : whole),
              cut));
    } catch (HostlistException _) {
      return Optional.empty();
    }
  }

  private static boolean isOpen(String list) {
    return list.lastIndexOf('[') > list.lastIndexOf(']');
  }
}
