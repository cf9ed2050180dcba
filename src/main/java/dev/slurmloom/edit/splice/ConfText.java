package dev.slurmloom.edit.splice;

import dev.slurmloom.edit.EditRefused;
import dev.slurmloom.syntax.ConfLine;
import dev.slurmloom.syntax.LogicalText;
import dev.slurmloom.syntax.Pair;
import dev.slurmloom.text.Bytes;
import dev.slurmloom.text.SourceText;
import dev.slurmloom.text.Span;
import dev.slurmloom.text.Words;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** How keys and values are spelt in a key=value file. Results are bytes of the file, not text. */
public final class ConfText {
  private static final Pattern KEY = Pattern.compile("[\\w.]+");
  private static final Pattern COMMENT = Pattern.compile("(?d)(?<!\\\\)(?:\\\\\\\\)*+(#[^\r\n]*)");

  private ConfText() {}

  public static String key(String key) {
    if (!KEY.matcher(key).matches()) {
      throw new EditRefused("\"" + Words.brief(key) + "\" cannot be a key.");
    }
    return key;
  }

  static String pair(@Nullable ConfLine model, String key, String value) {
    String spelt = key(key);
    if (model != null && !model.pairs().isEmpty()) {
      String head = model.head().key();
      boolean lower = head.equals(head.toLowerCase(Locale.ROOT));
      spelt = model.pair(key).map(Pair::key).orElse(lower ? key.toLowerCase(Locale.ROOT) : key);
    }
    String quote = needsQuotes(value) ? "\"" : "";
    return spelt + "=" + quote + escape(bytes(value)) + quote;
  }

  /** A new value for a pair, with the quotes and continuations that the old one has. */
  static String value(Pair old, String value) {
    LogicalText logical = LogicalText.of(old.valueSpan());
    String before = logical.raw();
    boolean wasQuoted = before.startsWith("\"") && !old.value().startsWith("\"");
    String quote = needsQuotes(value) || (wasQuoted && !old.value().isEmpty()) ? "\"" : "";
    String after = quote + bytes(value) + quote;
    StringBuilder out = new StringBuilder();
    int copied = 0;
    for (int at = 1; at < before.length(); at++) {
      if (logical.endOf(at - 1) < logical.startOf(at)) {
        String gap = old.source().raw().substring(logical.endOf(at - 1), logical.startOf(at));
        int place = Math.max(copied, samePlace(before, at, after, copied));
        if ((place > copied && place < after.length()) || gap.contains("#")) {
          out.append(escape(after.substring(copied, place))).append(gap);
          copied = place;
        }
      }
    }
    return out.append(escape(after.substring(copied))).toString();
  }

  /** Where in a changed list a line break belongs: beside an item that it stood beside. */
  private static int samePlace(String before, int at, String after, int from) {
    if (after.regionMatches(0, before, 0, at)) {
      return at;
    }
    if (after.endsWith(before.substring(at))) {
      return after.length() - (before.length() - at);
    }
    String preceding = before.substring(before.lastIndexOf(',', at - 2) + 1, at);
    int found = after.indexOf(preceding, from);
    if (found >= 0) {
      return found + preceding.length();
    }
    int comma = before.indexOf(',', at + 1);
    return after.indexOf(before.substring(at, comma < 0 ? before.length() : comma), from);
  }

  static String indent(ConfLine line) {
    return line.pairs().isEmpty()
        ? ""
        : blanks(line.span().source(), line.span().start(), line.head().keyStart(), "");
  }

  /** The blanks before a line's nth pair; where a model pads with spaces, its column is kept. */
  static String gapBefore(ConfLine model, int index, int column) {
    if (index >= model.pairs().size()) {
      return " ";
    }
    int end = model.pairs().get(index).keyStart();
    String gap = blanks(model.span().source(), model.pairs().get(index - 1).valueEnd(), end, " ");
    return gap.length() > 1 && !gap.contains("\t")
        ? " ".repeat(Math.max(1, end - model.span().start() - column))
        : gap;
  }

  /** The comments that stand within a line, each from its #. */
  public static List<String> comments(Span span) {
    return COMMENT.matcher(span.raw()).results().map(found -> found.group(1)).toList();
  }

  /** Whether the file's last line ends in a backslash, so that it would swallow a further one. */
  static boolean endsOpen(SourceText source) {
    if (ConfLine.allIn(source).isEmpty()) {
      return false;
    }
    Span last = ConfLine.allIn(source).getLast().span();
    String closed = last.raw().endsWith("\n") ? last.raw() : last.raw() + "\n";
    return last.end() == source.raw().length()
        && ConfLine.allIn(new SourceText(source.path(), closed + "A=1")).size() == 1;
  }

  private static String blanks(SourceText source, int start, int end, String otherwise) {
    String between = source.raw().substring(start, end);
    return between.chars().allMatch(c -> c == ' ' || c == '\t') ? between : otherwise;
  }

  private static boolean needsQuotes(String value) {
    return value.isEmpty() || value.indexOf(' ') >= 0 || value.indexOf('\t') >= 0;
  }

  private static String bytes(String value) {
    if (value.chars().anyMatch(c -> c == '"' || (c < ' ' && c != '\t'))) {
      throw new EditRefused(
          "A value in Slurm's files cannot hold a double quote, a line break or a control"
              + " character.");
    }
    return Bytes.encode(value);
  }

  private static String escape(String raw) {
    return raw.replace("\\", "\\\\").replace("#", "\\#");
  }
}
