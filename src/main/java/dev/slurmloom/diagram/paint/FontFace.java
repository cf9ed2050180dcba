package dev.slurmloom.diagram.paint;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.Objects;

/** The bundled fonts. Their widths are tabled, so that measuring text starts no toolkit. */
public enum FontFace {
  REGULAR("Regular"),
  BOLD("SemiBold");

  private final String file;

  /** By character, in thousandths of an em. */
  private final int[] widths = new int['→' + 1];

  FontFace(String file) {
    this.file = file;
    Arrays.fill(widths, 1000);
    for (String line : new String(resource(file + ".widths"), US_ASCII).lines().toList()) {
      int gap = line.indexOf(' ');
      widths[Integer.parseInt(line, 0, gap, 10)] = Integer.parseInt(line.substring(gap + 1));
    }
  }

  /** The OpenType file. */
  public byte[] font() {
    return resource(file + ".otf");
  }

  /** A much smaller file, with Latin-1 and common punctuation only. */
  byte[] latin1Font() {
    return resource(file + "-Latin1.otf");
  }

  /** A line for each character: its code, then the segments of its shape. */
  String outlines() {
    return new String(resource(file + ".outlines"), US_ASCII);
  }

  /** In ems. A character that the face lacks is given a whole one, which is room enough. */
  double advance(char character) {
    return character < widths.length ? widths[character] / 1000.0 : 1;
  }

  private static byte[] resource(String name) {
    try (InputStream in = Objects.requireNonNull(FontFace.class.getResourceAsStream(name), name)) {
      return in.readAllBytes();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
