package dev.slurmloom.ui.canvas;

import dev.slurmloom.diagram.layout.Point;
import java.util.function.Supplier;
import javafx.animation.PauseTransition;
import javafx.css.PseudoClass;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;
import javafx.util.Duration;

/** The words beside the pointer: a tooltip once it rests, or at once what a drag would do. */
final class PointerCallout extends Label {
  private static final double WIDEST = 420;
  private static final double OFFSET = 16;

  private final PauseTransition rest = new PauseTransition(Duration.millis(450));

  PointerCallout() {
    setId("callout");
    getStyleClass().add("callout");
    setWrapText(true);
    setMnemonicParsing(false);
    setManaged(false);
    setMouseTransparent(true);
    setVisible(false);
  }

  void showLater(Supplier<String> text, Point at) {
    dismiss();
    rest.setOnFinished(_ -> show(text.get(), false, at));
    rest.playFromStart();
  }

  /** Below and right of a point, or on whichever side keeps it inside its parent. */
  void show(String text, boolean refusal, Point at) {
    rest.stop();
    setText(text);
    setVisible(!text.isEmpty());
    pseudoClassStateChanged(PseudoClass.getPseudoClass("refusal"), refusal);
    applyCss();
    Region parent = (Region) getParent();
    double width = Math.ceil(Math.min(WIDEST, prefWidth(-1)));
    double height = Math.ceil(prefHeight(width));
    double x = Math.max(0, Math.min(at.x() + OFFSET, parent.getWidth() - width - 4));
    double y =
        at.y() + OFFSET + height > parent.getHeight()
            ? Math.max(0, Math.min(at.y(), parent.getHeight()) - OFFSET - height)
            : at.y() + OFFSET;
    resizeRelocate(Math.rint(x), Math.rint(y), width, height);
  }

  void dismiss() {
    rest.stop();
    setVisible(false);
  }
}
