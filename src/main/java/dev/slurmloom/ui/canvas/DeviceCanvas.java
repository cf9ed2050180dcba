package dev.slurmloom.ui.canvas;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.diagram.device.BlankPicture;
import dev.slurmloom.diagram.device.DeviceHit;
import dev.slurmloom.diagram.device.DeviceMarks;
import dev.slurmloom.diagram.device.DevicePicture;
import dev.slurmloom.diagram.device.DeviceScene;
import dev.slurmloom.diagram.draw.ColourLegend;
import dev.slurmloom.diagram.draw.DevicePictures;
import dev.slurmloom.diagram.draw.Minimap;
import dev.slurmloom.diagram.layout.Box;
import dev.slurmloom.diagram.layout.Point;
import dev.slurmloom.diagram.layout.Size;
import dev.slurmloom.diagram.paint.Painter;
import dev.slurmloom.diagram.paint.Palette;
import dev.slurmloom.diagram.paint.Pen;
import dev.slurmloom.diagram.pick.DiagramHit;
import dev.slurmloom.diagram.scene.ColourMode;
import dev.slurmloom.diagram.scene.CustomColours;
import dev.slurmloom.diagram.scene.DesignView;
import dev.slurmloom.diagram.scene.DiagramContent;
import dev.slurmloom.diagram.scene.IslandColours;
import dev.slurmloom.diagram.scene.NodeColouring;
import dev.slurmloom.diagram.scene.VisibleArea;
import dev.slurmloom.network.CableDifference;
import dev.slurmloom.network.LastDump;
import dev.slurmloom.text.Words;
import dev.slurmloom.ui.gesture.WheelZoom;
import dev.slurmloom.ui.parts.PopupMenu;
import dev.slurmloom.ui.state.Actions;
import dev.slurmloom.ui.state.LatestTask;
import dev.slurmloom.ui.state.Selection;
import dev.slurmloom.ui.state.Session;
import dev.slurmloom.ui.state.ViewState;
import dev.slurmloom.workspace.Snapshot;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javafx.geometry.BoundingBox;
import javafx.scene.Node;
import org.jspecify.annotations.Nullable;

/**
 * The Cabling or the Racks view on screen. It is laid out in the background, and only while shown.
 */
public final class DeviceCanvas extends PictureView {
  /** Names can be read from this zoom. */
  private static final double LEGIBLE = 0.8;

  record Drawing(DeviceScene scene, DevicePicture picture) {}

  private final DesignView view;
  private final LatestTask latest;
  private final DeviceGestures gestures;
  private final List<Runnable> waiting = new ArrayList<>();
  private @Nullable Node invitation;
  private @Nullable Drawing drawing;
  private @Nullable DeviceHit hovered;
  private DeviceMarks marks = DeviceMarks.NONE;
  private DeviceDrag.Preview preview = DeviceDrag.Preview.NONE;

  /** What the picture is laid out for. A pane that opens beside it does not rearrange it. */
  private Size room = new Size(0, 0);

  private boolean current;

  DeviceCanvas(Session session, Actions actions, DesignView view, DeviceGestures gestures) {
    super(session, view);
    this.view = view;
    this.gestures = gestures;
    latest = new LatestTask(session.tasks(), "Laying out");
    setId(view.word() + "-canvas");
    setAccessibleRoleDescription(view.word() + " diagram");
    setAccessibleHelp(
        "The arrow keys move the selection, and the menu key lists what can be done.");
    callout.setId(view.word() + "-callout");
    ViewState state = session.view();
    Stream.of(
            session.snapshotProperty(),
            state.shownProperty(),
            state.networkProperty(),
            state.topologyProperty(),
            state.colourModeProperty(),
            state.tintProperty(),
            state.failedProperty(),
            state.lastDumpProperty())
        .forEach(property -> property.subscribe((_, _) -> redraw()));
    session.events().openings().listen(_ -> drawing = null);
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
    return drawing == null ? new BlankPicture("") : drawing.picture();
  }

  Optional<DeviceScene> scene() {
    return Optional.ofNullable(drawing).map(Drawing::scene);
  }

  /** Runs once every edit so far has been drawn. */
  public void whenDrawn(Runnable then) {
    session
        .edits()
        .whenSettled(
            () -> {
              if (current) {
                then.run();
              } else {
                waiting.add(then);
              }
            });
  }

  void reveal(Selection selection) {
    around(selection).ifPresent(box -> viewport().reveal(box, LEGIBLE));
  }

  void fit(Selection selection) {
    around(selection).ifPresent(viewport()::fit);
  }

  /** Lays the picture out afresh for the room that there is now. */
  void rearrange() {
    drawing = null;
    redraw();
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
    if (!current) {
      redraw();
    }
  }

  @Override
  protected void layoutChildren() {
    if (invitation != null) {
      invitation.resizeRelocate(0, 0, getWidth(), getHeight());
    }
  }

  private void redraw() {
    current = false;
    ViewState state = session.view();
    if (!isShown() || size().area() == 0) {
      return;
    }
    if (drawing == null) {
      room = VisibleArea.room(aboveLegend());
    }
    Size wanted = room;
    Snapshot snapshot = session.snapshot();
    String topology = state.topology();
    IslandColours colours = session.islandColours();
    String network = state.network();
    ColourMode mode = state.colourModeProperty().get();
    Optional<CustomColours> tint = state.tintProperty().get();
    Selection failed = state.failedProperty().get();
    List<CableDifference> differences =
        state.lastDumpProperty().get().map(LastDump::differences).orElse(List.of());
    latest.run(
        () -> {
          DiagramContent content =
              new DiagramContent(snapshot.analysis(), snapshot.report(), topology, colours);
          NodeColouring colouring =
              tint.map(own -> NodeColouring.of(own, content))
                  .orElseGet(() -> NodeColouring.of(mode, content));
          DeviceScene scene =
              new DeviceScene(
                  content,
                  colouring,
                  network,
                  failed.devicesAndNodes(),
                  failed.cables(),
                  differences);
          return new Drawing(scene, DevicePictures.of(view, scene, wanted));
        },
        this::take);
  }

  private void take(Drawing drawn) {
    boolean another =
        drawing == null
            || (view == DesignView.CABLING
                && !drawing.scene().networkName().equals(drawn.scene().networkName()));
    drawing = drawn;
    current = true;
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
    remark();
    List<Runnable> due = List.copyOf(waiting);
    waiting.clear();
    due.forEach(Runnable::run);
  }

  /** What is selected in the Topology view is shown here by its nodes. */
  @Override
  void remark() {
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
