package dev.slurmloom.ui.state;

import static org.assertj.core.api.Assertions.assertThat;

import dev.slurmloom.design.Designs;
import dev.slurmloom.disk.Folders;
import dev.slurmloom.edit.EditRefused;
import dev.slurmloom.edit.topology.TopologyEdits;
import dev.slurmloom.workspace.save.DesignCopies;
import dev.slurmloom.workspace.save.OpenedDesign;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SessionTest extends SessionFixture {
  private void rename(String unit, String name) {
    session.apply(TopologyEdits.rename(session.view().topology(), List.of(unit), List.of(name)));
  }

  private String topology() throws InterruptedException {
    settle();
    return Designs.text(session.snapshot().design(), "topology.conf");
  }

  @Test
  void editsAndUndoRunInTheOrderAskedFor() throws Exception {
    rename("core", "first");
    rename("first", "second");
    rename("second", "third");
    session.edits().undo();
    assertThat(topology()).contains("SwitchName=second ");

    session.edits().redo();
    assertThat(topology()).contains("SwitchName=third ");
    assertThat(failures).isEmpty();
  }

  @Test
  void aRefusedEditIsReportedAndDoesNotHoldUpTheNext() throws Exception {
    rename("leaf1", "leaf2");
    rename("core", "spine");

    assertThat(topology()).contains("SwitchName=leaf1 ", "SwitchName=spine ");
    assertThat(failures).singleElement().isInstanceOf(EditRefused.class);
  }

  @Test
  void anEditNeverLandsInTheNextDesign() throws Exception {
    rename("core", "running");
    rename("leaf1", "waiting");
    open(OpenedDesign.unsaved(TWO_LEAVES));
    settle();

    assertThat(session.snapshot().design()).isEqualTo(TWO_LEAVES);
    assertThat(session.design().historyProperty().get().undoName()).isEmpty();
    assertThat(failures).isEmpty();
  }

  @Test
  void savingWritesTheEditsBeforeItAndLeavesNothingToLose(@TempDir Path root) throws Exception {
    Path folder = root.resolve("design");
    rename("core", "spine");
    session.tasks().watch(session.edits().save(design -> DesignCopies.saveAs(design, folder)));
    settle();
    assertThat(Folders.contents(folder).get("topology.conf")).contains("SwitchName=spine ");
    assertThat(session.design().editedProperty().get()).isFalse();

    session.edits().undo();
    assertThat(topology()).contains("SwitchName=core ");
    assertThat(session.design().editedProperty().get()).isTrue();
  }

  @Test
  void aSaveThatIsCancelledWhileItWaitsWritesNothing(@TempDir Path root) throws Exception {
    rename("core", "spine");
    session.tasks().watch(session.edits().save(design -> DesignCopies.saveAs(design, root)));
    session.tasks().cancelAll();
    settle();

    assertThat(root).isEmptyDirectory();
    assertThat(failures).isEmpty();
  }

  @Test
  void reloadingCanBeUndone(@TempDir Path root) throws Exception {
    rename("core", "mine");
    session
        .tasks()
        .watch(session.edits().reload(DesignCopies.saveAs(TWO_LEAVES, root.resolve("d"))));
    assertThat(topology()).contains("SwitchName=core ");

    session.edits().undo();
    assertThat(topology()).contains("SwitchName=mine ");
  }

  @Test
  void theViewForgetsWhatAnEditRemoves() throws Exception {
    session.view().select(Selection.ofUnits(List.of("leaf1", "core")));
    session.view().downProperty().set(Set.of("core"));
    rename("core", "spine");
    settle();

    assertThat(session.view().selection().units()).containsExactly("leaf1");
    assertThat(session.view().downProperty().get()).isEmpty();
    assertThat(session.snapshot().cluster().nodes().fold(session.selectedReach()))
        .isEqualTo("n[1-2]");
  }

  @Test
  void actionsNeedAnOpenDesignUnlessToldOtherwise() {
    Actions actions = new Actions(session);
    List<String> ran = new ArrayList<>();
    actions.add("usual", MenuSection.HELP, "Usual", () -> ran.add("usual"));
    actions.add("always", MenuSection.HELP, "Always", () -> ran.add("always")).always();
    actions.all().forEach(Action::run);
    session.close();
    actions.all().forEach(Action::run);

    assertThat(ran).containsExactly("usual", "always", "always");
  }
}
