package dev.slurmloom.ui.canvas;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.diagram.device.BlankPicture;
import dev.slurmloom.diagram.device.DeviceHit;
import dev.slurmloom.diagram.device.DeviceMarks;
import dev.slurmloom.diagram.device.DevicePicture;
import dev.slurmloom.diagram.device.DeviceScene;
import dev.slurmloom.diagram.draw.ColourLegend;
import dev.slurmloom.diagram.draw.Minimap;
import dev.slurmloom.diagram.layout.Box;
import dev.slurmloom.diagram.layout.Point;
import dev.slurmloom.diagram.layout.Size;
import dev.slurmloom.diagram.paint.Painter;
import dev.slurmloom.diagram.paint.Palette;
import dev.slurmloom.diagram.paint.Pen;
import dev.slurmloom.diagram.pick.DiagramHit;
import dev.slurmloom.diagram.scene.DesignView;
import dev.slurmloom.diagram.scene.VisibleArea;
import dev.slurmloom.text.Words;
import dev.slurmloom.ui.canvas.DeviceDrawingUpdater.Drawing;
import dev.slurmloom.ui.gesture.WheelZoom;
import dev.slurmloom.ui.parts.PopupMenu;
import dev.slurmloom.ui.state.Actions;
import dev.slurmloom.ui.state.Selection;
import dev.slurmloom.ui.state.Session;
import dev.slurmloom.ui.state.ViewState;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import javafx.geometry.BoundingBox;
import javafx.scene.Node;
import org.jspecify.annotations.Nullable;

/** The Cabling or the Racks view on screen. */
public final class DeviceCanvas extends PictureView {
  /** Names can be read from this zoom. */
  private static final double LEGIBLE = 0.8;

  private final DesignView view;
  private final DeviceDrawingUpdater drawings;
  private final DeviceGestures gestures;
  private @Nullable Node invitation;
  private @Nullable DeviceHit hovered;
  private DeviceMarks marks = DeviceMarks.NONE;
  private DeviceDrag.Preview preview = DeviceDrag.Preview.NONE;

  DeviceCanvas(Session session, Actions actions, DesignView view, DeviceGestures gestures) {
    super(session, view);
    this.view = view;
    this.gestures = gestures;
    drawings = new DeviceDrawingUpdater(session, view, this::take);
    setId(view.word() + "-canvas");
    setAccessibleRoleDescription(view.word() + " diagram");
    setAccessibleHelp(
        "The arrow keys move the selection, and the menu key lists what can be done.");
    callout.setId(view.word() + "-callout");
    ViewState state = session.view();
    viewport().viewProperty().subscribe((_, _) -> hovered = null);
    WheelZoom.install(this, viewport());
    new DeviceMouse(this, session, gestures).install();
    new DeviceKeys(this, session).install();
    PopupMenu.install(
        this,
        () ->
            around(state.selection())
                .map(viewport().view()::toScreen)
                .filter(box -> viewport().view().screen().contains(box))
                .map(
                    box ->
                        localToScreen(
                            new BoundingBox(box.x(), box.y(), box.width(), box.height()))),
        () -> actions.menuItems(gestures.menu(state.selection()).toArray(String[]::new)));
  }

  public DevicePicture picture() {
    Drawing drawing = drawings.drawing();
    return drawing == null ? new BlankPicture("") : drawing.picture();
  }

  Optional<DeviceScene> scene() {
    return Optional.ofNullable(drawings.drawing()).map(Drawing::scene);
  }

  /** Runs once every edit so far has been drawn. */
  public void whenDrawn(Runnable then) {
    session.edits().whenSettled(() -> drawings.whenCurrent(then));
  }

  void reveal(Selection selection) {
    around(selection).ifPresent(box -> viewport().reveal(box, LEGIBLE));
  }

  void fit(Selection selection) {
    around(selection).ifPresent(viewport()::fit);
  }

  /** Lays the picture out afresh for the room that there is now. */
  void rearrange() {
    drawings.rearrange();
  }

  private Optional<Box> around(Selection selection) {
    Set<String> devices = new HashSet<>(session.asShown(selection).devices());
    Cluster cluster = session.snapshot().cluster();
    devices.addAll(cluster.nodes().names(selection.reach(session.fabric(), cluster)));
    selection
        .cables()
        .forEach(cable -> devices.addAll(List.of(cable.a().device(), cable.b().device())));
    return picture().around(devices);
  }

