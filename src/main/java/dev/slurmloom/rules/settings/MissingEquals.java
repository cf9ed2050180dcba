package dev.slurmloom.rules.settings;

import dev.slurmloom.release.KeyCatalog;
import dev.slurmloom.release.KeyScope;
import dev.slurmloom.release.Release;
import dev.slurmloom.text.Span;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A known key and a valid value with something else for the = between them, as in {@code
 * MaxJobCount: 20000}.
 *
 * @param gap what stands between the two
 */
record MissingEquals(String key, Span gap, String value) {
  private static final Pattern WRITTEN =
      Pattern.compile(
          "(\\w++)([ \\t]*+(?::=?|->)[ \\t]*+|[ \\t]++)(\"[^\"]*+\"|[^\\s=#\"\\\\][^\\s#\\\\]*+)");

  static Optional<MissingEquals> at(SyntaxBreak stray, KeyScope top, Release release) {
    Span word = stray.span();
    Span rest = word.source().span(word.start(), stray.line().span().end());
    Matcher written = WRITTEN.matcher(rest.raw());
    if (!written.lookingAt()) {
      return Optional.empty();
    }
    String key = written.group(1);
    String value = written.group(3);
    boolean first = stray.before() == null;
    Optional<KeyScope> scope =
        first
            ? Optional.of(top)
            : stray.line().pairs().stream()
                .findFirst()
                .flatMap(head -> KeyScope.openedBy(head.key()));
    // Words after a global setting make it prose, and a known key for a value makes it two keys.
    boolean whole =
        !first
            || KeyScope.openedBy(key).isPresent()
            || rest.raw().substring(written.end()).split("#", 2)[0].isBlank();
    return scope
        .filter(
            in ->
                whole
                    && KeyCatalog.find(in, value.split("=", 2)[0])
                        .filter(_ -> value.contains("="))
                        .isEmpty())
        .filter(in -> KeyCatalog.refusal(in, key, value.replace("\"", ""), release).isEmpty())
        .map(
            _ ->
                new MissingEquals(
                    key,
                    word.source()
                        .span(word.start() + written.start(2), word.start() + written.end(2)),
                    value));
  }

  /** With a blank alone, the line may be a remark that lacks its #. */
  boolean isCertain() {
    return !gap.raw().isBlank();
  }
}
