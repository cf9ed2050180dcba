package dev.slurmloom.ui.canvas;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.diagram.draw.DiagramFooter;
import dev.slurmloom.diagram.draw.DiagramPainter;
import dev.slurmloom.diagram.draw.Minimap;
import dev.slurmloom.diagram.layout.Point;
import dev.slurmloom.diagram.paint.Painter;
import dev.slurmloom.diagram.paint.Palette;
import dev.slurmloom.diagram.pick.DiagramHit;
import dev.slurmloom.diagram.pick.DiagramOverlay;
import dev.slurmloom.diagram.pick.DiagramTooltips;
import dev.slurmloom.diagram.pick.DragPreview;
import dev.slurmloom.diagram.pick.HitTester;
import dev.slurmloom.diagram.scene.DesignView;
import dev.slurmloom.diagram.scene.Diagram;
import dev.slurmloom.diagram.scene.DiagramContent;
import dev.slurmloom.diagram.scene.VisibleArea;
import dev.slurmloom.ui.gesture.GestureSurface;
import dev.slurmloom.ui.gesture.PointerState;
import dev.slurmloom.ui.state.Selection;
import dev.slurmloom.ui.state.Session;
import dev.slurmloom.ui.state.ViewState;
import java.util.Objects;
import java.util.Optional;
import javafx.scene.layout.Pane;
import org.jspecify.annotations.Nullable;

/** The Topology view on screen. */
final class DiagramView extends PictureView implements GestureSurface {
  private final DrawingUpdater drawings;
  private DiagramOverlay marks = DiagramOverlay.NONE;

  DiagramView(Session session, DrawingUpdater drawings) {
    super(session, DesignView.TOPOLOGY);
    this.drawings = drawings;
    setId("canvas");
    setAccessibleRoleDescription("fabric diagram");
    setAccessibleHelp(
        "The arrow keys move the selection, Enter goes into a leaf's nodes, and the menu key lists"
            + " what can be done.");
    drawings.drawingProperty().subscribe(this::take);
  }

  @Override
  void resized() {
    viewport().resize(DiagramFooter.above(diagram().content(), size()));
    ViewState state = session.view();
    drawings.resize(
        size(),
        viewport().isFitted()
            && state.selection().isEmpty()
            && state.downProperty().get().isEmpty()
            && state.failedProperty().get().isEmpty());
  }

  private void take(CanvasDrawing before, CanvasDrawing after) {
    Diagram diagram = after.diagram();
    viewport().follow(diagram.bounds(), DiagramFooter.above(diagram.content(), size()));
    boolean back = drawings.isAtLandmark() && !before.diagram().layout().equals(diagram.layout());
    if (after.arranged()
        || (back && viewport().isFitted())
        || !before
            .diagram()
            .content()
            .fabric()
            .topology()
            .name()
            .equals(diagram.content().fabric().topology().name())) {
      viewport().fitAll();
    }
    callout.dismiss();
    marks = marks.with(marks.sketch(), null);
    updateMarks();
  }

  @Override
  void updateMarks() {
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

  DiagramFooter footer() {
    return new DiagramFooter(diagram(), size(), marks);
  }

  @Override
  void paint(Painter painter, Palette palette) {
    DiagramPainter.paint(diagram(), painter, viewport().view(), palette, marks);
    Minimap.of(diagram(), viewport().view()).ifPresent(minimap -> minimap.paint(painter, palette));

    footer()
        .paint(
            painter,
            palette,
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
  public Optional<DiagramHit> hit(double x, double y) {
    VisibleArea view = viewport().view();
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
