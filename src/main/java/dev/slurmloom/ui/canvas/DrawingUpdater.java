package dev.slurmloom.ui.canvas;

import dev.slurmloom.analysis.cabling.NetworkFailure;
import dev.slurmloom.analysis.islands.Fabric;
import dev.slurmloom.analysis.outage.Outage;
import dev.slurmloom.design.Design;
import dev.slurmloom.diagram.draw.DiagramFooter;
import dev.slurmloom.diagram.layout.Layout;
import dev.slurmloom.diagram.layout.LayoutInput;
import dev.slurmloom.diagram.layout.Point;
import dev.slurmloom.diagram.layout.Size;
import dev.slurmloom.diagram.scene.ColourMode;
import dev.slurmloom.diagram.scene.CustomColours;
import dev.slurmloom.diagram.scene.Diagram;
import dev.slurmloom.diagram.scene.DiagramContent;
import dev.slurmloom.diagram.scene.IslandColours;
import dev.slurmloom.diagram.scene.VisibleArea;
import dev.slurmloom.ui.state.LatestTask;
import dev.slurmloom.ui.state.Selection;
import dev.slurmloom.ui.state.Session;
import dev.slurmloom.ui.state.ViewState;
import dev.slurmloom.workspace.Snapshot;
import dev.slurmloom.workspace.save.DesignFolder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import org.jspecify.annotations.Nullable;

/** Lays the picture out again, in the background, whenever the design or the view changes. */
final class DrawingUpdater {
  /** So many layouts are kept, so that undo and redo show the pictures that were seen. */
  private static final int REMEMBERED = 40;

  private final Session session;
  private final LatestTask latest;
  private final ReadOnlyObjectWrapper<CanvasDrawing> drawing;

  /** By topology, newest first. */
  private final Map<String, List<Layout>> layouts = new HashMap<>();

  private final KeptLayouts landmarks = new KeptLayouts();
  private final List<Runnable> waiting = new ArrayList<>();
  private Size screen = new Size(0, 0);
  private @Nullable Point expected;
  private boolean current = true;
  private boolean afresh;
  private boolean refitting;

  DrawingUpdater(Session session) {
    this.session = session;
    latest = new LatestTask(session.tasks(), "Laying out");
    Snapshot none = Snapshot.of(Design.EMPTY);
    DiagramContent empty = new DiagramContent(none.analysis(), none.report(), "");
    drawing =
        new ReadOnlyObjectWrapper<>(
            new CanvasDrawing(new Diagram(empty, Layout.EMPTY, ColourMode.ISLAND), null, true));
    ViewState view = session.view();
    session
        .events()
        .openings()
        .listen(
            document -> {
              layouts.clear();
              landmarks.opened(document.design());
            });
    session
        .design()
        .folderProperty()
        .subscribe(folder -> landmarks.saved(folder.map(DesignFolder::saved).orElse(null)));
    Stream.of(
            session.snapshotProperty(),
            view.topologyProperty(),
            view.colourModeProperty(),
            view.tintProperty(),
            view.downProperty(),
            view.failedProperty())
        .forEach(property -> property.subscribe((_, _) -> redraw()));
  }

  ReadOnlyObjectProperty<CanvasDrawing> drawingProperty() {
    return drawing.getReadOnlyProperty();
  }

  CanvasDrawing drawing() {
    return drawing.get();
  }

  /**
   * @param mayRearrange whether the user would rather see a better fit than the same picture
   */
  void resize(Size size, boolean mayRearrange) {
    screen = size;
    refitting = mayRearrange && history().size() == 1;
    if (refitting || !current || history().isEmpty()) {
      redraw();
    }
  }

  /** Whether the picture is that of the design as it was opened, or as it is on the disk. */
  boolean isAtLandmark() {
    return landmarks.isMarked(session.snapshot().design());
  }

  /** Lays the shown topology out afresh. */
  void rearrange() {
    layouts.put(
        session.view().topology(),
        history().stream().filter(layout -> !layout.input().pins().isEmpty()).toList());
    afresh = true;
    redraw();
  }

  void expectSwitchesAt(@Nullable Point world) {
    expected = world;
  }

  void whenCurrent(Runnable then) {
    if (current) {
      then.run();
    } else {
      waiting.add(then);
    }
  }

  private List<Layout> history() {
    return layouts.getOrDefault(session.view().topology(), List.of());
  }

  /** The layouts that the next one may be or grow from, best first. */
  private List<Layout> starts() {
    return landmarks.starts(session.snapshot().design(), session.view().topology(), history());
  }

  private void redraw() {
    current = false;
    if (screen.area() == 0) {
      return;
    }
    ViewState view = session.view();
    Request request =
        new Request(
            session.snapshot(),
            view.topology(),
            session.islandColours(),
            view.colourModeProperty().get(),
            view.tintProperty().get(),
            view.downProperty().get(),
            view.failedProperty().get(),
            screen,
            afresh ? List.of() : starts(),
            refitting && !afresh && !starts().isEmpty(),
            expected,
            drawing().diagram().content());
    latest.run(request::draw, this::show);
  }

  private void show(CanvasDrawing drawn) {
    Layout layout = drawn.diagram().layout();
    Stream<Layout> earlier =
        drawn.arranged() && refitting
            ? Stream.empty()
            : history().stream().filter(other -> !other.equals(layout));
    layouts.put(
        session.view().topology(),
        Stream.concat(Stream.of(layout), earlier).limit(REMEMBERED).toList());
    landmarks.drawn(session.snapshot().design(), session.view().topology(), layout);
    expected = null;
    afresh = false;
    refitting = false;
    current = true;
    drawing.set(drawn);
    List<Runnable> due = List.copyOf(waiting);
    waiting.clear();
    due.forEach(Runnable::run);
  }

  /** An immutable copy of all that the background thread needs. */
  private record Request(
      Snapshot snapshot,
      String topology,
      IslandColours colours,
      ColourMode mode,
      Optional<CustomColours> tint,
      Set<String> down,
      Selection failed,
      Size screen,
      List<Layout> history,
      boolean refitting,
      @Nullable Point expected,
      DiagramContent former) {
    CanvasDrawing draw() {
      Fabric fabric = snapshot.analysis().fabric(topology);
      DiagramContent content =
          former.fabric().equals(fabric)
                  && former.analysis().now().equals(snapshot.analysis().now())
              ? former
              : new DiagramContent(snapshot.analysis(), snapshot.report(), topology, colours);
      LayoutInput outline = content.layoutInput(snapshot.design().notes());
      Size room = VisibleArea.room(DiagramFooter.above(content, screen));
      Optional<Layout> kept =
          refitting && outline.equals(history.getFirst().input())
              ? Optional.empty()
              : kept(outline, room);
      Layout layout = kept.orElseGet(() -> content.layout(snapshot.design().notes(), room));
      Outage outage =
          down.isEmpty() && failed.isEmpty()
              ? null
              : new Outage(
                  snapshot.analysis(),
                  fabric,
                  down,
                  NetworkFailure.onEach(
                      snapshot.cluster().cabling(), failed.devicesAndNodes(), failed.cables()));
      Diagram diagram =
          tint.isPresent()
              ? new Diagram(content, layout, tint.get())
              : new Diagram(content, layout, mode);
      return new CanvasDrawing(diagram, outage, kept.isEmpty());
    }

    private Optional<Layout> kept(LayoutInput outline, Size room) {
      return history.stream()
          .filter(layout -> layout.input().equals(outline))
          .findFirst()
          .or(() -> history.stream().findFirst().map(last -> last.next(outline, room, expected)));
    }
  }
}
