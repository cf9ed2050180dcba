package dev.slurmloom.ui.canvas;

import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.cluster.topology.TopologyUnit;
import dev.slurmloom.design.Design;
import dev.slurmloom.design.notes.TopologyNotes;
import dev.slurmloom.diagram.draw.DiagramPage;
import dev.slurmloom.diagram.pick.DiagramOverlay;
import dev.slurmloom.diagram.scene.DesignView;
import dev.slurmloom.disk.Disk;
import dev.slurmloom.edit.Edit;
import dev.slurmloom.hostlist.Hostlist;
import dev.slurmloom.report.PictureFile;
import dev.slurmloom.report.PictureFormat;
import dev.slurmloom.ui.gesture.SelectionFraming;
import dev.slurmloom.ui.gesture.Viewport;
import dev.slurmloom.ui.parts.OutputFile;
import dev.slurmloom.ui.state.Actions;
import dev.slurmloom.ui.state.MenuSection;
import dev.slurmloom.ui.state.Selection;
import dev.slurmloom.ui.state.Session;
import dev.slurmloom.ui.state.ViewState;
import dev.slurmloom.workspace.Snapshot;
import dev.slurmloom.workspace.compare.DesignComparison;
import dev.slurmloom.workspace.save.DesignFolder;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;
import org.kordamp.ikonli.feather.Feather;

