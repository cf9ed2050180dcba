package dev.slurmloom.diagram;

import dev.slurmloom.design.Design;
import dev.slurmloom.diagram.layout.Layout;
import dev.slurmloom.diagram.layout.Size;
import dev.slurmloom.workspace.Snapshot;

/** Diagrams for tests. */
final class Diagrams {
  static final Size SCREEN = new Size(900, 500);

  private Diagrams() {}

  static Content content(Design design, String topology) {
    Snapshot snapshot = Snapshot.of(design);
    return new Content(snapshot.analysis(), snapshot.report(), topology);
  }

  static Diagram of(Design design, String topology, ColourMode mode) {
    Content content = content(design, topology);
    return new Diagram(
        content, Layout.arrange(content.outline(design.notes()), View.room(SCREEN)), mode);
  }

  static Diagram of(Design design) {
    return of(design, "", ColourMode.ISLAND);
  }

  static View whole(Diagram diagram) {
    return View.fitting(diagram.bounds(), SCREEN, 1.25);
  }
}
