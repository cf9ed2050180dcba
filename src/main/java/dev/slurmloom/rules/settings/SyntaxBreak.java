package dev.slurmloom.rules.settings;

import dev.slurmloom.release.KeyCatalog;
import dev.slurmloom.release.KeyScope;
import dev.slurmloom.syntax.ConfLine;
import dev.slurmloom.syntax.Pair;
import dev.slurmloom.text.Span;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A place at which a line stops being what Slurm's parser expects.
 *
 * @param before the word or pair before it, if any
 * @param span the first word or pair that is left over
 */
record SyntaxBreak(Kind kind, ConfLine line, @Nullable Span before, Span span) {
  enum Kind {
    BLANK_IN_LIST,
    SECOND_KEY,
    STRAY
  }

  /** The breaks of a line: every blank in a list, and of the other kinds the first. */
  static List<SyntaxBreak> in(ConfLine line, KeyScope top) {
    List<Span> words = new ArrayList<>(line.strays());
    line.pairs().forEach(pair -> words.add(pair.span()));
    words.sort(Comparator.comparingInt(Span::start));
    KeyScope scope = line.pairs().isEmpty() ? top : top.after(line.head().key());
    List<SyntaxBreak> breaks = new ArrayList<>();
    Span before = null;
    int nextPair = 0;
    boolean broken = false;
    for (Span word : words) {
      boolean isPair =
          nextPair < line.pairs().size() && line.pairs().get(nextPair).keyStart() == word.start();
      boolean isKey = isPair && isKnown(scope, line.pairs().get(nextPair));
      if (!broken
          && !isKey
          && before != null
          && (before.raw().endsWith(",") || word.raw().startsWith(","))) {
        breaks.add(new SyntaxBreak(Kind.BLANK_IN_LIST, line, before, word));
      } else if (!broken && !isPair) {
        breaks.add(new SyntaxBreak(Kind.STRAY, line, before, word));
        broken = true;
      } else if (!broken && nextPair > 0 && scope == top && isKnown(top, line.head())) {
        breaks.add(new SyntaxBreak(isKey ? Kind.SECOND_KEY : Kind.STRAY, line, before, word));
        broken = true;
      }
      nextPair += isPair ? 1 : 0;
      before = word;
    }
    return breaks;
  }

  private static boolean isKnown(KeyScope scope, Pair pair) {
    return KeyCatalog.find(scope, pair.key()).isPresent();
  }

  /** The blanks, and any continuation, between the two words. */
  Span gap() {
    return span.source().span(before == null ? span.start() : before.end(), span.start());
  }

  /** The pair that ends just before the break. */
  Optional<Pair> pairBefore() {
    return line.pairs().stream().filter(pair -> pair.span().equals(before)).findFirst();
  }
}
