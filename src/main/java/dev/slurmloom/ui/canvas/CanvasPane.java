package dev.slurmloom.ui.canvas;

import dev.slurmloom.diagram.scene.DesignView;
import dev.slurmloom.diagram.scene.Diagram;
import dev.slurmloom.network.Network;
import dev.slurmloom.ui.gesture.CanvasGestures;
import dev.slurmloom.ui.gesture.GestureSurface;
import dev.slurmloom.ui.gesture.SelectionFraming;
import dev.slurmloom.ui.parts.Theme;
import dev.slurmloom.ui.state.Actions;
import dev.slurmloom.ui.state.MenuSection;
import dev.slurmloom.ui.state.Selection;
import dev.slurmloom.ui.state.Session;
import dev.slurmloom.ui.state.ViewState;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.scene.Node;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.StackPane;

/** The picture of the fabric, with its gestures. Making one registers its actions. */
public final class CanvasPane extends BorderPane {
  private final Session session;
  private final Actions actions;
  private final DiagramView surface;
  private final StackPane views = new StackPane();
  private final Map<DesignView, DeviceCanvas> deviceViews = new EnumMap<>(DesignView.class);

  public CanvasPane(Session session, Actions actions) {
    this.session = session;
    this.actions = actions;
    DrawingUpdater drawings = new DrawingUpdater(session);
    surface = new DiagramView(session, drawings);
    new CanvasActions(session, actions, surface, drawings, this::shownDevices).register();
    offer(DesignView.TOPOLOGY);
    CanvasGestures.install(surface, session, actions);
    session.view().reveals().listen(this::reveal);
    EmptyCanvas empty = new EmptyCanvas(session, actions);
    empty
        .visibleProperty()
        .bind(
            Bindings.createBooleanBinding(
                () -> isBlank(drawings.drawing().diagram()),
                drawings.drawingProperty(),
                session.snapshotProperty()));
    getStyleClass().add("canvas-pane");
    getStylesheets().add(Theme.sheet(CanvasPane.class, "canvas.css"));
    setTop(new OutageBar(session, drawings, actions.get("restore-all")));
    StackPane middle = new StackPane(surface, empty);
    middle.setMinSize(0, 0);
    middle.visibleProperty().bind(session.view().shownProperty().isEqualTo(DesignView.TOPOLOGY));
    views.getChildren().add(middle);
    views.setMinSize(0, 0);
    setCenter(views);
    setMinSize(0, 0);
  }

  /** During a slow layout, the empty picture is still that of a design with less in it. */
  private boolean isBlank(Diagram drawn) {
    return drawn.isEmpty()
        && drawn.content().nodes().size() == session.snapshot().cluster().nodes().size()
        && drawn.content().fabric().topology().units().size()
            == session.fabric().topology().units().size();
  }

  /** Gives the Cabling or the Racks view its canvas. */
  public DeviceCanvas add(DesignView view, DeviceGestures gestures) {
    DeviceCanvas canvas = new DeviceCanvas(session, actions, view, gestures);
    canvas.visibleProperty().bind(session.view().shownProperty().isEqualTo(view));
    deviceViews.put(view, canvas);
    views.getChildren().add(canvas);
    offer(view);
    return canvas;
  }

  /** Goes to the view and the network that have the real devices, if those are what is meant. */
  private void reveal(Selection selection) {
    ViewState state = session.view();
    boolean real = !selection.devices().isEmpty() || !selection.cables().isEmpty();
    if (real
        && selection.units().isEmpty()
        && state.shown() == DesignView.TOPOLOGY
        && deviceViews.containsKey(DesignView.CABLING)) {
      state.shownProperty().set(DesignView.CABLING);
    }
    List<String> networks =
        session.snapshot().cluster().cabling().networks().stream()
            .filter(
                network ->
                    selection.devices().stream().anyMatch(network::has)
                        || selection.cables().stream().anyMatch(network.graph()::containsEdge))
            .map(Network::name)
            .toList();
    if (!networks.isEmpty() && !networks.contains(state.network())) {
      state.networkProperty().set(networks.getFirst());
    }
    shownDevices()
        .ifPresentOrElse(
            canvas -> canvas.whenDrawn(() -> canvas.reveal(selection)),
            () -> surface.whenDrawn(() -> new SelectionFraming(surface).reveal(selection)));
  }

  private void offer(DesignView view) {
    ObjectProperty<DesignView> shown = session.view().shownProperty();
    actions
        .add(
            "view-" + view.word(),
            MenuSection.VIEW_PICTURE,
            "Show " + view.word(),
            () -> {
              shown.set(view);
              requestFocus();
            })
        .key(String.valueOf(view.ordinal() + 1))
        .checkedWhen(shown.isEqualTo(view));
  }

  private Optional<DeviceCanvas> shownDevices() {
    return Optional.ofNullable(deviceViews.get(session.view().shown()));
  }

  /** Gives the keyboard to the picture. */
  @Override
  public void requestFocus() {
    shownDevices().<Node>map(canvas -> canvas).orElse(surface).requestFocus();
  }

  /** What is drawn, and where. */
  public GestureSurface surface() {
    return surface;
  }
}
