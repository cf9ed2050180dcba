package dev.slurmloom.ui.canvas;

import dev.slurmloom.diagram.layout.Size;
import dev.slurmloom.diagram.paint.Painter;
import dev.slurmloom.diagram.paint.Palette;
import dev.slurmloom.diagram.scene.DesignView;
import dev.slurmloom.ui.gesture.Viewport;
import dev.slurmloom.ui.state.Session;
import dev.slurmloom.ui.state.ViewState;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.AccessibleRole;
import javafx.scene.canvas.Canvas;
import javafx.scene.layout.Pane;

/** A picture that pans and zooms. Whatever changes, it is painted at most once a frame. */
abstract class PictureView extends Pane {
  final Session session;
  final PointerCallout callout = new PointerCallout();
  private final Viewport viewport = new Viewport();
  private final DesignView view;
  private final Canvas canvas = new Canvas();
  private final FxPainter painter = new FxPainter(canvas.getGraphicsContext2D());
  private final Runnable onPulse = this::paintIfStale;
  private boolean stale;

  PictureView(Session session, DesignView view) {
    this.session = session;
    this.view = view;
    setFocusTraversable(true);
    setAccessibleRole(AccessibleRole.IMAGE_VIEW);
    setMinSize(0, 0);
    canvas.setManaged(false);
    getChildren().addAll(canvas, callout);
    ViewState state = session.view();
    Stream.of(state.selectionProperty(), state.highlightProperty())
        .forEach(property -> property.subscribe((_, _) -> updateMarks()));
    Stream.of(state.darkProperty(), state.shownProperty(), layoutBoundsProperty())
        .forEach(property -> property.subscribe((_, _) -> repaint()));
    viewport
        .viewProperty()
        .subscribe(
            (_, _) -> {
              callout.dismiss();
              repaint();
            });
    layoutBoundsProperty()
        .subscribe(
            (_, _) -> {
              if (size().area() > 0) {
                resized();
              }
            });
    sceneProperty()
        .subscribe(
            (left, entered) -> {
              if (left != null) {
                left.removePostLayoutPulseListener(onPulse);
              }
              if (entered != null) {
                entered.addPostLayoutPulseListener(onPulse);
              }
            });
  }

  abstract void resized();

  /** Takes up what is selected and what is lit. */
  abstract void updateMarks();

  abstract void paint(Painter painter, Palette palette);

  public Viewport viewport() {
    return viewport;
  }

  Size size() {
    return new Size(getWidth(), getHeight());
  }

  boolean isShown() {
    return session.view().shown() == view;
  }

  Palette palette() {
    return session.view().darkProperty().get() ? Palette.DARK : Palette.LIGHT;
  }

  void repaint() {
    stale = true;
    Platform.requestNextPulse();
  }

  private void paintIfStale() {
    if (stale && isShown()) {
      stale = false;
      // Sized only now, so that a view which is never shown holds no pixels.
      canvas.setWidth(getWidth());
      canvas.setHeight(getHeight());
      painter.clear(palette().background());
      paint(painter, palette());
    }
  }
}
