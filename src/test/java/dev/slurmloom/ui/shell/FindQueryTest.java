package dev.slurmloom.ui.shell;

import static org.assertj.core.api.Assertions.assertThat;

import dev.slurmloom.ui.state.Selection;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class FindQueryTest extends WindowFixture {
  @Test
  void aQueryLightsUpItsNodesAndEnterSelectsThem() throws IOException {
    openCopyOf("campus");
    Path sinfo =
        Files.writeString(
            root.resolve("now.txt"), "NODELIST STATE\ncn[001-002] drain\ncn[003-010] idle\n");
    interact(() -> session.events().openRequests().send(List.of(sinfo)));
    assertThat(shown()).contains("8 in service, 8 now", "Colour: state");
    keys(KeyCode.SHORTCUT, KeyCode.DIGIT8);
    assertThat(onUi(() -> stage.getScene().getFocusOwner().getId())).isEqualTo("node-filter");
    keys(KeyCode.SHORTCUT, KeyCode.F);
    interact(() -> lookup("#find-box").queryTextInputControl().setText("cn* state=drained"));
    settle();
    assertThat(onUi(() -> session.view().highlightProperty().get()))
        .containsExactly("cn001", "cn002");
    keys(KeyCode.ENTER);
    assertThat(onUi(() -> session.view().selection().nodes())).containsExactly("cn001", "cn002");
    interact(() -> session.view().select(Selection.NONE));
    assertThat(onUi(() -> session.view().highlightProperty().get())).isEmpty();
  }
}