  Optional<Minimap> minimapAt(double x, double y) {
    return Minimap.of(picture(), viewport().view()).filter(map -> map.frame().contains(x, y));
  }

  DevicePointer pointerAt(double x, double y, boolean adding) {
    VisibleArea seen = viewport().view();
    Optional<DeviceHit> hit =
        !seen.screen().contains(x, y)
            ? legendAt(x, y)
            : minimapAt(x, y).isPresent() ? Optional.empty() : picture().hit(seen, marks, x, y);
    return new DevicePointer(new Point(x, y), seen.toWorld(x, y), hit.orElse(null), adding);
  }

  private Optional<DeviceHit> legendAt(double x, double y) {
    return scene()
        .flatMap(
            scene ->
                ColourLegend.under(scene, size())
                    .hit(x, y)
                    .map(DiagramHit.Category.class::cast)
                    .map(
                        entry ->
                            DeviceHit.of(
                                scene.content().nodes().names(entry.nodes()),
                                Box.EMPTY,
                                entry.label() + ": " + Words.count(entry.nodes().size(), "node"))));
  }

  /** Outlines something, and describes it if the pointer rests. */
  void hover(@Nullable DeviceHit hit, Point at) {
    boolean same = Objects.equals(hit, hovered);
    if (hit == null) {
      callout.dismiss();
    } else if (!same || !callout.isVisible()) {
      callout.showLater(hit::tooltip, at);
    }
    if (!same) {
      hovered = hit;
      repaint();
    }
  }

  void preview(DeviceDrag.Preview shown, Point at) {
    preview = shown;
    hovered = null;
    callout.show(shown.hint(), shown.refused(), at);
    repaint();
  }

  private Size aboveLegend() {
    return new Size(getWidth(), Math.max(1, getHeight() - ColourLegend.HEIGHT));
  }

  @Override
  void resized() {
    viewport().resize(aboveLegend());
    drawings.resize(aboveLegend());
  }

  @Override
  protected void layoutChildren() {
    if (invitation != null) {
      invitation.resizeRelocate(0, 0, getWidth(), getHeight());
    }
  }

  private void take(@Nullable Drawing before, Drawing drawn) {
    boolean another =
        before == null
            || (view == DesignView.CABLING
                && !before.scene().networkName().equals(drawn.scene().networkName()));
    hovered = null;
    callout.dismiss();
    viewport().follow(drawn.picture().bounds(), aboveLegend());
    if (another || viewport().isFitted()) {
      viewport().fitAll();
    }
    if (invitation != null) {
      getChildren().remove(invitation);
    }
    invitation = drawn.picture().bounds().area() == 0 ? gestures.invitation() : null;
    if (invitation != null) {
      getChildren().add(invitation);
    }
    setAccessibleText(drawn.picture().figures());
    updateMarks();
  }

  /** What is selected in the Topology view is shown here by its nodes. */
  @Override
  void updateMarks() {
    if (!isShown()) {
      return;
    }
    Selection selection = session.asShown(session.view().selection());
    Cluster cluster = session.snapshot().cluster();
    Set<String> lit = new HashSet<>(session.view().highlightProperty().get());
    lit.addAll(
        cluster
            .nodes()
            .names(
                selection
                    .minus(Selection.ofNodes(selection.nodes()))
                    .reach(session.fabric(), cluster)));
    marks = new DeviceMarks(selection.devicesAndNodes(), selection.cables(), lit);
    repaint();
  }

  @Override
  void paint(Painter painter, Palette palette) {
    VisibleArea seen = viewport().view();
    Drawing drawing = drawings.drawing();
    if (drawing == null || invitation != null) {
      return;
    }
    drawing.picture().paint(painter, seen, palette, marks);
    if (hovered != null && hovered.box().area() > 0) {
      Box box = seen.toScreen(hovered.box()).grown(0.5);
      painter.strokeRounded(
          box,
          box.area() < 20_000 ? Math.min(5, box.height() / 5) : 0,
          new Pen(palette.accent(), 1));
    }
    preview.sketch().paint(painter, seen, palette);
    Minimap.of(drawing.picture(), seen).ifPresent(minimap -> minimap.paint(painter, palette));
    painter.fill(
        0,
        Math.rint(seen.size().height()),
        getWidth(),
        ColourLegend.HEIGHT + 1,
        palette.background());
    ColourLegend.under(drawing.scene(), size()).paint(painter, palette);
  }
}
