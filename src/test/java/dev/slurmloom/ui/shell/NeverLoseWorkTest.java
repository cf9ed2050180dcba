package dev.slurmloom.ui.shell;

import static dev.slurmloom.disk.Folders.contents;
import static dev.slurmloom.disk.Folders.fill;
import static org.assertj.core.api.Assertions.assertThat;

import dev.slurmloom.design.Design;
import dev.slurmloom.edit.TextEdits;
import dev.slurmloom.edit.TopologyEdits;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeoutException;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class NeverLoseWorkTest extends WindowFixture {
  private static final String THEIRS =
      "SwitchName=theirs Nodes=cn[001-166],gpu[01-16],old[01-40]\n";

  @Test
  void aNewDesignAsksForAFolderWhenItIsSaved() {
    keys(KeyCode.SHORTCUT, KeyCode.N);
    fillIn("#cluster-name", "two words");
    keys(KeyCode.ENTER);
    assertThat(session.openProperty().get()).isFalse();
    fillIn("#cluster-name", "demo");
    keys(KeyCode.ENTER);

    targetWindow(stage);
    keys(KeyCode.SHORTCUT, KeyCode.S);
    fillIn("#folder", root.resolve("demo").toString());
    keys(KeyCode.ENTER);

    assertThat(contents(root.resolve("demo")).get("slurm.conf")).startsWith("ClusterName=demo\n");
    assertThat(session.editedProperty().get()).isFalse();
  }

  @Test
  void closingWithUnsavedEditsAsks() {
    Path campus = editedCampus();

    keys(KeyCode.SHORTCUT, KeyCode.W);
    click("Cancel");
    assertThat(session.editedProperty().get()).isTrue();

    run("close");
    click("Save");
    assertThat(session.openProperty().get()).isFalse();
    assertThat(contents(campus).get("topology.conf")).contains("SwitchName=eth ");
  }

  @Test
  void discardingLeavesTheFilesAlone() {
    Path campus = editedCampus();

    run("close");
    click("Discard");

    assertThat(session.openProperty().get()).isFalse();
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
    assertThat(session.editedProperty().get()).isFalse();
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
    await(
        () ->
            Files.isDirectory(unsaved)
                && List.of(unsaved.toFile().list()).stream()
                    .anyMatch(name -> name.endsWith(".json")));
    fill(
        unsaved,
        ProcessHandle.current().pid() + "-1.json",
        contents(unsaved).values().iterator().next());
    interact(session::close);

    interact(((MainWindow) stage.getScene().getRoot())::startEmpty);
    settle();
    click("Restore");

    assertThat(snapshot().design()).isEqualTo(edited);
    assertThat(session.editedProperty().get()).isTrue();
  }

  private Path editedCampus() {
    Path campus = openCopyOf("campus");
    interact(() -> session.apply(TopologyEdits.rename("default", "gbe1", "eth")));
    settle();
    return campus;
  }
}
