package dev.slurmloom.ui.shell;

import javafx.application.Platform;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;

/** Outlines whatever has the keyboard while it is in use, since lists, tabs and pictures do not. */
final class FocusRing extends Region {
  private boolean wanted;

  FocusRing() {
    setId("focus-ring");
    setManaged(false);
    setMouseTransparent(true);
    setVisible(false);
    sceneProperty()
        .subscribe(
            scene -> {
              if (scene != null) {
                watch(scene);
              }
            });
  }

  private void watch(Scene scene) {
    scene.addEventFilter(
        KeyEvent.KEY_PRESSED,
        event -> {
          if (event.getCode() == KeyCode.TAB || event.getCode() == KeyCode.F6) {
            want(true);
          }
        });
    scene.addEventFilter(MouseEvent.MOUSE_PRESSED, _ -> want(false));
    scene.focusOwnerProperty().subscribe(Platform::requestNextPulse);
    scene.addPostLayoutPulseListener(() -> follow(scene.getFocusOwner()));
  }

  private void want(boolean shown) {
    wanted = shown;
    Platform.requestNextPulse();
  }

  private void follow(@Nullable Node owner) {
    // A field has a caret and a border of its own.
    if (!wanted || owner == null || owner instanceof TextInputControl) {
      setVisible(false);
      return;
    }
    Bounds box = getParent().sceneToLocal(owner.localToScene(owner.getLayoutBounds()));
    resizeRelocate(box.getMinX(), box.getMinY(), box.getWidth(), box.getHeight());
    setVisible(true);
  }
}
