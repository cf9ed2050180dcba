package dev.slurmloom.diagram.layout;

/** The room round and between the members of a group. Whole numbers keep moves exact. */
public record GroupSpacing(double scale) {
  /** Between neighbours in a row. */
  public double across() {
    return Math.rint(12 * scale);
  }

  /** Between rows: the links of the lower row run here. */
  public double down() {
    return Math.rint(22 * scale);
  }

  /** Between the heads and the first row. */
  public double drop() {
    return Math.rint(36 * scale);
  }

  public double margin() {
    return Math.rint(10 * scale);
  }

  /** The height kept for the caption of a frame. */
  public double caption(int span) {
    return span == 0 ? 0 : Math.rint(20 * scale);
  }

  Box wrap(Box content, int span) {
    Box box = content.grown(margin());
    return new Box(box.x(), box.y() - caption(span), box.width(), box.height() + caption(span));
  }
}
