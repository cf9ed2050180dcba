package dev.slurmloom.report;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;

/** The kinds of file that a picture can be written as. */
public enum PictureFormat {
  SVG("SVG picture"),
  PNG("PNG picture"),
  HTML("HTML report");

  private final String label;

  PictureFormat(String label) {
    this.label = label;
  }

  /** The format that a file's name asks for. */
  public static Optional<PictureFormat> of(Path file) {
    String name = file.toString().toLowerCase(Locale.ROOT);
    return Arrays.stream(values()).filter(format -> name.endsWith(format.extension())).findFirst();
  }

  public String label() {
    return label;
  }

  /** With its dot. */
  public String extension() {
    return "." + name().toLowerCase(Locale.ROOT);
  }
}
