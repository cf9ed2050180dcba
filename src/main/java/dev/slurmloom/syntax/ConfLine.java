package dev.slurmloom.syntax;

import dev.slurmloom.text.SourceText;
import dev.slurmloom.text.Span;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One logical line of a key=value file.
 *
 * @param span its physical lines, whole: indent, comment and line end included
 * @param include set on an Include line, which has no pairs; Slurm refuses it unless it starts the
 *     line
 * @param strays words that are not key=value, each of which Slurm refuses
 */
public record ConfLine(Span span, List<Pair> pairs, @Nullable Pair include, List<Span> strays)
    implements Declaration {

  /** Whether the first key is this one, in any letter case. */
  public boolean startsWith(String key) {
    return !pairs.isEmpty() && pairs.getFirst().is(key);
  }

  /** The first pair, which names a record. Only for lines that have pairs. */
  public Pair head() {
    return pairs.getFirst();
  }

  /** What to delete to be rid of the pairs: the whole line, unless a comment follows them. */
  public Span withoutComment() {
    int end = pairs.getLast().valueEnd();
    int comment = span.source().span(end, span.end()).raw().indexOf('#');
    return comment < 0 ? span : span.source().span(head().keyStart(), end + comment);
  }

  /** The number of pairs and stray words. */
  public int wordCount() {
    return pairs.size() + strays.size();
  }

  /** Whether this is a record line named DEFAULT. */
  public boolean isDefault() {
    return !pairs.isEmpty() && head().value().equalsIgnoreCase("DEFAULT");
  }

  @Override
  public Optional<Pair> pair(String key) {
    for (int i = pairs.size() - 1; i >= 0; i--) {
      if (pairs.get(i).is(key)) {
        return Optional.of(pairs.get(i));
      }
    }
    return Optional.empty();
  }

  /**
   * The logical lines of a file that hold anything but blanks and comments.
   *
   * @throws LimitException if there are too many, or one is too long
   */
  public static List<ConfLine> allIn(SourceText source) {
    ParsedConf parsed = source.derived(ParsedConf.class, ParsedConf::of);
    LimitException refusal = parsed.refusal();
    if (refusal != null) {
      throw refusal;
    }
    return parsed.lines();
  }
}
