package dev.slurmloom.ui.canvas;

import static org.assertj.core.api.Assertions.assertThat;

import dev.slurmloom.design.Designs;
import dev.slurmloom.diagram.draw.Minimap;
import dev.slurmloom.diagram.layout.Box;
import dev.slurmloom.diagram.layout.Layout;
import dev.slurmloom.diagram.layout.Point;
import dev.slurmloom.diagram.scene.ColourMode;
import dev.slurmloom.diagram.scene.VisibleArea;
import dev.slurmloom.edit.partitions.PartitionEdits;
import dev.slurmloom.report.PictureFormat;
import dev.slurmloom.ui.state.Selection;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.IntStream;
import javafx.geometry.Point2D;
import javafx.geometry.VerticalDirection;
import javafx.scene.control.Label;
import javafx.scene.image.PixelReader;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.paint.Color;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ViewingTest extends CanvasFixture {
  @Test
  void theWheelZoomsAtThePointer() {
    VisibleArea before = view();
    jump(at(400, 300));
    scroll(2, VerticalDirection.UP);
    assertThat(view().zoom()).isNotEqualTo(before.zoom());
    Point was = before.toWorld(400, 300);
    assertThat(view().toScreen(was).distance(400, 300)).isLessThan(1);
  }

  @Test
  void middleDragSpaceDragAndKeysPan() {
    double x = view().x();
    carry(at(300, 300), at(340, 300), MouseButton.MIDDLE);
    letGo();
    assertThat(view().x()).isCloseTo(x + 40, Offset.offset(1.0));
    press(KeyCode.SPACE);
    dragAndDrop(title("core"), title("core").add(30, 0));
    release(KeyCode.SPACE);
    assertThat(view().x()).isCloseTo(x + 70, Offset.offset(1.0));
    push(KeyCode.SHORTCUT, KeyCode.RIGHT);
    assertThat(view().x()).isLessThan(x);
    assertThat(snapshot().design()).isEqualTo(TWO_ISLANDS);
  }

  @Test
  void keysZoomAndFit() {
    VisibleArea whole = view();
    push(KeyCode.SHORTCUT, KeyCode.EQUALS);
    assertThat(view().zoom()).isGreaterThan(whole.zoom());
    push(KeyCode.SHORTCUT, KeyCode.DIGIT0);
    assertThat(view().zoom()).isCloseTo(1, Offset.offset(1e-9));
    push(KeyCode.SHORTCUT, KeyCode.MINUS);
    assertThat(view().zoom()).isLessThan(1);
    select("leaf3");
    push(KeyCode.SHIFT, KeyCode.DIGIT2);
    assertThat(view().zoom()).isGreaterThan(2);
    assertThat(view().world().contains(shape("leaf3"))).isTrue();
    push(KeyCode.SHIFT, KeyCode.DIGIT1);
    assertThat(view()).isEqualTo(whole);
  }

  @Test
  void theMinimapAndOtherPanesBringPartsIntoView() {
    select("leaf1");
    run("fit-selection");
    Minimap minimap = Minimap.of(diagram(), view()).orElseThrow();
    Box frame = minimap.frame();
    click(at(frame.right() - 12, frame.centreY()));
    assertThat(view().world().overlaps(shape("leaf1"))).isFalse();
    assertThat(selection().units()).containsExactly("leaf1");
    interact(() -> session.view().reveal(Selection.ofNodes(List.of("n03"))));
    assertThat(view().world().contains(shape("leaf1"))).isTrue();
  }

  @Test
  void aFailureIsTriedWithoutAnEdit() {
    select("leaf1");
    push(KeyCode.X);
    settle();
    assertThat(lookup("#outage .label").queryAllAs(Label.class))
        .extracting(Label::getText)
        .anyMatch(text -> text.contains("8 nodes cut off: n[01-08]"))
        .anyMatch(text -> text.contains("-N 8 (was 16)"));
    interact(() -> lookup("Select cut-off nodes").queryButton().fire());
    assertThat(selection().nodes()).hasSize(8);
    assertThat(snapshot().design()).isEqualTo(TWO_ISLANDS);
    push(KeyCode.SHIFT, KeyCode.X);
    settle();
    assertThat(lookup("#outage").query().isVisible()).isFalse();
  }

  @Test
  void highlightedNodesKeepTheirColourAndOthersFade() {
    Color plain = colourOf("n01");
    interact(() -> session.view().highlightProperty().set(Set.of("n01")));
    assertThat(colourOf("n01")).isEqualTo(plain);
    assertThat(colourOf("n02")).isNotEqualTo(plain);
  }

  @Test
  void aLineGoesRoundTheNodesOfASelectedPartition() {
    interact(() -> session.apply(PartitionEdits.add("few", List.of("n01", "n02"))));
    List<Color> within = coloursBetween("n01", "n02");
    assertThat(coloursBetween("n02", "n03")).noneMatch(colour -> colour.getBrightness() < 0.3);
    interact(() -> session.view().select(Selection.ofPartitions(List.of("few"))));
    assertThat(coloursBetween("n02", "n03")).anyMatch(colour -> colour.getBrightness() < 0.3);
    assertThat(coloursBetween("n01", "n02")).isEqualTo(within);
  }

  private List<Color> coloursBetween(String left, String right) {
    Point2D from = cell(left).subtract(at(0, 0));
    Point2D to = cell(right).subtract(at(0, 0));
    PixelReader pixels = onUi(() -> pane.surface().pane().snapshot(null, null)).getPixelReader();
    return IntStream.range((int) from.getX(), (int) to.getX())
        .mapToObj(x -> pixels.getColor(x, (int) from.getY()))
        .toList();
  }

  @Test
  void theColourModeDecidesWhichCellsMatch() {
    assertThat(colourOf("n01")).isNotEqualTo(colourOf("n17"));
    interact(() -> session.view().colourModeProperty().set(ColourMode.VERSION));
    assertThat(colourOf("n01")).isEqualTo(colourOf("n17"));
  }

  private Color colourOf(String node) {
    Point2D at = cell(node);
    return onUi(
        () -> {
          Point2D local = pane.screenToLocal(at);
          return pane.snapshot(null, null)
              .getPixelReader()
              .getColor((int) local.getX(), (int) local.getY());
        });
  }

  @Test
  void theFileMenuSavesPictures(@TempDir Path folder) {
    for (PictureFormat format : PictureFormat.values()) {
      pickers.willAnswer(folder.resolve("fabric" + format.extension()));
      run("save-" + format.name().toLowerCase(Locale.ROOT));
    }
    assertThat(folder.resolve("fabric.svg")).content().contains(">leaf3<");
    assertThat(folder.resolve("fabric.html")).content().contains("<h2>Findings");
    assertThat(folder.resolve("fabric.png")).isNotEmptyFile();
  }

  @Test
  void savingAPngNamesWhatItCouldNotDraw(@TempDir Path folder) {
    open(Designs.tree("n[1-4]", "SwitchName=北京 Nodes=n[1-4]\n"));
    pickers.willAnswer(folder.resolve("fabric.png"));
    run("save-png");
    assertThat(said).anyMatch(message -> message.contains("北京") && message.contains("SVG"));
  }

  @Test
  void thePictureTakesTheShapeOfTheWindowUntilTheUserWorksInIt() {
    Layout wide = diagram().layout();
    interact(() -> stage.setWidth(400));
    settle();
    Layout narrow = diagram().layout();
    assertThat(narrow.bounds().width()).isLessThan(wide.bounds().width());
    select("leaf1");
    interact(() -> stage.setWidth(1280));
    settle();
    assertThat(diagram().layout()).isEqualTo(narrow);
  }
}
