package dev.slurmloom.ui.canvas;

import dev.slurmloom.ui.gesture.Board;
import dev.slurmloom.ui.gesture.Framing;
import dev.slurmloom.ui.gesture.Gestures;
import dev.slurmloom.ui.parts.Theme;
import dev.slurmloom.ui.state.Actions;
import dev.slurmloom.ui.state.Session;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.StackPane;

/** The picture of the fabric, with its gestures. Making one registers its actions. */
public final class CanvasPane extends BorderPane {
  private final DiagramView board;

  public CanvasPane(Session session, Actions actions) {
    Drafter drafter = new Drafter(session);
    board = new DiagramView(session, drafter);
    new CanvasActions(session, actions, board, drafter).register();
    Gestures.install(board, session, actions);
    session
        .view()
        .reveals()
        .listen(selection -> board.whenDrawn(() -> new Framing(board).reveal(selection)));
    EmptyCanvas empty = new EmptyCanvas(actions);
    empty
        .visibleProperty()
        .bind(drafter.drawingProperty().map(drawing -> drawing.diagram().isEmpty()));
    getStyleClass().add("canvas-pane");
    getStylesheets().add(Theme.sheet(CanvasPane.class, "canvas.css"));
    setTop(new OutageBar(session, drafter, actions.get("restore-all")));
    StackPane middle = new StackPane(board, empty);
    middle.setMinSize(0, 0);
    setCenter(middle);
    setMinSize(0, 0);
  }

  /** Gives the keyboard to the picture. */
  @Override
  public void requestFocus() {
    board.requestFocus();
  }

  /** What is drawn, and where. */
  public Board board() {
    return board;
  }
}
