package dev.slurmloom.ui.canvas;

import dev.slurmloom.diagram.draw.DiagramFooter;
import dev.slurmloom.diagram.draw.DiagramPainter;
import dev.slurmloom.diagram.layout.Size;
import dev.slurmloom.diagram.paint.Palette;
import dev.slurmloom.diagram.pick.DiagramOverlay;
import dev.slurmloom.diagram.pick.DiagramTooltips;
import dev.slurmloom.diagram.scene.ColourMode;
import dev.slurmloom.diagram.scene.Diagram;
import dev.slurmloom.diagram.scene.DiagramContent;
import dev.slurmloom.diagram.scene.VisibleArea;
import dev.slurmloom.ui.state.Session;
import dev.slurmloom.workspace.Snapshot;
import javafx.scene.AccessibleRole;
import javafx.scene.canvas.Canvas;
import javafx.scene.layout.Pane;
import org.jspecify.annotations.Nullable;

/** A whole diagram that can only be looked at, for previews. */
public final class DiagramThumbnail extends Pane {
  private static final double LARGEST_ZOOM = 1.2;

  private final Canvas canvas = new Canvas();
  private final FxPainter painter = new FxPainter(canvas.getGraphicsContext2D());
  private final Palette palette;
  private @Nullable Diagram diagram;

  public DiagramThumbnail(Session session) {
    palette = session.view().darkProperty().get() ? Palette.DARK : Palette.LIGHT;
    setId("thumbnail");
    setAccessibleRole(AccessibleRole.IMAGE_VIEW);
    canvas.setManaged(false);
    getChildren().add(canvas);
    layoutBoundsProperty().subscribe((_, _) -> paint());
  }

  /** Lays a topology out, which is work for the background. */
  public static Diagram draw(Snapshot snapshot, String topology, double width, double height) {
    DiagramContent content = new DiagramContent(snapshot.analysis(), snapshot.report(), topology);
    Size room = VisibleArea.room(DiagramFooter.above(content, new Size(width, height)));
    return new Diagram(content, content.layout(snapshot.design().notes(), room), ColourMode.ISLAND);
  }

  public void show(@Nullable Diagram drawn) {
    diagram = drawn;
    setAccessibleText(
        drawn == null
            ? "No picture"
            : new DiagramTooltips(drawn).of(DiagramOverlay.NONE.selected()));
    paint();
  }

  private void paint() {
    canvas.setWidth(getWidth());
    canvas.setHeight(getHeight());
    painter.clear(palette.background());
    Size size = new Size(getWidth(), getHeight());
    if (diagram != null && size.area() > 0) {
      VisibleArea view =
          VisibleArea.fitting(
              diagram.bounds(), DiagramFooter.above(diagram.content(), size), LARGEST_ZOOM);
      DiagramPainter.paint(diagram, painter, view, palette, DiagramOverlay.NONE);
      new DiagramFooter(diagram, size, DiagramOverlay.NONE).paint(painter, palette, "");
    }
  }
}
