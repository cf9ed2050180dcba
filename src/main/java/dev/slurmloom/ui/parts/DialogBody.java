package dev.slurmloom.ui.parts;

import javafx.scene.Node;
import javafx.scene.layout.VBox;

/**
 * A dialog's content. A dialog measures it at another width than it gets, which would cut off
 * wrapped text.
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
