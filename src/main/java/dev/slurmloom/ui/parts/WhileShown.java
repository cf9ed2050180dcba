package dev.slurmloom.ui.parts;

import javafx.beans.value.ObservableValue;
import javafx.scene.Node;

/** Work that a pane does only while it is in a scene, and catches up on when it gets one. */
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
