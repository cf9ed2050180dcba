package dev.slurmloom.syntax;

import dev.slurmloom.text.Bytes;
import dev.slurmloom.text.SourceText;
import java.io.Reader;

/**
 * A file's bytes as text for the YAML library, one char each so that its positions are offsets.
 * Bytes above 127 move to a private-use block, where none is a control character or a line end.
 */
final class YamlInputBytes extends Reader {
  private static final int SHIFT = 0xE000;

  private final String raw;
  private int at;

  YamlInputBytes(SourceText source) {
    this.raw = source.raw();
    this.at = source.contentStart();
  }

  /** Decodes a piece of the library's text, which escapes may have given further characters. */
  static String decode(String shifted) {
    if (shifted.chars().allMatch(c -> c < 128)) {
      return shifted;
    }
    StringBuilder raw = new StringBuilder(shifted.length());
    for (int i = 0; i < shifted.length(); i = shifted.offsetByCodePoints(i, 1)) {
      int c = shifted.codePointAt(i);
      if (c < 128 || (c >= SHIFT + 128 && c < SHIFT + 256)) {
        raw.append((char) (c & 0xFF));
      } else {
        raw.append(Bytes.encode(Character.toString(c)));
      }
    }
    return Bytes.decode(raw.toString());
  }

  @Override
  public int read(char[] into, int offset, int length) {
    int count = Math.min(length, raw.length() - at);
    for (int i = 0; i < count; i++) {
      char c = raw.charAt(at++);
      into[offset + i] = c < 128 ? c : (char) (c + SHIFT);
    }
    return count == 0 && length > 0 ? -1 : count;
  }

  @Override
  public void close() {}
}
