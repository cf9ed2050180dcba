package dev.slurmloom.ui.canvas;

import dev.slurmloom.diagram.device.DevicePicture;
import dev.slurmloom.diagram.device.DeviceScene;
import dev.slurmloom.diagram.draw.DevicePictures;
import dev.slurmloom.diagram.layout.Size;
import dev.slurmloom.diagram.scene.ColourMode;
import dev.slurmloom.diagram.scene.CustomColours;
import dev.slurmloom.diagram.scene.DesignView;
import dev.slurmloom.diagram.scene.DiagramContent;
import dev.slurmloom.diagram.scene.IslandColours;
import dev.slurmloom.diagram.scene.NodeColouring;
import dev.slurmloom.diagram.scene.VisibleArea;
import dev.slurmloom.network.CableDifference;
import dev.slurmloom.network.LastDump;
import dev.slurmloom.ui.state.LatestTask;
import dev.slurmloom.ui.state.Selection;
import dev.slurmloom.ui.state.Session;
import dev.slurmloom.ui.state.ViewState;
import dev.slurmloom.workspace.Snapshot;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Lays the Cabling or the Racks view out again, in the background, whenever the design or the view
 * changes. A view that is hidden waits until it is shown.
 */
final class DeviceDrawingUpdater {
  record Drawing(DeviceScene scene, DevicePicture picture) {}

  private final Session session;
  private final DesignView view;
  private final BiConsumer<@Nullable Drawing, Drawing> onDrawn;
  private final LatestTask latest;
  private final List<Runnable> waiting = new ArrayList<>();
  private @Nullable Drawing drawing;
  private Size screen = new Size(0, 0);

  /** What the picture is laid out for. A pane that opens beside it does not rearrange it. */
  private Size room = new Size(0, 0);

  private boolean current;

  /**
   * @param onDrawn gets the drawing before, which is null for a fresh layout, and the new one
   */
  DeviceDrawingUpdater(
      Session session, DesignView view, BiConsumer<@Nullable Drawing, Drawing> onDrawn) {
    this.session = session;
    this.view = view;
    this.onDrawn = onDrawn;
    latest = new LatestTask(session.tasks(), "Laying out");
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
  }

  /** Null until the open design has been laid out. */
  @Nullable Drawing drawing() {
    return drawing;
  }

  void resize(Size size) {
    screen = size;
    if (!current) {
      redraw();
    }
  }

  /** Lays the picture out afresh for the room that there is now. */
  void rearrange() {
    drawing = null;
    redraw();
  }

  void whenCurrent(Runnable then) {
    if (current) {
      then.run();
    } else {
      waiting.add(then);
    }
  }

  private void redraw() {
    current = false;
    ViewState state = session.view();
    if (state.shown() != view || screen.area() == 0) {
      return;
    }
    if (drawing == null) {
      room = VisibleArea.room(screen);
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
        this::show);
  }

  private void show(Drawing drawn) {
    Drawing before = drawing;
    drawing = drawn;
    current = true;
    onDrawn.accept(before, drawn);
    List<Runnable> due = List.copyOf(waiting);
    waiting.clear();
    due.forEach(Runnable::run);
  }
}
