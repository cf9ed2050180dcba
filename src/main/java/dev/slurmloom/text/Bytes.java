package dev.slurmloom.text;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;
import java.nio.charset.StandardCharsets;

/**
 * Slurm reads bytes, so files are held as <em>raw</em> strings of one char per byte, and decoded
 * only for use and display.
 */
public final class Bytes {
  private Bytes() {}

  public static String raw(byte[] bytes) {
    return new String(bytes, StandardCharsets.ISO_8859_1);
  }

  public static byte[] of(String raw) {
    return raw.getBytes(StandardCharsets.ISO_8859_1);
  }

  public static String decode(String raw) {
    return new String(of(raw), StandardCharsets.UTF_8);
  }

  /** The offset of the first byte that is no part of a UTF-8 character, or -1. */
  public static int firstNotUtf8(String raw) {
    ByteBuffer in = ByteBuffer.wrap(of(raw));
    CharBuffer out = CharBuffer.allocate(1 << 12);
    CharsetDecoder decoder = StandardCharsets.UTF_8.newDecoder();
    CoderResult result;
    do {
      result = decoder.decode(in, out.clear(), true);
    } while (result.isOverflow());
    return result.isError() ? in.position() : -1;
  }

  public static String encode(String text) {
    return raw(text.getBytes(StandardCharsets.UTF_8));
  }
}
