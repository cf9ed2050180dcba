package dev.slurmloom.ui.gesture;

import dev.slurmloom.diagram.layout.Point;
import dev.slurmloom.diagram.pick.DiagramHit;
import dev.slurmloom.diagram.pick.DragPreview;
import dev.slurmloom.diagram.scene.Diagram;
import java.util.Optional;
import javafx.scene.layout.Pane;
import org.jspecify.annotations.Nullable;

/** What gestures need of the canvas. */
public interface GestureSurface {
  /** The node that takes the events, and holds any field shown over the picture. */
  Pane pane();

  Diagram diagram();

  Viewport viewport();

  /** What is at a point of the pane, the tray and the legend included. */
  Optional<DiagramHit> hit(double x, double y);

  /** Outlines something, and describes it if the pointer rests. */
  void hover(@Nullable DiagramHit hit, PointerState pointer);

  /** Shows a drag that is under way, and outlines what it would be dropped on. */
  void sketch(DragPreview sketch, @Nullable DiagramHit target);

  /** Says beside the pointer what dropping would do; nothing if the text is empty. */
  void hint(String text, boolean refusal, PointerState pointer);

  /** Has the switches that the next edit adds appear near a place in the world. */
  void expectSwitchesAt(@Nullable Point world);

  void dismissHint();

  /** Starts an edit, and keeps a sketch on show until its result is drawn. */
  void holdUntilDrawn(DragPreview sketch, Runnable edit);

  /** Runs once every edit so far has been drawn. */
  void whenDrawn(Runnable then);
}
