package dev.slurmloom.ui.shell;

import static dev.slurmloom.disk.Folders.contents;
import static dev.slurmloom.disk.Folders.fill;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.slurmloom.design.Design;
import dev.slurmloom.disk.Disk;
import dev.slurmloom.disk.Folders;
import dev.slurmloom.disk.Interruptions;
import dev.slurmloom.disk.WriteTransaction;
import dev.slurmloom.edit.splice.TextEdits;
import dev.slurmloom.edit.topology.TopologyEdits;
import dev.slurmloom.workspace.Snapshot;
import dev.slurmloom.workspace.open.DesignOpener;
import dev.slurmloom.workspace.save.OpenedDesign;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeoutException;
import java.util.stream.Stream;
import javafx.scene.control.Hyperlink;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class NeverLoseWorkTest extends WindowFixture {
  private static final String THEIRS =
      "SwitchName=theirs Nodes=cn[001-166],gpu[01-16],old[01-40]\n";

  @Test
  void aNewDesignAsksForAFolderWhenItIsSaved() {
    keys(KeyCode.SHORTCUT, KeyCode.N);
    fillIn("#cluster-name", "two words");
    keys(KeyCode.ENTER);
    assertThat(session.design().openProperty().get()).isFalse();
    fillIn("#cluster-name", "demo");
    keys(KeyCode.ENTER);

    targetWindow(stage);
    keys(KeyCode.SHORTCUT, KeyCode.S);
    fillIn("#folder", root.resolve("demo").toString());
    keys(KeyCode.ENTER);

    assertThat(contents(root.resolve("demo")).get("slurm.conf")).startsWith("ClusterName=demo\n");
    assertThat(session.design().editedProperty().get()).isFalse();
  }

  @Test
  void closingWithUnsavedEditsAsks() {
    Path campus = editedCampus();

    keys(KeyCode.SHORTCUT, KeyCode.W);
    click("Cancel");
    assertThat(session.design().editedProperty().get()).isTrue();

    run("close");
    click("Save");
    assertThat(session.design().openProperty().get()).isFalse();
    assertThat(contents(campus).get("topology.conf")).contains("SwitchName=eth ");
  }

  @Test
  void discardingLeavesTheFilesAlone() {
    Path campus = editedCampus();

    run("close");
    click("Discard");

    assertThat(session.design().openProperty().get()).isFalse();
    assertThat(contents(campus)).isEqualTo(contents(Path.of("samples/campus")));
  }

  @Test
  void savingFilesThatWouldStopSlurmAsksFirst() {
    Path campus = openCopyOf("campus");
    String broken = "SwitchName=top Switches=missing\n";
    interact(() -> session.apply(TextEdits.replace("topology.conf", broken)));

    keys(KeyCode.SHORTCUT, KeyCode.S);
    assertThat(shown()).contains("would stop slurmctld 24.11");
    assertThat(contents(campus)).doesNotContainValue(broken);

    click("Save anyway");
    assertThat(contents(campus)).containsEntry("topology.conf", broken);
  }

  @Test
  void someoneElsesChangeReloadsWhenNothingIsEdited() throws TimeoutException {
    fill(openCopyOf("campus"), "topology.conf", THEIRS);

    await(() -> text("topology.conf").equals(THEIRS));

    assertThat(shown()).contains("1 island");
    assertThat(session.design().editedProperty().get()).isFalse();
  }

  @Test
  void someoneElsesChangeIsNeverOverwrittenSilently() throws TimeoutException {
    Path campus = fill(editedCampus(), "topology.conf", THEIRS);
    await(() -> shown().contains("since you began editing"));

    keys(KeyCode.SHORTCUT, KeyCode.S);
    assertThat(shown()).contains("Someone else has changed topology.conf");
    assertThat(contents(campus)).containsEntry("topology.conf", THEIRS);

    click("Overwrite");
    assertThat(contents(campus).get("topology.conf")).contains("SwitchName=eth ");
  }

  @Test
  void aReloadCanBeUndone() {
    fill(editedCampus(), "topology.conf", THEIRS);

    keys(KeyCode.F5);
    assertThat(text("topology.conf")).isEqualTo(THEIRS);
    keys(KeyCode.SHORTCUT, KeyCode.Z);
    assertThat(text("topology.conf")).contains("SwitchName=eth ");
  }

  @Test
  void afterACrashTheUnsavedDesignIsOfferedBack() throws Exception {
    editedCampus();
    Design edited = snapshot().design();
    Path unsaved = root.resolve("state/unsaved");
    await(() -> crashCopy(unsaved).contains("SwitchName=eth "));
    fill(unsaved, ProcessHandle.current().pid() + "-1.json", crashCopy(unsaved));
    interact(session::close);

    interact(((MainWindow) stage.getScene().getRoot())::startEmpty);
    settle();
    // The canvas has a hidden button of the same name.
    clickOn(lookup(".dialog-pane").lookup("Restore").queryButton());

    assertThat(snapshot().design()).isEqualTo(edited);
    assertThat(session.design().editedProperty().get()).isTrue();
  }

  @ParameterizedTest
  @EnumSource(names = {"ENTER", "SPACE", "ESCAPE"})
  void aHastyKeyNeverSavesFilesThatWouldStopSlurm(KeyCode key) {
    Path campus = openCopyOf("campus");
    interact(() -> session.apply(TextEdits.replace("topology.conf", "SwitchName=a Switches=b\n")));
    run("save");
    assertThat(shown()).contains("would stop slurmctld");

    keys(key);

    assertThat(shown()).doesNotContain("Save anyway");
    assertThat(contents(campus)).isEqualTo(contents(Path.of("samples/campus")));
  }

  @Test
  void cancelDuringASaveWritesNothing() throws Exception {
    Path campus = editedCampus();

    try (AutoCloseable _ = Interruptions.hold(campus)) {
      interact(() -> actions.get("close").run());
      clickOn("Save");
      await(
          () ->
              !waitingWriters().isEmpty()
                  && onUi(() -> lookup("#cancel-work").query().getParent().isVisible()));
      targetWindow(stage);
      clickOn("#cancel-work");
    }
    await(() -> writers().isEmpty());

    assertThat(contents(campus)).isEqualTo(contents(Path.of("samples/campus")));
    assertThat(session.design().editedProperty().get()).isTrue();
  }

  @Test
  void cancelDuringSaveAsWritesNothing() throws Exception {
    editedCampus();
    Path copy = root.resolve("copy");
    run("save-as");
    fillIn("#folder", copy.toString());

    try (AutoCloseable _ = Interruptions.hold(copy)) {
      push(KeyCode.ENTER);
      await(() -> !waitingWriters().isEmpty());
      push(KeyCode.ESCAPE);
    }
    await(() -> writers().isEmpty());

    assertThat(contents(copy)).isEmpty();
    assertThat(session.design().editedProperty().get()).isTrue();
  }

  @Test
  void cancelAlsoStopsASaveThatWaitsItsTurn() {
    Path campus = editedCampus();

    interact(
        () -> {
          session.apply(TextEdits.replace("topology.conf", THEIRS));
          actions.get("save").run();
          lookup("#cancel-work").queryAs(Hyperlink.class).fire();
        });
    settle();

    assertThat(contents(campus)).isEqualTo(contents(Path.of("samples/campus")));
  }

  @Test
  void nothingThatIsQueuedLandsOnTheNextDesign() {
    Path campus = editedCampus();
    OpenedDesign next = DesignOpener.open(List.of(Folders.copyOfSample("nvlink-blocks", root)));
    Snapshot opened = Snapshot.of(next.design());

    interact(
        () -> {
          session.apply(TextEdits.replace("slurm.conf", "ClusterName=first\n"));
          session.apply(TextEdits.replace("slurm.conf", "ClusterName=second\n"));
          actions.get("save").run();
          actions.get("reload").run();
          session.show(next, opened);
        });

    assertThat(snapshot().design()).isEqualTo(next.design());
    assertThat(session.design().folder()).contains(next.folder());
    assertThat(contents(campus)).isEqualTo(contents(Path.of("samples/campus")));
  }

  @Test
  void openingCompletesAWriteThatWasCutOff() {
    Path campus = Folders.copyOfSample("campus", root);
    WriteTransaction killed =
        Interruptions.killedAfter(2, campus).write("topology.conf", THEIRS.getBytes(UTF_8));
    assertThatThrownBy(killed::commit).isInstanceOf(Interruptions.Killed.class);

    interact(() -> session.events().openRequests().send(List.of(campus)));

    assertThat(text("topology.conf")).isEqualTo(THEIRS);
    assertThat(said).anyMatch(message -> message.contains("has now been completed"));
  }

  /** Empty until there is one. The next copy may lie beside it, half written. */
  private static String crashCopy(Path folder) {
    File[] copies = folder.toFile().listFiles((_, name) -> name.endsWith(".json"));
    return copies == null || copies.length == 0 ? "" : Disk.read(copies[0].toPath(), "copy").raw();
  }

  /** Cancelled work goes on for a moment where the window no longer shows it. */
  private static List<Thread> writers() {
    return Thread.getAllStackTraces().entrySet().stream()
        .filter(
            thread ->
                Stream.of(thread.getValue())
                    .anyMatch(
                        frame -> frame.getClassName().equals(WriteTransaction.class.getName())))
        .map(Map.Entry::getKey)
        .toList();
  }

  private static List<Thread> waitingWriters() {
    return writers().stream()
        .filter(thread -> thread.getState() == Thread.State.TIMED_WAITING)
        .toList();
  }

  private Path editedCampus() {
    Path campus = openCopyOf("campus");
    interact(() -> session.apply(TopologyEdits.rename("default", "gbe1", "eth")));
    settle();
    return campus;
  }
}
