package dev.slurmloom.ui.canvas;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.diagram.draw.DiagramFooter;
import dev.slurmloom.diagram.draw.DiagramPainter;
import dev.slurmloom.diagram.draw.Minimap;
import dev.slurmloom.diagram.layout.Point;
import dev.slurmloom.diagram.layout.Size;
import dev.slurmloom.diagram.paint.Palette;
import dev.slurmloom.diagram.pick.DiagramHit;
import dev.slurmloom.diagram.pick.DiagramOverlay;
import dev.slurmloom.diagram.pick.DiagramTooltips;
import dev.slurmloom.diagram.pick.DragPreview;
import dev.slurmloom.diagram.pick.HitTester;
import dev.slurmloom.diagram.scene.Diagram;
import dev.slurmloom.diagram.scene.DiagramContent;
import dev.slurmloom.diagram.scene.VisibleArea;
import dev.slurmloom.ui.gesture.GestureSurface;
import dev.slurmloom.ui.gesture.PointerState;
import dev.slurmloom.ui.gesture.Viewport;
import dev.slurmloom.ui.state.Selection;
import dev.slurmloom.ui.state.Session;
import dev.slurmloom.ui.state.ViewState;
import java.util.Objects;
import java.util.Optional;
import javafx.application.Platform;
import javafx.scene.AccessibleRole;
import javafx.scene.canvas.Canvas;
import javafx.scene.layout.Pane;
import org.jspecify.annotations.Nullable;

/** The drawing on screen. Whatever changes, it is painted at most once a frame. */
final class DiagramView extends Pane implements GestureSurface {
  private final Session session;
  private final DrawingUpdater drawings;
  private final Viewport viewport = new Viewport();
  private final Canvas canvas = new Canvas();
  private final FxPainter painter = new FxPainter(canvas.getGraphicsContext2D());
  private final PointerCallout callout = new PointerCallout();
  private final Runnable onPulse = this::paintIfStale;
  private DiagramOverlay marks = DiagramOverlay.NONE;
  private boolean stale;

  DiagramView(Session session, DrawingUpdater drawings) {
    this.session = session;
    this.drawings = drawings;
    setId("canvas");
    setFocusTraversable(true);
    setAccessibleRole(AccessibleRole.IMAGE_VIEW);
    setAccessibleRoleDescription("fabric diagram");
    setAccessibleHelp(
        "The arrow keys move the selection, Enter goes into a leaf's nodes, and the menu key lists"
            + " what can be done.");
    setMinSize(0, 0);
    canvas.setManaged(false);
    getChildren().addAll(canvas, callout);
    ViewState state = session.view();
    drawings.drawingProperty().subscribe(this::take);
    state.selectionProperty().subscribe((_, _) -> remark());
    state.highlightProperty().subscribe((_, _) -> remark());
    state.darkProperty().subscribe((_, _) -> repaint());
    viewport
        .viewProperty()
        .subscribe(
            (_, _) -> {
              callout.dismiss();
              repaint();
            });
    layoutBoundsProperty().subscribe((_, _) -> resized());
    sceneProperty()
        .subscribe(
            (left, entered) -> {
              if (left != null) {
                left.removePostLayoutPulseListener(onPulse);
              }
              if (entered != null) {
                entered.addPostLayoutPulseListener(onPulse);
              }
            });
  }

  private Size size() {
    return new Size(getWidth(), getHeight());
  }

  private void resized() {
    if (size().area() > 0) {
      canvas.setWidth(getWidth());
      canvas.setHeight(getHeight());
      viewport.resize(DiagramFooter.above(diagram().content(), size()));
      ViewState state = session.view();
      drawings.resize(
          size(),
          viewport.isFitted()
              && state.selection().isEmpty()
              && state.downProperty().get().isEmpty()
              && state.failedProperty().get().isEmpty());
    }
  }

