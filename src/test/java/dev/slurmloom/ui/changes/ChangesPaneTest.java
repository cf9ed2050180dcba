package dev.slurmloom.ui.changes;

import static org.assertj.core.api.Assertions.assertThat;

import dev.slurmloom.design.Design;
import dev.slurmloom.design.Designs;
import dev.slurmloom.edit.splice.TextEdits;
import dev.slurmloom.ui.PaneFixture;
import dev.slurmloom.workspace.save.DesignFolder;
import dev.slurmloom.workspace.save.OpenedDesign;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.Parent;
import javafx.scene.input.Clipboard;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ChangesPaneTest extends PaneFixture {
  private static final String OLD = "SwitchName=s1 Nodes=n[1-3]";
  private static final String NEW = "SwitchName=s1 Nodes=n[1-4]";

  @TempDir Path folder;

  @Override
  protected Parent content() {
    return new ChangesPane(session, actions);
  }

  @BeforeEach
  void openSavedDesign() {
    Design design = Designs.tree("n[1-4]", OLD + "\n");
    open(new OpenedDesign(design, DesignFolder.empty(folder).save(design), List.of()));
  }

  @Test
  void followsEditsAndUndo() {
    assertThat(shown()).isEmpty();
    assertThat(lookup("#save-patch").queryButton().isDisabled()).isTrue();
    edit();
    assertThat(shown()).containsExactly("topology.conf", OLD, NEW);
    interact(session.edits()::undo);
    assertThat(shown()).isEmpty();
  }

  @Test
  void copiesTheChangedLines() {
    edit();
    clickOn("#copy-changed-lines");
    settle();
    assertThat(onUi(() -> Clipboard.getSystemClipboard().getString())).isEqualTo(NEW + "\n");
  }

  @Test
  void savesAPatchAndLeavesTheFilesAlone() {
    edit();
    pickers.willAnswer(folder.resolve("my.patch"));
    clickOn("#save-patch");
    settle();
    assertThat(folder.resolve("my.patch"))
        .content()
        .startsWith("--- a/topology.conf\n+++ b/topology.conf\n")
        .endsWith("-" + OLD + "\n+" + NEW + "\n");
    assertThat(folder.resolve("topology.conf")).hasContent(OLD);
  }

  @Test
  void saysWhenSomeoneElseHasChangedAFile() throws IOException {
    Files.writeString(folder.resolve("topology.conf"), "# theirs\n");
    edit();
    assertThat(lookup("#changes-summary").queryLabeled().getText())
        .startsWith("Someone else has changed topology.conf");
  }

  @Test
  void everyFileOfAnUnsavedDesignIsNew() {
    open(Designs.tree("n[1-4]", NEW + "\n"));
    assertThat(shown()).containsSubsequence("slurm.conf (new)", "topology.conf (new)", NEW);
    assertThat(lookup(".index").queryListView().getItems()).hasSize(2);
  }

  private void edit() {
    interact(() -> session.apply(TextEdits.replace("topology.conf", NEW + "\n")));
    settle();
  }

  private List<String> shown() {
    settle();
    return lookup(".lines").<DiffLine>queryListView().getItems().stream()
        .map(DiffLine::text)
        .toList();
  }
}
