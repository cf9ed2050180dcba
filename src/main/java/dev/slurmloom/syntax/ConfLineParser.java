package dev.slurmloom.syntax;

import dev.slurmloom.text.Bytes;
import dev.slurmloom.text.SourceText;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Splits the logical lines of one file into pairs and stray words, a line at a time. */
final class ConfLineParser {
  private static final String INCLUDE = "include";

  private final SourceText source;
  private final LogicalText logical;

  /** Keys and values repeat on every line of a generated file, so equal ones share a string. */
  private final Map<String, String> known = new HashMap<>();

  private LineForm above = new LineForm(new String[0], new int[0], false, false, false);

  private boolean mayBeCopied;

  // The line that is being read. The arrays are as in LineForm.
  private int start;
  private int end;
  private char[] text = {};
  private int length;
  private int at;
  private String firstValue = "";
  private String[] words = new String[16];
  private int[] offsets = new int[32];
  private int pairs;
  private final List<Integer> strays = new ArrayList<>();
  private boolean isPlain;

  ConfLineParser(SourceText source) {
    this.source = source;
    this.logical = new LogicalText(source);
  }

  /**
   * The line that starts at an offset; null if it holds only blanks and comments.
   *
   * @param mostWords it stops at the first word beyond so many
   */
  @Nullable ConfLine read(int offset, int mostWords) {
    if (readCopy(offset)) {
      return new ConfLine(source, start, end, firstValue, above);
    }
    mayBeCopied = false;
    start = offset;
    end = logical.read(start, source.raw().length());
    text = logical.text;
    length = logical.length;
    at = skipBlanks(0);
    if (at == length) {
      return null;
    }
    pairs = 0;
    strays.clear();
    firstValue = "";
    isPlain = true;
    boolean isInclude = include();
    int includes = pairs;
    for (at = skipBlanks(at);
        at < length && pairs - includes + strays.size() / 2 <= mostWords;
        at = skipBlanks(at)) {
      if (isInclude || !pair()) {
        strays.add(logical.startOf(at) - start);
        at = skipWord(at);
        strays.add(logical.endOf(at - 1) - start);
      }
    }
    above = form(isInclude);
    mayBeCopied =
        above.isPlain
            && !above.isDefault
            && isSimpleName(source.raw().substring(start + offsets[2], start + offsets[3]));
    return new ConfLine(source, start, end, firstValue, above);
  }

  /** Takes a line whose bytes are those of the line above, but for a name of the same length. */
  private boolean readCopy(int offset) {
    if (!mayBeCopied || offset != end) {
      return false;
    }
    String raw = source.raw();
    int nameStart = above.offsets[2];
    int nameEnd = above.offsets[3];
    int size = end - start;
    // Jazzer's hook on regionMatches throws for a region beyond the end.
    if (offset + size > raw.length()
        || !raw.regionMatches(offset + nameEnd, raw, start + nameEnd, size - nameEnd)
        || !raw.regionMatches(offset, raw, start, nameStart)) {
      return false;
    }
    String name = raw.substring(offset + nameStart, offset + nameEnd);
    if (!isSimpleName(name) || name.equalsIgnoreCase("DEFAULT")) {
      return false;
    }
    firstValue = name;
    start = offset;
    end = offset + size;
    return true;
  }

  private static boolean isSimpleName(String raw) {
    for (int i = 0; i < raw.length(); i++) {
      if (!isKeyCharacter(raw.charAt(i)) && raw.charAt(i) != '-') {
        return false;
      }
    }
    return true;
  }

  /** The offset after the line that was read last. */
  int end() {
    return end;
  }

  private LineForm form(boolean isInclude) {
    boolean plain = isPlain && !isInclude && strays.isEmpty();
    boolean isDefault = !isInclude && firstValue.equalsIgnoreCase("DEFAULT");
    if (plain
        && isDefault == above.isDefault
        && above.isPlain
        && Arrays.equals(words, 0, 2 * pairs, above.words, 0, above.words.length)
        && Arrays.equals(offsets, 0, 4 * pairs, above.offsets, 0, above.offsets.length)) {
      return above;
    }
    int[] all = Arrays.copyOf(offsets, 4 * pairs + strays.size());
    for (int i = 0; i < strays.size(); i++) {
      all[4 * pairs + i] = strays.get(i);
    }
    return new LineForm(Arrays.copyOf(words, 2 * pairs), all, isInclude, plain, isDefault);
  }

