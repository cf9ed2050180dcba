package dev.slurmloom.ui.canvas;

import dev.slurmloom.diagram.draw.DiagramFooter;
import dev.slurmloom.diagram.draw.DiagramPainter;
import dev.slurmloom.diagram.layout.Size;
import dev.slurmloom.diagram.paint.Painter;
import dev.slurmloom.diagram.paint.Palette;
import dev.slurmloom.diagram.pick.DiagramOverlay;
import dev.slurmloom.diagram.pick.DiagramTooltips;
import dev.slurmloom.diagram.scene.ColourMode;
import dev.slurmloom.diagram.scene.Diagram;
import dev.slurmloom.diagram.scene.DiagramContent;
import dev.slurmloom.diagram.scene.VisibleArea;
import dev.slurmloom.ui.state.Session;
import dev.slurmloom.workspace.Snapshot;
import org.jspecify.annotations.Nullable;

/** A whole diagram that can only be looked at, for previews. */
public final class DiagramThumbnail extends Thumbnail {

  private @Nullable Diagram diagram;

  public DiagramThumbnail(Session session) {
    super(session);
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
    repaint();
  }

  @Override
  void paint(Painter painter, Palette palette, Size size) {
    if (diagram != null) {
      VisibleArea view =
          VisibleArea.fitting(
              diagram.bounds(), DiagramFooter.above(diagram.content(), size), LARGEST_ZOOM);
      DiagramPainter.paint(diagram, painter, view, palette, DiagramOverlay.NONE);
      new DiagramFooter(diagram, size, DiagramOverlay.NONE).paint(painter, palette, "");
    }
  }
}
