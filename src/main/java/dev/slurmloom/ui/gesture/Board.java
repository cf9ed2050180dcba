package dev.slurmloom.ui.gesture;

import dev.slurmloom.diagram.Diagram;
import dev.slurmloom.diagram.Hit;
import dev.slurmloom.diagram.Sketch;
import dev.slurmloom.diagram.layout.Spot;
import java.util.Optional;
import javafx.scene.layout.Pane;
import org.jspecify.annotations.Nullable;

/** What gestures need of the canvas. */
public interface Board {
  /** The node that takes the events, and holds any field shown over the picture. */
  Pane pane();

  Diagram diagram();

  Viewport viewport();

  /** What is at a point of the pane, the tray and the legend included. */
  Optional<Hit> hit(double x, double y);

  /** Outlines something, and describes it if the pointer rests. */
  void hover(@Nullable Hit hit, Pointer pointer);

  /** Shows a drag that is under way, and outlines what it would be dropped on. */
  void sketch(Sketch sketch, @Nullable Hit target);

  /** Says beside the pointer what dropping would do; nothing if the text is empty. */
  void hint(String text, boolean refusal, Pointer pointer);

  /** Has the switches that the next edit adds appear near a place in the world. */
  void expectSwitchesAt(@Nullable Spot world);

  void dismissHint();

  /** Starts an edit, and keeps a sketch on show until its result is drawn. */
  void holdUntilDrawn(Sketch sketch, Runnable edit);

  /** Runs once every edit so far has been drawn. */
  void whenDrawn(Runnable then);
}
