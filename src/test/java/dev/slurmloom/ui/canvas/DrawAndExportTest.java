package dev.slurmloom.ui.canvas;

import static org.assertj.core.api.Assertions.assertThat;

import dev.slurmloom.cli.Run;
import dev.slurmloom.conformance.RealSlurm;
import dev.slurmloom.design.Design;
import dev.slurmloom.release.Release;
import dev.slurmloom.ui.parts.Dialogs;
import dev.slurmloom.ui.shell.MainWindow;
import dev.slurmloom.workspace.open.DesignOpener;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.Parent;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** The main job in the whole window: from nothing to an export, by mouse and keyboard. */
class DrawAndExportTest extends CanvasFixture {
  @TempDir Path root;

  @Override
  protected Parent content() {
    MainWindow window = new MainWindow(session, actions, stage, root.resolve("state"));
    pane =
        (CanvasPane)
            window.lookupAll("*").stream()
                .filter(CanvasPane.class::isInstance)
                .findFirst()
                .orElseThrow();
    return window;
  }

  @Override
  @BeforeEach
  void openTwoIslands() {
    assertThat(session.design().openProperty().get()).isFalse();
  }

  @AfterEach
  void quit() {
    interact(session::close);
    run("quit");
  }

  @Test
  void twoIslandsAreDrawnAndExported() {
    Path export = drawAndExport();

    JsonNode cluster = Run.of("check", export, "--format", "json").json().at("/clusters/0");
    assertThat(cluster.get("islands").findValuesAsString("nodes"))
        .containsExactly("cn[01-32]", "old[1-8]");
    assertThat(cluster.at("/partitions/0/nodeCount").asInt()).isEqualTo(40);
    assertThat(cluster.at("/partitions/0/largestJob").asInt()).isEqualTo(32);
    assertThat(lookup("#largest-job").queryLabeled().getText()).isEqualTo("-N 32");
    assertThat(JsonMapper.shared().readTree(export.resolve("manifest.json")).get("hosts"))
        .hasSize(41);
  }

  @Test
  @Tag("conformance")
  void slurmRunsTheJobThatIsShownAndRefusesOneMore() {
    Design exported = DesignOpener.open(List.of(drawAndExport())).design();
    int shown = snapshot().analysis().largestJob();
    String ask =
        "for n in "
            + shown
            + " "
            + (shown + 1)
            + "; do sbatch --test-only -N$n --wrap true >/dev/null 2>&1 && echo runs || echo"
            + " refused; done";

    for (Release release : RealSlurm.RELEASES) {
      assertThat(RealSlurm.of(release).run(exported, ask).output().lines())
          .as(release.label())
          .containsExactly("runs", "refused");
    }
  }

  private Path drawAndExport() {
    clickOn("#new");
    fillIn("demo", "head");
    push(KeyCode.S);
    fillIn("leaf[1-2]");
    clickOn("#add-nodes");
    fillIn("cn[01-32]");

    click(at(6, 6));
    push(KeyCode.S);
    fillIn("core");
    for (String leaf : List.of("leaf1", "leaf2")) {
      push(KeyCode.SHIFT, KeyCode.DIGIT1);
      click(title("core"));
      dragAndDrop(handle("core", false), title(leaf));
    }

    push(KeyCode.N);
    fillIn("old[1-8]", "eth1");
    Path export = root.resolve("export");
    push(KeyCode.SHORTCUT, KeyCode.E);
    settle();
    clickOn("#folder").push(KeyCode.SHORTCUT, KeyCode.A).write(export.toString());
    settle();
    clickOn("#export-confirm");
    settle();
    return export;
  }

  /** Types into a dialog's first fields, and confirms it. */
  private void fillIn(String... texts) {
    settle();
    targetWindow(onUi(() -> Dialogs.front().orElseThrow()));
    for (int index = 0; index < texts.length; index++) {
      if (index > 0) {
        push(KeyCode.TAB);
      }
      write(texts[index]);
    }
    push(KeyCode.ENTER);
    settle();
    targetWindow(stage);
  }
}