  private boolean include() {
    int keyEnd = at + INCLUDE.length();
    if (keyEnd >= length
        || !LogicalText.isBlank(text[keyEnd])
        || !new String(text, at, INCLUDE.length()).equalsIgnoreCase(INCLUDE)) {
      return false;
    }
    int path = skipBlanks(keyEnd);
    return path < length && take(keyEnd, path, skipWord(path), 0);
  }

  private boolean pair() {
    int keyEnd = skipKey(at);
    int equals = skipBlanks(keyEnd);
    if (equals < length && text[equals] != '=' && "+-*/".indexOf(text[equals]) >= 0) {
      equals++;
    }
    if (keyEnd == at || equals == length || text[equals] != '=') {
      return false;
    }
    int value = skipBlanks(equals + 1);
    if (value == length) {
      return false;
    }
    int quote = text[value] == '"' ? skipToQuote(value + 1) : length;
    boolean quoted = quote < length && skipWord(quote) == quote + 1;
    return quoted ? take(keyEnd, value, quote + 1, 1) : take(keyEnd, value, skipWord(value), 0);
  }

  private boolean take(int keyEnd, int valueStart, int valueEnd, int quotes) {
    if (2 * pairs == words.length) {
      words = Arrays.copyOf(words, 2 * words.length);
      offsets = Arrays.copyOf(offsets, 2 * offsets.length);
    }
    int from = valueStart + quotes;
    int to = valueEnd - quotes;
    words[2 * pairs] = word(2 * pairs, at, keyEnd);
    if (pairs == 0) {
      firstValue = Bytes.decode(new String(text, from, to - from));
    }
    words[2 * pairs + 1] = pairs == 0 ? "" : word(2 * pairs + 1, from, to);
    int slot = 4 * pairs++;
    offsets[slot] = logical.startOf(at) - start;
    offsets[slot + 1] = logical.endOf(keyEnd - 1) - start;
    offsets[slot + 2] = logical.startOf(valueStart) - start;
    offsets[slot + 3] = logical.endOf(valueEnd - 1) - start;
    isPlain &= offsets[slot + 2] - offsets[slot + 1] == 1 && text[to - 1] != ',';
    isPlain &= to == from || text[from] != '"';
    at = valueEnd;
    return true;
  }

  /** Most often it is the word that stands at the same place in the line above. */
  private String word(int place, int from, int to) {
    return place < above.words.length && spells(above.words[place], from, to)
        ? above.words[place]
        : known.computeIfAbsent(new String(text, from, to - from), Bytes::decode);
  }

  private boolean spells(String word, int from, int to) {
    if (word.length() != to - from) {
      return false;
    }
    for (int i = from; i < to; i++) {
      // The word is decoded and the text is not, so only ASCII can be compared.
      if (text[i] >= 128 || text[i] != word.charAt(i - from)) {
        return false;
      }
    }
    return true;
  }

  private int skipBlanks(int from) {
    int next = from;
    while (next < length && LogicalText.isBlank(text[next])) {
      next++;
    }
    return next;
  }

  private int skipWord(int from) {
    int next = from;
    while (next < length && (text[next] > ' ' || !LogicalText.isBlank(text[next]))) {
      next++;
    }
    return next;
  }

  private int skipToQuote(int from) {
    int next = from;
    while (next < length && text[next] != '"') {
      next++;
    }
    return next;
  }

  private int skipKey(int from) {
    int next = from;
    while (next < length && isKeyCharacter(text[next])) {
      next++;
    }
    return next;
  }

  private static boolean isKeyCharacter(char c) {
    return (c >= '0' && c <= '9')
        || (c >= 'a' && c <= 'z')
        || (c >= 'A' && c <= 'Z')
        || c == '_'
        || c == '.';
  }
}
