package dev.slurmloom.ui.canvas;

import static org.assertj.core.api.Assertions.assertThat;

import dev.slurmloom.diagram.layout.Box;
import dev.slurmloom.diagram.pick.DiagramLocator;
import dev.slurmloom.diagram.scene.SwitchLink;
import dev.slurmloom.ui.state.Selection;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.MenuItem;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.stage.Window;
import org.junit.jupiter.api.Test;
import org.testfx.util.WaitForAsyncUtils;

class SelectingTest extends CanvasFixture {
  @Test
  void aClickSelectsWhatItIsOnAndShiftToggles() {
    click(title("leaf1"));
    assertThat(selection().units()).containsExactly("leaf1");
    withShift(title("core"), title("core"));
    assertThat(selection().units()).containsExactly("leaf1", "core");
    withShift(title("leaf1"), title("leaf1"));
    assertThat(selection().units()).containsExactly("core");
    click(cell("n10"));
    assertThat(selection()).isEqualTo(Selection.ofNodes(List.of("n10")));
    click(chip("n34"));
    assertThat(selection().nodes()).containsExactly("n34");
    click(emptyCanvas());
    assertThat(selection().isEmpty()).isTrue();
  }

  @Test
  void aClickSelectsALinkOrAnIsland() {
    click(handle("core", false).midpoint(handle("leaf2", true)));
    assertThat(selection().links()).containsExactly(new SwitchLink("core", "leaf2"));
    Box region = new DiagramLocator(diagram()).regionOf("core").orElseThrow();
    click(world(region.x() + 30, region.y() + 16));
    assertThat(selection().islands()).containsExactly("core");
    run("select-nodes");
    assertThat(selection().nodes()).hasSize(16);
  }

  @Test
  void aMarqueeSelectsShapesOrWithShiftFromACellNodes() {
    carry(world(shape("leaf1").x() - 8, shape("leaf1").bottom() + 6), title("leaf2"));
    assertThat(hint()).isEqualTo("2 switches");
    letGo();
    assertThat(selection().units()).containsExactlyInAnyOrder("leaf1", "leaf2");
    select();
    withShift(cell("n01"), cell("n03"));
    assertThat(selection().nodes()).containsExactly("n01", "n02", "n03");
  }

  @Test
  void selectAllTakesEverySwitchAndTheTrayHasItsOwnAction() {
    push(KeyCode.SHORTCUT, KeyCode.A);
    settle();
    assertThat(selection().units()).hasSize(5);
    run("select-left-out");
    assertThat(selection().nodes()).containsExactly("n33", "n34");
  }

  @Test
  void theKeyboardWalksShapesAndCells() {
    push(KeyCode.DOWN);
    assertThat(selection().units()).containsExactly("core");
    push(KeyCode.ENTER);
    assertThat(selection().units()).containsExactly("leaf1", "leaf2");
    push(KeyCode.LEFT);
    assertThat(selection().units()).containsExactly("leaf1");
    push(KeyCode.ENTER).push(KeyCode.RIGHT).push(KeyCode.SHIFT, KeyCode.RIGHT);
    assertThat(selection().nodes()).containsExactly("n02", "n03");
    assertThat(onUi(pane.surface().pane()::getAccessibleText)).contains("n[02-03]");
    push(KeyCode.ESCAPE);
    assertThat(selection()).isEqualTo(Selection.ofUnits(List.of("leaf1")));
    push(KeyCode.ESCAPE);
    assertThat(selection().isEmpty()).isTrue();
  }

  @Test
  void theContextMenuSuitsWhatItIsOpenedOn() {
    click(title("leaf1"), MouseButton.SECONDARY);
    assertThat(selection().units()).containsExactly("leaf1");
    assertThat(menu()).contains("Mark as down", "Fit selection").doesNotContain("Arrange");
    push(KeyCode.ESCAPE);
    select();
    interact(pane::requestFocus);
    push(KeyCode.SHIFT, KeyCode.F10);
    assertThat(menu()).contains("Arrange", "Select all").doesNotContain("Mark as down");
  }

  private List<String> menu() {
    return onUi(
        () ->
            Window.getWindows().stream()
                .filter(ContextMenu.class::isInstance)
                .flatMap(menu -> ((ContextMenu) menu).getItems().stream())
                .map(MenuItem::getText)
                .toList());
  }

  @Test
  void restingOnAShapeTellsAllOfIt() throws TimeoutException {
    jump(title("leaf2"));
    WaitForAsyncUtils.waitFor(60, TimeUnit.SECONDS, () -> !hint().isEmpty());
    assertThat(hint()).contains("leaf2", "-N 8", "n[09-16]");
  }
}
