package dev.slurmloom.diagram.paint;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.Objects;

/** The bundled fonts. Their widths are tabled, so that measuring text starts no toolkit. */
public enum Face {
  REGULAR("Regular"),
  BOLD("SemiBold");

  private final String file;
  private final int[] widths;

  Face(String file) {
    this.file = file;
    String table = new String(resource(file + ".widths"), US_ASCII);
    widths = Arrays.stream(table.strip().split("\\s+")).mapToInt(Integer::parseInt).toArray();
  }

  /** The OpenType file. */
  public byte[] font() {
    return resource(file + ".otf");
  }

  /** A line for each character: its code, then the segments of its shape. */
  String outlines() {
    return new String(resource(file + ".outlines"), US_ASCII);
  }

  /** In ems. A character beyond Latin-1 is given a whole one, which is room enough. */
  double advance(char character) {
    int index = character - ' ';
    return index >= 0 && index < widths.length ? widths[index] / 1000.0 : 1;
  }

  private static byte[] resource(String name) {
    try (InputStream in = Objects.requireNonNull(Face.class.getResourceAsStream(name), name)) {
      return in.readAllBytes();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
