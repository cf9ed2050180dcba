package dev.slurmloom.ui.partitions;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.slurmloom.design.Design;
import dev.slurmloom.ui.state.Selection;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class PartitionMatrixTest extends PartitionsFixture {
  private Node cell(String text) {
    return lookup(".table-cell").lookup(text).query();
  }

  @Test
  void aClickFillsAPartlyFilledCellAndTheKeyboardEmptiesIt() {
    fire("view-matrix");
    assertThat(labels(".table-cell")).contains("✓ 24", "2 of 24", "debug (2)", "batch (2)");
    clickOn(cell("2 of 24"));
    settle();
    assertThat(line("debug")).contains("Nodes=small[01-24] ");
    assertThat(selection().partitions()).containsExactly("debug");
    type(KeyCode.RIGHT, KeyCode.SPACE);
    settle();
    assertThat(line("debug")).contains("medium[01-16]");
    type(KeyCode.LEFT, KeyCode.SPACE);
    settle();
    assertThat(line("debug")).contains("Nodes=medium[01-16] ");
  }

  @Test
  void theNamesStayInSightWhileTheFamiliesScroll() {
    fire("view-matrix");
    PartitionMatrix matrix = lookup("#partition-matrix").query();
    interact(() -> matrix.getColumns().forEach(column -> column.setPrefWidth(400)));
    double name = onUi(() -> cell("debug").localToScene(0, 0).getX());
    clickOn(cell("2 of 24"));
    settle();
    type(KeyCode.RIGHT, 4);
    assertThat(onUi(() -> cell("✓ 24").localToScene(0, 0).getX())).isLessThan(name);
    assertThat(onUi(() -> cell("debug").localToScene(0, 0).getX())).isCloseTo(name, within(1.0));
    type(KeyCode.LEFT, 3);
    assertThat(onUi(() -> cell("✓ 24").localToScene(0, 0).getX())).isGreaterThan(name + 398);
  }

  @Test
  void aNameOrAHeadingOnlySelects() {
    fire("view-matrix");
    Design before = snapshot().design();
    clickOn(cell("debug"));
    assertThat(selection()).isEqualTo(Selection.ofPartitions(List.of("debug")));
    clickOn(lookup(".family").lookup("24 CPUs\n256 GiB").<Node>query());
    assertThat(selection().nodes()).containsExactly("large01", "large02", "large03", "large04");
    assertThat(snapshot().design()).isEqualTo(before);
  }
}
