package dev.slurmloom.ui.state;

import dev.slurmloom.analysis.islands.Fabric;
import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.diagram.scene.DesignView;
import dev.slurmloom.diagram.scene.IslandColours;
import dev.slurmloom.edit.Edit;
import dev.slurmloom.workspace.Snapshot;
import dev.slurmloom.workspace.save.OpenedDesign;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import javafx.beans.property.ReadOnlyObjectProperty;
import org.jspecify.annotations.Nullable;

/** The state that the panes of one window share. It is used on the UI thread alone. */
public final class Session {
  private final WindowEvents events = new WindowEvents();
  private final ViewState view = new ViewState();
  private final OpenDesign design = new OpenDesign(view);
  private final BackgroundTasks tasks;
  private final EditQueue edits;
  private final FilePickers pickers;
  private final Map<String, IslandColours> colours = new HashMap<>();
  private @Nullable Fabric coloured;

  /** Starts with nothing open, and a snapshot of the empty design. */
  public Session(FilePickers pickers, Executor uiThread) {
    this.pickers = pickers;
    tasks = new BackgroundTasks(uiThread, events.failures()::send);
    edits = new EditQueue(design, tasks);
    view.shownProperty().subscribe((_, _) -> view.select(asShown(view.selection())));
  }

  public OpenDesign design() {
    return design;
  }

  public EditQueue edits() {
    return edits;
  }

  public WindowEvents events() {
    return events;
  }

  public ViewState view() {
    return view;
  }

  public BackgroundTasks tasks() {
    return tasks;
  }

  public FilePickers pickers() {
    return pickers;
  }

  public ReadOnlyObjectProperty<Snapshot> snapshotProperty() {
    return design.snapshotProperty();
  }

  public Snapshot snapshot() {
    return snapshotProperty().get();
  }

  /** The fabric on the canvas. */
  public Fabric fabric() {
    return snapshot().analysis().fabric(view.topology());
  }

  /** Those of the fabric on the canvas, carried from each state of the design to the next. */
  public IslandColours islandColours() {
    Fabric fabric = fabric();
    String name = fabric.topology().name();
    if (!fabric.equals(coloured)) {
      coloured = fabric;
      colours.put(name, colours.getOrDefault(name, IslandColours.NONE).next(fabric));
    }
    return colours.getOrDefault(name, IslandColours.NONE);
  }

  /** The nodes selected, and those under or in whatever else is selected. */
  public NodeSet selectedReach() {
    return view.selection().reach(fabric(), snapshot().cluster());
  }

  /** A name may be both a unit's and a real switch's. It means the one that the canvas shows. */
  public Selection asShown(Selection selection) {
    Cluster cluster = snapshot().cluster();
    return view.shown() == DesignView.TOPOLOGY
        ? selection.asUnits(fabric().topology(), cluster)
        : selection.asRealSwitches(cluster);
  }

  /** Applies an edit as one undo step, or tells the user why not. */
  public void apply(Edit edit) {
    tasks.watch(edits.attempt(edit, null));
  }

  /** Likewise, and then goes on, as to select what was made. */
  public void apply(Edit edit, Consumer<Snapshot> then) {
    tasks.watch(edits.attempt(edit, null).thenAccept(then));
  }

  /** Shows a short sentence for a moment. */
  public void say(String message) {
    events.messages().send(message);
  }

  /** Replaces the open design without asking. The snapshot is of the document's design. */
  public void show(OpenedDesign document, Snapshot opened) {
    edits.abandon();
    view.reset();
    if (opened.cluster().cabling().isEmpty()) {
      view.shownProperty().set(DesignView.TOPOLOGY);
    }
    design.leaveFederationUnlessIn(document.folder());
    events.openings().send(document);
    view.topologyProperty().set(opened.cluster().topologies().standard().name());
    colours.clear();
    coloured = null;
    design.open(opened, document.folder());
    document.remarks().forEach(this::say);
  }

  /** Goes back to the start page without asking. */
  public void close() {
    edits.abandon();
    view.reset();
    design.close();
  }
}
