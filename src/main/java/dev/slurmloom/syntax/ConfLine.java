package dev.slurmloom.syntax;

import dev.slurmloom.text.SourceText;
import dev.slurmloom.text.Span;
import java.util.AbstractList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One logical line of a key=value file. Its pairs are made when they are asked for, since a file
 * may have a line for each of 65,000 nodes.
 */
public final class ConfLine implements Declaration {
  private final SourceText source;
  private final String firstValue;
  final int start;
  final int end;
  final LineForm form;

  ConfLine(SourceText source, int start, int end, String firstValue, LineForm form) {
    this.source = source;
    this.start = start;
    this.end = end;
    this.firstValue = firstValue;
    this.form = form;
  }

  /**
   * The logical lines of a file that hold anything but blanks and comments.
   *
   * @throws LimitException if there are too many, or one is too long
   */
  public static List<ConfLine> allIn(SourceText source) {
    ParsedConf parsed = ParsedConf.of(source);
    LimitException refusal = parsed.refusal();
    if (refusal != null) {
      throw refusal;
    }
    return parsed.lines();
  }

  /** Parses only where a file differs from an earlier state, so that {@link #allIn} need not. */
  public static void parseAfter(SourceText earlier, SourceText changed) {
    ParsedConf.after(earlier, changed);
  }

  /** The line on which a pair stands. */
  public static ConfLine holding(Pair pair) {
    List<ConfLine> lines = allIn(pair.source());
    return lines.get(ConfParser.countEndedBy(pair.keyStart(), lines));
  }

  /** Its physical lines, whole: indent, comment and line end included. */
  @Override
  public Span span() {
    return source.span(start, end);
  }

  @Override
  public List<Pair> pairs() {
    return new AbstractList<>() {
      @Override
      public Pair get(int index) {
        return pairAt(Objects.checkIndex(index, pairCount()));
      }

      @Override
      public int size() {
        return pairCount();
      }
    };
  }

  public int pairCount() {
    return form.isInclude ? 0 : form.words.length / 2;
  }

  /** The key of one of the {@link #pairs}. */
  public String key(int index) {
    return form.words[2 * index];
  }

  /** The value of one of the {@link #pairs}. */
  public String value(int index) {
    return index == 0 ? firstValue : form.words[2 * index + 1];
  }

  /** Set on an Include line, which has no pairs; Slurm refuses it unless it starts the line. */
  public @Nullable Pair include() {
    return form.isInclude ? pairAt(0) : null;
  }

  /** Words that are not key=value, each of which Slurm refuses. */
  public List<Span> strays() {
    int[] offsets = form.offsets;
    return form.strayCount() == 0
        ? List.of()
        : IntStream.range(form.words.length, offsets.length / 2)
            .mapToObj(at -> source.span(start + offsets[2 * at], start + offsets[2 * at + 1]))
            .toList();
  }

  /** Whether the first key is this one, in any letter case. */
  public boolean startsWith(String key) {
    return pairCount() > 0 && key(0).equalsIgnoreCase(key);
  }

  /** The first pair, which names a record. Only for lines that have pairs. */
  public Pair head() {
    return pairs().getFirst();
  }

  /** What to delete to be rid of the pairs: the whole line, unless a comment follows them. */
  public Span withoutComment() {
    int last = pairs().getLast().valueEnd();
    int comment = source.raw().indexOf('#', last, end);
    return comment < 0 ? span() : source.span(head().keyStart(), comment);
  }

  /** The number of pairs and stray words. */
  public int wordCount() {
    return pairCount() + form.strayCount();
  }

  /** Whether this is a record line named DEFAULT. */
  public boolean isDefault() {
    return form.isDefault;
  }

  /**
   * Whether it holds only pairs, each with a bare = and a value that neither ends in a comma nor
   * leaves a quote open.
   */
  public boolean isPlain() {
    return form.isPlain;
  }

  /**
   * Whether the parser found it to be a plain copy of another line, but for its first value. This
   * takes no time, and is false of some copies.
   */
  @SuppressWarnings("ReferenceEquality")
  public boolean isCopyOf(ConfLine other) {
    return form == other.form;
  }

  /** Whether another line has the same keys, spelt alike and in the same order. */
  public boolean hasKeysOf(ConfLine other) {
    if (isCopyOf(other)) {
      return true;
    }
    boolean same = pairCount() == other.pairCount();
    for (int i = 0; same && i < pairCount(); i++) {
      same = key(i).equals(other.key(i));
    }
    return same;
  }

  /** Whether it differs from another line only in its first value, and in the value of one key. */
  public boolean repeats(ConfLine other, String butForKey) {
    if (isCopyOf(other)) {
      return true;
    }
    boolean same = hasKeysOf(other);
    for (int i = 1; same && i < pairCount(); i++) {
      same = value(i).equals(other.value(i)) || key(i).equalsIgnoreCase(butForKey);
    }
    return same;
  }

  @Override
  public Optional<Pair> pair(String key) {
    for (int i = pairCount() - 1; i >= 0; i--) {
      if (key(i).equalsIgnoreCase(key)) {
        return Optional.of(pairAt(i));
      }
    }
    return Optional.empty();
  }

  /** The same line in another state of its file. */
  ConfLine movedTo(SourceText changed, int shift) {
    return new ConfLine(changed, start + shift, end + shift, firstValue, form);
  }

  private Pair pairAt(int index) {
    int[] offsets = form.offsets;
    return new Pair(
        source,
        key(index),
        value(index),
        start + offsets[4 * index],
        start + offsets[4 * index + 1],
        start + offsets[4 * index + 2],
        start + offsets[4 * index + 3]);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof ConfLine that && start == that.start && source.equals(that.source);
  }

  @Override
  public int hashCode() {
    return 31 * source.hashCode() + start;
  }

  @Override
  public String toString() {
    return span() + ": " + pairs();
  }
}
