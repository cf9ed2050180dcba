package dev.slurmloom.ui.canvas;

import dev.slurmloom.ui.gesture.CanvasGestures;
import dev.slurmloom.ui.gesture.GestureSurface;
import dev.slurmloom.ui.gesture.SelectionFraming;
import dev.slurmloom.ui.parts.Theme;
import dev.slurmloom.ui.state.Actions;
import dev.slurmloom.ui.state.Session;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.StackPane;

/** The picture of the fabric, with its gestures. Making one registers its actions. */
public final class CanvasPane extends BorderPane {
  private final DiagramView surface;

  public CanvasPane(Session session, Actions actions) {
    DrawingUpdater drawings = new DrawingUpdater(session);
    surface = new DiagramView(session, drawings);
    new CanvasActions(session, actions, surface, drawings).register();
    CanvasGestures.install(surface, session, actions);
    session
        .view()
        .reveals()
        .listen(
            selection -> surface.whenDrawn(() -> new SelectionFraming(surface).reveal(selection)));
    EmptyCanvas empty = new EmptyCanvas(actions);
    empty
        .visibleProperty()
        .bind(drawings.drawingProperty().map(drawing -> drawing.diagram().isEmpty()));
    getStyleClass().add("canvas-pane");
    getStylesheets().add(Theme.sheet(CanvasPane.class, "canvas.css"));
    setTop(new OutageBar(session, drawings, actions.get("restore-all")));
    StackPane middle = new StackPane(surface, empty);
    middle.setMinSize(0, 0);
    setCenter(middle);
    setMinSize(0, 0);
  }

  /** Gives the keyboard to the picture. */
  @Override
  public void requestFocus() {
    surface.requestFocus();
  }

  /** What is drawn, and where. */
  public GestureSurface surface() {
    return surface;
  }
}
