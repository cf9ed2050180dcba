package dev.slurmloom.ui.racks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.slurmloom.rules.Severity;
import dev.slurmloom.ui.CabledFixture;
import dev.slurmloom.ui.state.Selection;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

/** Adding a rack by keys alone, from a selection to the saved files. */
class RackCopyDialogTest extends CabledFixture {
  private void copy(Selection model) {
    interact(() -> session.view().select(model));
    keys(KeyCode.R);
  }

  private String saved(Path folder, String file) throws Exception {
    keys(KeyCode.ENTER);
    keys(KeyCode.SHORTCUT, KeyCode.S);
    await(
        () ->
            Files.readString(folder.resolve(file))
                .equals(
                    onUi(
                        () ->
                            session.snapshot().design().file(file).orElseThrow().source().text())));
    return Files.readString(folder.resolve(file));
  }

  @Test
  void onATreeAloneTheLeafIsTheRackAndTakesANumberOfNodes() throws Exception {
    Path folder = openCopyOf("fat-tree");
    copy(Selection.ofNodes(List.of("n130")));
    Node field = lookup("#nodes").query();
    assertThat(onUi(() -> field.getScene().getFocusOwner())).isSameAs(field);
    set("nodes", "32");
    assertThat(shown())
        .contains(
            "Adds 32 nodes (n[141-172]) and 1 switch (ib-leaf9), under ib-spine[1-4]",
            "-N 140 becomes -N 172",
            "takes a reconfigure");
    assertThat(saved(folder, "topology.conf"))
        .contains("ib-leaf9 Nodes=n[141-172]", "ib-spine4 Switches=ib-leaf[1-9]");
    assertThat(selection().units()).containsExactly("ib-leaf9");
  }

  @Test
  void withNothingSelectedTheModelIsTheLastOfTheCommonestNodes() throws Exception {
    Path folder = openCopyOf("campus");
    copy(Selection.NONE);
    assertThat(shown()).contains("Adds 32 nodes (cn[167-198])");
    assertThat(saved(folder, "topology.conf")).contains("ib-pod2 Switches=ib-leaf[4-7]");
  }

  @Test
  void aLeafOfRailsGetsSpinesAndEnterConfirmsFromTheTick() throws Exception {
    Path folder = openCopyOf("gpu-pod");
    copy(Selection.ofUnits(List.of("unit4")));
    assertThat(shown()).contains("which has 0 free");
    keys(KeyCode.TAB);
    keys(KeyCode.SPACE);
    assertThat(shown()).contains("Adds 32 nodes (gpu[129-160])", "512 cables removed");
    assertThat(saved(folder, "topology.conf")).contains("unit5 Nodes=gpu[129-160]");
    assertThat(snapshot().report().has(Severity.WARNING)).isFalse();
  }
}
