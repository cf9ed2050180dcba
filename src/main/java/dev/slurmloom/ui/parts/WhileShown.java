package dev.slurmloom.ui.parts;

import javafx.beans.value.ObservableValue;
import javafx.scene.Node;

/**
 * Refreshes a pane when its sources change, but only while it shows, and when it is shown again.
 */
public final class WhileShown {
  private WhileShown() {}

  public static void follow(Node pane, Runnable refresh, ObservableValue<?>... sources) {
    Runnable ifShown =
        () -> {
          if (pane.getScene() != null) {
            refresh.run();
          }
        };
    pane.sceneProperty().addListener((_, _, _) -> ifShown.run());
    for (ObservableValue<?> source : sources) {
      source.addListener((_, _, _) -> ifShown.run());
    }
  }
}
