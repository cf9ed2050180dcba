package dev.slurmloom.diagram;

import dev.slurmloom.design.Design;
import dev.slurmloom.diagram.layout.Layout;
import dev.slurmloom.diagram.layout.Size;
import dev.slurmloom.diagram.scene.ColourMode;
import dev.slurmloom.diagram.scene.Diagram;
import dev.slurmloom.diagram.scene.DiagramContent;
import dev.slurmloom.diagram.scene.VisibleArea;
import dev.slurmloom.workspace.Snapshot;

/** Diagrams for tests. */
public final class Diagrams {
  public static final Size SCREEN = new Size(900, 500);

  private Diagrams() {}

  public static DiagramContent content(Design design, String topology) {
    Snapshot snapshot = Snapshot.of(design);
    return new DiagramContent(snapshot.analysis(), snapshot.report(), topology);
  }

  public static Diagram of(Design design, String topology, ColourMode mode) {
    DiagramContent content = content(design, topology);
    return new Diagram(
        content,
        Layout.arrange(content.layoutInput(design.notes()), VisibleArea.room(SCREEN)),
        mode);
  }

  public static Diagram of(Design design) {
    return of(design, "", ColourMode.ISLAND);
  }

  public static VisibleArea whole(Diagram diagram) {
    return VisibleArea.fitting(diagram.bounds(), SCREEN, 1.25);
  }
}
