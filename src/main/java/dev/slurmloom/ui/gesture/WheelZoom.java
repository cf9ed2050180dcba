package dev.slurmloom.ui.gesture;

import javafx.scene.input.ScrollEvent;
import javafx.scene.input.ZoomEvent;
import javafx.scene.layout.Pane;

/** The wheel, or a pinch, zooms at the pointer. Scrolling sideways, or with Shift, pans. */
public final class WheelZoom {
  /** One notch of a wheel scrolls 40 pixels. */
  private static final double PER_PIXEL = Math.pow(1.2, 1 / 40.0);

  private WheelZoom() {}

  public static void install(Pane pane, Viewport viewport) {
    pane.addEventHandler(
        ScrollEvent.SCROLL,
        event -> {
          if (event.isShiftDown() || Math.abs(event.getDeltaX()) > Math.abs(event.getDeltaY())) {
            viewport.pan(event.getDeltaX(), event.getDeltaY());
          } else {
            viewport.zoomBy(Math.pow(PER_PIXEL, event.getDeltaY()), event.getX(), event.getY());
          }
          event.consume();
        });
    pane.addEventHandler(
        ZoomEvent.ZOOM,
        event -> viewport.zoomBy(event.getZoomFactor(), event.getX(), event.getY()));
  }
}
