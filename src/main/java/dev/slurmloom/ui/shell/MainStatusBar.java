package dev.slurmloom.ui.shell;

import dev.slurmloom.cluster.topology.Topology;
import dev.slurmloom.text.Words;
import dev.slurmloom.ui.parts.Buttons;
import dev.slurmloom.ui.parts.Labels;
import dev.slurmloom.ui.state.BackgroundTasks;
import dev.slurmloom.ui.state.Session;
import dev.slurmloom.workspace.Snapshot;
import javafx.animation.PauseTransition;
import javafx.collections.ObservableList;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.HBox;
import javafx.util.Duration;
import org.controlsfx.control.StatusBar;

/** Where the design is, how large it is, and any work that takes more than half a second. */
final class MainStatusBar extends StatusBar {
  private final Session session;
  private final Label size = Labels.muted("");

  MainStatusBar(Session session, Node state) {
    this.session = session;
    getRightItems().addAll(progress(session.tasks()), state, size);
    session.snapshotProperty().subscribe(_ -> update());
    session.design().folderProperty().subscribe(this::update);
    session.design().editedProperty().subscribe(this::update);
    session.view().topologyProperty().subscribe(this::update);
  }

  private void update() {
    boolean open = session.design().openProperty().get();
    String place =
        session
            .design()
            .folder()
            .map(
                folder ->
                    StartPage.abbreviated(folder.path())
                        + (session.design().editedProperty().get() ? " · edited" : ""))
            .orElse("Not saved yet");
    Snapshot snapshot = session.snapshot();
    Topology topology = session.fabric().topology();
    setText(open ? place : "");
    size.setText(
        !open
            ? ""
            : String.join(
                " · ",
                Words.count(snapshot.analysis().nodeCount(), "node"),
                Words.count(topology.units().size(), topology.unitKind().unitNoun())
                    + (snapshot.cluster().cabling().cables().isEmpty() ? "" : " in the topology"),
                Words.count(snapshot.cluster().partitions().size(), "partition")));
  }

  private static HBox progress(BackgroundTasks tasks) {
    ObservableList<BackgroundTasks.Running> running = tasks.running();
    Label label = Labels.muted("");
    ProgressBar bar = new ProgressBar(0);
    Hyperlink cancel = Buttons.link("Cancel", tasks::cancelAll);
    cancel.setId("cancel-work");

    HBox box = new HBox(label, bar, cancel);
    box.getStyleClass().add("work");
    box.setVisible(false);
    box.managedProperty().bind(box.visibleProperty());
    // An endless bar animates even while it is hidden.
    bar.progressProperty()
        .bind(box.visibleProperty().map(shown -> shown ? ProgressBar.INDETERMINATE_PROGRESS : 0));
    PauseTransition patience = new PauseTransition(Duration.millis(500));
    patience.setOnFinished(_ -> box.setVisible(true));
    running.subscribe(
        () -> {
          if (running.isEmpty()) {
            patience.stop();
            box.setVisible(false);
          } else {
            label.setText(running.getFirst().label() + "…");
            patience.play();
          }
        });
    return box;
  }
}
