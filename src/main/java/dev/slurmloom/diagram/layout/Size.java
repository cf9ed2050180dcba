package dev.slurmloom.diagram.layout;

/** The extent of a shape or of the window. */
public record Size(double width, double height) {
  public double area() {
    return width * height;
  }

  /** The zoom at which something of the given extent just fits in this. */
  public double zoomToFit(double otherWidth, double otherHeight) {
    return Math.min(width / otherWidth, height / otherHeight);
  }
}
