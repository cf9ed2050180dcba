package dev.slurmloom.ui.canvas;

import dev.slurmloom.diagram.ColourMode;
import dev.slurmloom.diagram.Content;
import dev.slurmloom.diagram.Diagram;
import dev.slurmloom.diagram.Footer;
import dev.slurmloom.diagram.Marks;
import dev.slurmloom.diagram.View;
import dev.slurmloom.diagram.layout.Size;
import dev.slurmloom.diagram.paint.Palette;
import dev.slurmloom.ui.state.Session;
import dev.slurmloom.workspace.Snapshot;
import javafx.scene.AccessibleRole;
import javafx.scene.canvas.Canvas;
import javafx.scene.layout.Pane;
import org.jspecify.annotations.Nullable;

/** A whole diagram that can only be looked at, for previews. */
public final class Thumbnail extends Pane {
  private static final double LARGEST_ZOOM = 1.2;

  private final Canvas canvas = new Canvas();
  private final FxPainter painter = new FxPainter(canvas.getGraphicsContext2D());
  private final Palette palette;
  private @Nullable Diagram diagram;

  public Thumbnail(Session session) {
    palette = session.view().darkProperty().get() ? Palette.DARK : Palette.LIGHT;
    setId("thumbnail");
    setAccessibleRole(AccessibleRole.IMAGE_VIEW);
    canvas.setManaged(false);
    getChildren().add(canvas);
    layoutBoundsProperty().subscribe((_, _) -> paint());
  }

  /** Lays a topology out, which is work for the background. */
  public static Diagram draw(Snapshot snapshot, String topology, double width, double height) {
    Content content = new Content(snapshot.analysis(), snapshot.report(), topology);
    Size room = View.room(Footer.above(content, new Size(width, height)));
    return new Diagram(content, content.layout(snapshot.design().notes(), room), ColourMode.ISLAND);
  }

  public void show(@Nullable Diagram drawn) {
    diagram = drawn;
    setAccessibleText(drawn == null ? "No picture" : drawn.describe(Marks.NONE.selected()));
    paint();
  }

  private void paint() {
    canvas.setWidth(getWidth());
    canvas.setHeight(getHeight());
    painter.clear(palette.background());
    Size size = new Size(getWidth(), getHeight());
    if (diagram != null && size.area() > 0) {
      View view =
          View.fitting(diagram.bounds(), Footer.above(diagram.content(), size), LARGEST_ZOOM);
      diagram.paint(painter, view, palette, Marks.NONE);
      new Footer(diagram, size, Marks.NONE).paint(painter, palette, "");
    }
  }
}