  private void take(CanvasDrawing before, CanvasDrawing after) {
    Diagram diagram = after.diagram();
    viewport.follow(diagram.bounds(), DiagramFooter.above(diagram.content(), size()));
    boolean back = drawings.isAtLandmark() && !before.diagram().layout().equals(diagram.layout());
    if (after.arranged()
        || (back && viewport.isFitted())
        || !before
            .diagram()
            .content()
            .fabric()
            .topology()
            .name()
            .equals(diagram.content().fabric().topology().name())) {
      viewport.fitAll();
    }
    callout.dismiss();
    marks = marks.with(marks.sketch(), null);
    remark();
  }

  private void remark() {
    DiagramContent content = diagram().content();
    Cluster cluster = content.analysis().cluster();
    Selection selection = session.view().selection();
    NodeSet lit =
        Selection.ofPartitions(selection.partitions())
            .reach(content.fabric(), cluster)
            .union(cluster.nodes().setOf(session.view().highlightProperty().get()));
    DiagramOverlay.Selected selected =
        new DiagramOverlay.Selected(
            selection.units(),
            cluster.nodes().setOf(selection.nodes()),
            selection.nodes(),
            selection.links(),
            selection.islands());
    marks =
        new DiagramOverlay(
            selected, marks.hovered(), lit, drawings.drawing().outage(), marks.sketch());
    setAccessibleText(new DiagramTooltips(diagram()).of(selected));
    repaint();
  }

  Palette palette() {
    return session.view().darkProperty().get() ? Palette.DARK : Palette.LIGHT;
  }

  DiagramFooter footer() {
    return new DiagramFooter(diagram(), size(), marks);
  }

  private void repaint() {
    stale = true;
    Platform.requestNextPulse();
  }

  private void paintIfStale() {
    if (!stale) {
      return;
    }
    stale = false;
    painter.clear(palette().background());
    DiagramPainter.paint(diagram(), painter, viewport.view(), palette(), marks);
    Minimap.of(diagram(), viewport.view()).ifPresent(minimap -> minimap.paint(painter, palette()));

    footer()
        .paint(
            painter,
            palette(),
            "Drag onto a "
                + diagram().content().fabric().topology().unitKind().leafNoun()
                + " to place");
  }

  @Override
  public Pane pane() {
    return this;
  }

  @Override
  public Diagram diagram() {
    return drawings.drawing().diagram();
  }

  @Override
  public Viewport viewport() {
    return viewport;
  }

  @Override
  public Optional<DiagramHit> hit(double x, double y) {
    VisibleArea view = viewport.view();
    if (!view.screen().contains(x, y)) {
      return footer().hit(x, y);
    }
    boolean covered =
        Minimap.of(diagram(), view).filter(minimap -> minimap.frame().contains(x, y)).isPresent();
    return covered ? Optional.empty() : HitTester.at(diagram(), view, x, y);
  }

  @Override
  public void hover(@Nullable DiagramHit hit, PointerState pointer) {
    boolean same = Objects.equals(hit, marks.hovered());
    if (hit == null) {
      callout.dismiss();
    } else if (!same || !callout.isVisible()) {
      callout.showLater(() -> new DiagramTooltips(diagram()).of(hit), pointer.screen());
    }
    if (!same) {
      sketch(marks.sketch(), hit);
    }
  }

  @Override
  public void sketch(DragPreview sketch, @Nullable DiagramHit target) {
    marks = marks.with(sketch, target);
    repaint();
  }

  @Override
  public void hint(String text, boolean refusal, PointerState pointer) {
    callout.show(text, refusal, pointer.screen());
  }

  @Override
  public void expectSwitchesAt(@Nullable Point world) {
    drawings.expectSwitchesAt(world);
  }

  @Override
  public void whenDrawn(Runnable then) {
    session.edits().whenSettled(() -> drawings.whenCurrent(then));
  }

  @Override
  public void dismissHint() {
    callout.dismiss();
  }

  @Override
  public void holdUntilDrawn(DragPreview sketch, Runnable edit) {
    sketch(sketch, null);
    edit.run();
    whenDrawn(
        () -> {
          if (marks.sketch().equals(sketch)) {
            sketch(DragPreview.NONE, null);
          }
        });
  }
}
