package dev.slurmloom.diagram.paint;

import java.util.Locale;

/**
 * The colours of the picture, by meaning. The series is Okabe and Ito's, which colour-blind readers
 * can tell apart, extended from Paul Tol's; it has no red, which is kept for mistakes.
 */
public enum Palette {
  LIGHT(
      0xfafbfc,
      0xffffff,
      0x1f2328,
      0x59636e,
      0xd1d9e0,
      0x0969da,
      0xcf222e,
      0xd4a017,
      0x9aa4af,
      new int[] {0x0072b2, 0x009e73, 0xe69f00, 0xcc79a7, 0x56b4e9, 0x6a51b5, 0x999933, 0x8c5a3c}),
  DARK(
      0x0d1117,
      0x161b22,
      0xe6edf3,
      0x9aa5b1,
      0x30363d,
      0x58a6ff,
      0xff6b63,
      0xe3b341,
      0x636e7b,
      new int[] {0x3d9be0, 0x1fb98c, 0xe69f00, 0xd98bb8, 0x8fd8f5, 0x9f8ae8, 0xb8b84a, 0xb98a68});

  /** As a place in the series: the colour of what is broken. */
  public static final int DANGER_SERIES = -2;

  private final int background;
  private final int surface;
  private final int text;
  private final int muted;
  private final int border;
  private final int accent;
  private final int danger;
  private final int warning;
  private final int neutral;
  private final int[] series;

  Palette(
      int background,
      int surface,
      int text,
      int muted,
      int border,
      int accent,
      int danger,
      int warning,
      int neutral,
      int[] series) {
    this.background = background;
    this.surface = surface;
    this.text = text;
    this.muted = muted;
    this.border = border;
    this.accent = accent;
    this.danger = danger;
    this.warning = warning;
    this.neutral = neutral;
    this.series = series;
  }

  /** A share of one colour over another. */
  public static int mix(int colour, int under, double share) {
    int mixed = 0;
    for (int shift = 0; shift <= 16; shift += 8) {
      double channel = (colour >> shift & 0xff) * share + (under >> shift & 0xff) * (1 - share);
      mixed |= (int) Math.round(channel) << shift;
    }
    return mixed;
  }

  public int background() {
    return background;
  }

  public int surface() {
    return surface;
  }

  public int text() {
    return text;
  }

  public int muted() {
    return muted;
  }

  public int border() {
    return border;
  }

  public int accent() {
    return accent;
  }

  public int danger() {
    return danger;
  }

  public int warning() {
    return warning;
  }

  /** The colour of the nth thing; after eight they repeat, and -1 is grey. */
  public int series(int n) {
    return n == DANGER_SERIES ? danger : n < 0 ? neutral : series[n % series.length];
  }

  public int seriesLength() {
    return series.length;
  }

  /** A colour washed over the background. */
  public int tint(int colour, double share) {
    return mix(colour, background, share);
  }

  /** A colour brought near enough to that of text to be read as text. */
  public int ink(int colour) {
    return mix(colour, text, 0.68);
  }

  /** As CSS and SVG write it. */
  public static String hex(int colour) {
    return String.format(Locale.ROOT, "#%06x", colour);
  }
}
