package dev.slurmloom.ui.parts;

import javafx.scene.Node;
import javafx.scene.layout.VBox;

/**
 * A dialog's content. It is always measured at its preferred width: JavaFX would use another, and
 * cut off wrapped text.
 */
final class DialogBody extends VBox {
  DialogBody(double width, double spacing, Node... rows) {
    super(spacing, rows);
    setPrefWidth(width);
  }

  @Override
  protected double computePrefHeight(double width) {
    return super.computePrefHeight(getPrefWidth());
  }

  @Override
  protected double computeMinHeight(double width) {
    return super.computeMinHeight(getPrefWidth());
  }
}
