package dev.slurmloom.ui.canvas;

import dev.slurmloom.diagram.layout.Size;
import dev.slurmloom.diagram.paint.Painter;
import dev.slurmloom.diagram.paint.Palette;
import dev.slurmloom.ui.state.Session;
import javafx.scene.AccessibleRole;
import javafx.scene.canvas.Canvas;
import javafx.scene.layout.Pane;

/** A whole picture that can only be looked at, for previews. */
abstract class Thumbnail extends Pane {
  static final double LARGEST_ZOOM = 1.2;

  private final Canvas canvas = new Canvas();
  private final FxPainter painter = new FxPainter(canvas.getGraphicsContext2D());
  private final Palette palette;

  Thumbnail(Session session) {
    palette = session.view().darkProperty().get() ? Palette.DARK : Palette.LIGHT;
    setId("thumbnail");
    setAccessibleRole(AccessibleRole.IMAGE_VIEW);
    canvas.setManaged(false);
    getChildren().add(canvas);
    layoutBoundsProperty().subscribe((_, _) -> repaint());
  }

  abstract void paint(Painter painter, Palette palette, Size size);

  void repaint() {
    canvas.setWidth(getWidth());
    canvas.setHeight(getHeight());
    painter.clear(palette.background());
    Size size = new Size(getWidth(), getHeight());
    if (size.area() > 0) {
      paint(painter, palette, size);
    }
  }
}