/** The commands that move the view, arrange the picture and save a picture. */
record CanvasActions(
    Session session,
    Actions actions,
    DiagramView surface,
    DrawingUpdater drawings,
    Supplier<Optional<DeviceCanvas>> devices) {
  private static final double STEP = 1.3;

  void register() {
    viewing();
    selecting();
    new FailureActions(session, actions).register();
    for (PictureFormat format : PictureFormat.values()) {
      actions
          .add(
              "save-" + format.name().toLowerCase(Locale.ROOT),
              MenuSection.FILE_EXPORT,
              "Save " + format.label() + "…",
              () -> save(format))
          .hint(
              format == PictureFormat.HTML
                  ? "One file with the picture, the partitions and the findings."
                  : "The whole fabric as it is arranged and coloured now.");
    }
  }

  private Viewport viewport() {
    return devices.get().map(DeviceCanvas::viewport).orElse(surface.viewport());
  }

  private void viewing() {
    ViewState state = session.view();
    actions
        .add("zoom-in", MenuSection.VIEW_ZOOM, "Zoom in", () -> viewport().zoomBy(STEP))
        .key("Shortcut+Equals")
        .key("Shortcut+Plus")
        .key("Shortcut+Add")
        .key("Shortcut+Shift+Equals")
        .icon(Feather.ZOOM_IN);
    actions
        .add("zoom-out", MenuSection.VIEW_ZOOM, "Zoom out", () -> viewport().zoomBy(1 / STEP))
        .key("Shortcut+Minus")
        .key("Shortcut+Subtract")
        .icon(Feather.ZOOM_OUT);
    actions
        .add(
            "actual-size",
            MenuSection.VIEW_ZOOM,
            "Actual size",
            () -> viewport().zoomBy(1 / viewport().view().zoom()))
        .key("Shortcut+0");
    actions
        .add("fit-all", MenuSection.VIEW_ZOOM, "Fit all", () -> viewport().fitAll())
        .key("Shift+1")
        .icon(Feather.MAXIMIZE)
        .hint("Shows the whole fabric.");
    actions
        .add(
            "fit-selection",
            MenuSection.VIEW_ZOOM,
            "Fit selection",
            () ->
                devices
                    .get()
                    .ifPresentOrElse(
                        canvas -> canvas.fit(state.selection()),
                        () -> new SelectionFraming(surface).fit(state.selection())))
        .key("Shift+2")
        .enabledWhen(state.selectionProperty().map(selection -> !selection.isEmpty()));
    actions
        .add(
            "arrange",
            MenuSection.VIEW_LAYOUT,
            "Arrange",
            () -> devices.get().ifPresentOrElse(DeviceCanvas::rearrange, this::arrange))
        .key("Shortcut+L")
        .icon(Feather.GRID)
        .hint("Lays the fabric out afresh for this window, and forgets where shapes were dragged.");
  }

  private void selecting() {
    ViewState state = session.view();
    actions
        .add(
            "select-all",
            MenuSection.EDIT_FIND,
            "Select all",
            () -> devices.get().ifPresentOrElse(this::selectAll, this::selectAll))
        .key("Shortcut+A");
    actions
        .add(
            "select-nodes",
            MenuSection.EDIT_FIND,
            "Select their nodes",
            () -> select(session.selectedReach()))
        .hint("Selects the nodes under or in what is selected.")
        .enabledWhen(
            state
                .selectionProperty()
                .map(
                    selection ->
                        !selection.units().isEmpty()
                            || !selection.islands().isEmpty()
                            || !selection.partitions().isEmpty()));
    actions
        .add(
            "select-left-out",
            MenuSection.EDIT_FIND,
            "Select left-out nodes",
            () -> select(session.fabric().unplaced()))
        .hint("Selects the nodes in the tray, which the topology does not hold.")
        .enabledWhen(
            drawings
                .drawingProperty()
                .map(drawing -> !drawing.diagram().content().fabric().unplaced().isEmpty()));
  }

  /** Every unit, or every node where there are no units. */
  private void selectAll() {
    List<String> units =
        session.fabric().topology().units().stream().map(TopologyUnit::name).toList();
    if (units.isEmpty()) {
      select(session.snapshot().cluster().nodes().all());
    } else {
      session.view().select(Selection.ofUnits(units));
    }
  }

  private void selectAll(DeviceCanvas canvas) {
    session
        .view()
        .select(
            Selection.ofDevices(
                Hostlist.sort(canvas.picture().places().keySet()), session.snapshot().cluster()));
  }

  private void select(NodeSet nodes) {
    session.view().select(Selection.ofNodes(session.snapshot().cluster().nodes().names(nodes)));
  }

  private void arrange() {
    String topology = session.view().topology();
    session.apply(
        Edit.ofNotes(
            "Arrange", notes -> notes.withTopology(topology, TopologyNotes::withoutPositions)),
        _ -> drawings.rearrange());
  }

  private void save(PictureFormat format) {
    String cluster = session.snapshot().cluster().name();
    OutputFile.choose(
            session,
            "Save " + format.label(),
            (cluster.isEmpty() ? "fabric" : cluster) + format.extension())
        .ifPresent(file -> whenDrawn(() -> write(file, PictureFormat.of(file).orElse(format))));
  }

  private void whenDrawn(Runnable then) {
    surface.whenDrawn(() -> devices.get().ifPresentOrElse(canvas -> canvas.whenDrawn(then), then));
  }

  private void write(Path file, PictureFormat format) {
    DiagramPage topology =
        new DiagramPage(
            surface.diagram(),
            surface.palette(),
            DiagramOverlay.NONE.with(drawings.drawing().outage()));
    DesignView view = session.view().shown();
    Selection failed = session.view().failedProperty().get();
    DiagramPage picture =
        topology.with(
            devices
                .get()
                .flatMap(DeviceCanvas::scene)
                .orElseGet(
                    () -> topology.devices().withDown(failed.devicesAndNodes(), failed.cables())));
    Snapshot edited = session.snapshot();
    Optional<Design> saved =
        session
            .design()
            .folder()
            .filter(folder -> format == PictureFormat.HTML && !folder.holds(edited.design()))
            .map(DesignFolder::saved);
    session
        .tasks()
        .run(
            "Drawing " + file.getFileName(),
            () -> {
              PictureFile drawn =
                  saved.isPresent()
                      ? PictureFile.report(picture, DesignComparison.since(saved.get(), edited))
                      : PictureFile.of(view, picture, format);
              Disk.write(file, drawn.bytes());
              return drawn.warning().map(warning -> warning + " ").orElse("") + "Saved " + file;
            },
            session::say);
  }
}
