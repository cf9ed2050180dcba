package dev.slurmloom.ui.canvas;

import dev.slurmloom.design.Design;
import dev.slurmloom.design.Designs;
import dev.slurmloom.diagram.draw.DiagramFooter;
import dev.slurmloom.diagram.layout.Box;
import dev.slurmloom.diagram.layout.Point;
import dev.slurmloom.diagram.pick.DiagramHit;
import dev.slurmloom.diagram.pick.DiagramLocator;
import dev.slurmloom.diagram.scene.Diagram;
import dev.slurmloom.diagram.scene.VisibleArea;
import dev.slurmloom.ui.PaneFixture;
import dev.slurmloom.ui.state.Selection;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import javafx.event.EventType;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.Parent;
import javafx.scene.control.Label;
import javafx.scene.input.MouseEvent;
import org.junit.jupiter.api.BeforeEach;

/** A canvas with two islands and two left-out nodes, and ways to point at its parts. */
abstract class CanvasFixture extends PaneFixture {
  static final Design TWO_ISLANDS =
      Designs.tree(
          "n[01-34]",
          """
          SwitchName=leaf1 Nodes=n[01-08]
          SwitchName=leaf2 Nodes=n[09-16]
          SwitchName=leaf3 Nodes=n[17-24]
          SwitchName=leaf4 Nodes=n[25-32]
          SwitchName=core Switches=leaf[1-2]
          """);

  CanvasPane pane;
  private Point2D carriedTo = Point2D.ZERO;

  @Override
  protected Parent content() {
    pane = new CanvasPane(session, actions);
    return pane;
  }

  @BeforeEach
  void openTwoIslands() {
    open(TWO_ISLANDS);
    interact(pane::requestFocus);
  }

  Diagram diagram() {
    settle();
    return onUi(pane.surface()::diagram);
  }

  VisibleArea view() {
    settle();
    return onUi(pane.surface().viewport()::view);
  }

  void select(String... units) {
    interact(() -> session.view().select(Selection.ofUnits(List.of(units))));
  }

  String topology() {
    return text("topology.conf");
  }

  Box shape(String unit) {
    return diagram().shapeOf(unit).orElseThrow();
  }

  /** From the canvas to the screen that the robot works on. */
  Point2D at(double x, double y) {
    return onUi(() -> pane.surface().pane().localToScreen(x, y));
  }

  Point2D world(double x, double y) {
    Point spot = view().toScreen(x, y);
    return at(spot.x(), spot.y());
  }

  Point2D title(String unit) {
    return world(shape(unit).x() + 24, shape(unit).y() + 14);
  }

  Point2D handle(String unit, boolean upper) {
    return world(shape(unit).centreX(), upper ? shape(unit).y() : shape(unit).bottom());
  }

  Point2D cell(String node) {
    Box cell =
        new DiagramLocator(diagram())
            .cellsOf(snapshot().cluster().nodes().setOf(List.of(node)))
            .orElseThrow();
    return world(cell.centreX(), cell.centreY());
  }

  /**
   * The middle of the part of the footer where the pointer means this node and the fewest others.
   */
  Point2D chip(String node) {
    int index = snapshot().cluster().nodes().indexOf(node);
    DiagramFooter footer = onUi(() -> ((DiagramView) pane.surface()).footer());
    Bounds screen = onUi(() -> pane.surface().pane().getLayoutBounds());
    TreeMap<Integer, List<Point2D>> byCount = new TreeMap<>();
    for (double x = 0; x < screen.getWidth(); x += 4) {
      for (double y = 0; y < screen.getHeight(); y += 4) {
        if (footer.hit(x, y).orElse(null) instanceof DiagramHit.LeftOut hit
            && hit.nodes().contains(index)) {
          byCount
              .computeIfAbsent(hit.nodes().size(), _ -> new ArrayList<>())
              .add(new Point2D(x, y));
        }
      }
    }
    List<Point2D> points = byCount.firstEntry().getValue();
    Point2D middle = points.getFirst().midpoint(points.getLast());
    return at(middle.getX(), middle.getY());
  }

  Point2D emptyCanvas() {
    return at(6, 6);
  }

  Label callout() {
    return lookup("#callout").query();
  }

  String hint() {
    return onUi(() -> callout().isVisible() ? callout().getText() : "");
  }

  void withShift(Point2D from, Point2D to) {
    send(MouseEvent.MOUSE_PRESSED, from, true);
    send(MouseEvent.MOUSE_DRAGGED, to, true);
    send(MouseEvent.MOUSE_RELEASED, to, true);
  }

  /** The headless robot does not keep a drag with the pane where it began, as a real mouse does. */
  void carryOut(Point2D from, Point2D to) {
    send(MouseEvent.MOUSE_PRESSED, from, false);
    send(MouseEvent.MOUSE_DRAGGED, from.midpoint(to), false);
    send(MouseEvent.MOUSE_DRAGGED, to, false);
    carriedTo = to;
    settle();
  }

  void dropOutside() {
    send(MouseEvent.MOUSE_RELEASED, carriedTo, false);
    settle();
  }

  private void send(EventType<MouseEvent> type, Point2D screen, boolean shift) {
    send(pane.surface().pane(), type, screen, shift);
  }
}
