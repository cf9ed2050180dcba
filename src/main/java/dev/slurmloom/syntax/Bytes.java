package dev.slurmloom.syntax;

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

  public static String encode(String text) {
    return raw(text.getBytes(StandardCharsets.UTF_8));
  }
}
