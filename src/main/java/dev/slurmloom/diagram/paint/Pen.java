package dev.slurmloom.diagram.paint;

/** How a line is drawn. */
public record Pen(int colour, double width, boolean dashed) {
  public static final float DASH = 5;
  public static final float DASH_GAP = 4;

  public Pen(int colour, double width) {
    this(colour, width, false);
  }
}
