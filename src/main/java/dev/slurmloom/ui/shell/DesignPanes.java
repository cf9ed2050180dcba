package dev.slurmloom.ui.shell;

import dev.slurmloom.diagram.scene.DesignView;
import dev.slurmloom.ui.cables.CablesPane;
import dev.slurmloom.ui.cabling.CablingGestures;
import dev.slurmloom.ui.canvas.CanvasPane;
import dev.slurmloom.ui.changes.ChangesPane;
import dev.slurmloom.ui.export.ExportActions;
import dev.slurmloom.ui.generate.GenerateDialog;
import dev.slurmloom.ui.hosts.HostsPane;
import dev.slurmloom.ui.importing.ImportActions;
import dev.slurmloom.ui.insert.InsertActions;
import dev.slurmloom.ui.inspector.InspectorPane;
import dev.slurmloom.ui.nodes.NodesPane;
import dev.slurmloom.ui.nodes.StateFeed;
import dev.slurmloom.ui.outline.OutlinePane;
import dev.slurmloom.ui.partitions.PartitionsPane;
import dev.slurmloom.ui.problems.ProblemsPane;
import dev.slurmloom.ui.racks.RackActions;
import dev.slurmloom.ui.source.SourcePane;
import dev.slurmloom.ui.state.Actions;
import dev.slurmloom.ui.state.MenuSection;
import dev.slurmloom.ui.state.Session;
import dev.slurmloom.ui.tryjob.TryPane;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.VBox;

/** The panes of an open design, each in its place. */
final class DesignPanes extends BorderPane {
  private final CanvasPane canvas;
  private final SourcePane source;

  DesignPanes(
      Session session,
      Actions actions,
      WindowPreferences preferences,
      DesignBanners banners,
      StateFeed state) {
    ExportActions exports = new ExportActions(session, actions);
    canvas = new CanvasPane(session, actions);
    canvas.add(DesignView.CABLING, new CablingGestures(session, actions));
    BottomPanes dock = new BottomPanes(session, actions);
    BorderPane middle = new BorderPane(canvas);
    middle.setMinSize(0, 0);
    middle.setTop(new VBox(new HeadlineBar(session), banners));
    middle.setBottom(dock.inDrawer(preferences));
    setCenter(middle);
    setMinSize(0, 0);

    InsertActions.register(session, actions);
    RackActions.install(session, actions, canvas);
    ImportActions.register(session, actions);
    GenerateDialog.register(session, actions);

    setLeft(
        new EdgeDrawer(
            EdgeDrawer.Kind.OUTLINE, new OutlinePane(session, actions), actions, preferences));
    EdgeDrawer inspector =
        new EdgeDrawer(
            EdgeDrawer.Kind.INSPECTOR, new InspectorPane(session, actions), actions, preferences);
    setRight(inspector);
    session.view().inspectorRequests().listen(_ -> inspector.setVisible(true));
    actions
        .add(
            "go-to-inspector",
            MenuSection.EDIT_FIND,
            "Go to the inspector, or back",
            () -> {
              if (inspector.isFocusWithin()) {
                focusCanvas();
              } else {
                session.view().inspectorRequests().send(_ -> true);
              }
            })
        .key("F6");

    ProblemsPane problems = new ProblemsPane(session, actions);
    dock.add(ProblemsPane.TITLE, problems, problems.count());
    dock.add(PartitionsPane.TITLE, new PartitionsPane(session, actions));
    dock.add(TryPane.TITLE, new TryPane(session, actions));
    source = new SourcePane(session, actions);
    dock.add(SourcePane.TITLE, source);
    dock.add(HostsPane.TITLE, new HostsPane(session, actions, exports));
    dock.add(ChangesPane.TITLE, new ChangesPane(session, actions));
    dock.add(CablesPane.TITLE, new CablesPane(session, actions));
    dock.add(NodesPane.TITLE, new NodesPane(session, actions, state));
  }

  void focusCanvas() {
    canvas.requestFocus();
  }

  boolean isInSource() {
    return source.isFocusWithin();
  }
}
