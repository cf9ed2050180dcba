package dev.slurmloom.ui.source;

import static org.assertj.core.api.Assertions.assertThat;

import dev.slurmloom.ui.shell.WindowFixture;
import javafx.scene.input.KeyCode;
import org.fxmisc.richtext.CodeArea;
import org.junit.jupiter.api.Test;

class SearchBarTest extends WindowFixture {
  @Test
  void theFindKeySearchesTheTextWhileSourceHasTheFocus() {
    openCopyOf("mixed-hardware");
    run("pane-source");
    click(".code-area");
    interact(() -> area().moveTo(0));
    keys(KeyCode.SHORTCUT, KeyCode.F);
    write("nodename=s");
    assertThat(outcome()).isEqualTo("1 of 1");
    assertThat(area().getSelectedText()).isEqualTo("NodeName=s");
    write("[");
    assertThat(outcome()).isEqualTo("Not in slurm.conf");
    keys(KeyCode.ESCAPE);
    assertThat(area().isFocused()).isTrue();
    assertThat(session.design().editedProperty().get()).isFalse();
  }

  @Test
  void enterStepsThroughTheMatchesAndRoundTheEnd() {
    openCopyOf("mixed-hardware");
    keys(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.F);
    settle();
    write("RealMemory=");
    assertThat(outcome()).isEqualTo("1 of 3");
    keys(KeyCode.ENTER);
    assertThat(outcome()).isEqualTo("2 of 3");
    keys(KeyCode.SHIFT, KeyCode.ENTER);
    keys(KeyCode.SHIFT, KeyCode.ENTER);
    assertThat(outcome()).isEqualTo("3 of 3");
    keys(KeyCode.ENTER);
    assertThat(outcome()).isEqualTo("1 of 3");
  }

  private String outcome() {
    settle();
    return lookup("#source-search-outcome").queryLabeled().getText();
  }

  private CodeArea area() {
    return lookup(".code-area").query();
  }

  @Test
  void whatIsTypedBeforeTheFileShowsIsFound() {
    openCopyOf("mixed-hardware");
    interact(
        () -> {
          actions.get("find-in-source").run();
          lookup("#source-search").queryTextInputControl().setText("RealMemory=");
        });
    assertThat(outcome()).isEqualTo("1 of 3");
  }
}
