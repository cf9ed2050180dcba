package dev.slurmloom.ui.canvas;

import static org.assertj.core.api.Assertions.assertThat;

import dev.slurmloom.design.Designs;
import dev.slurmloom.design.notes.Position;
import dev.slurmloom.diagram.layout.Box;
import dev.slurmloom.diagram.layout.Shape;
import dev.slurmloom.edit.topology.TopologyEdits;
import dev.slurmloom.hostlist.Hostlist;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class BlockOrderTest extends CanvasFixture {
  @BeforeEach
  void openBlocks() {
    open(Designs.sample("nvlink-blocks"));
  }

  /** The file has this order, and the picture is that of the file when it is opened afresh. */
  private void assertOrder(String blocks) {
    assertThat(topology().lines().filter(line -> line.startsWith("BlockName=")))
        .map(line -> line.substring("BlockName=".length(), line.indexOf(' ')))
        .isEqualTo(Hostlist.expand(blocks));
    List<Shape> drawn = diagram().layout().shapes();
    open(snapshot().design());
    assertThat(diagram().layout().shapes()).isEqualTo(drawn);
  }

  @Test
  void aBlockDroppedOnAnotherChangesPlacesWithIt() {
    Box second = shape("nvl2");
    carry(title("nvl1"), title("nvl2"));
    assertThat(hint()).contains("Swap nvl1 and nvl2", "nvl[2,1,3-8]");
    letGo();
    assertThat(shape("nvl1")).isEqualTo(second);
    assertThat(topology()).contains("nvl1 Nodes=gb[001-018]", "nvl2 Nodes=gb[019-036]");
    assertOrder("nvl[2,1,3-8]");
  }

  @Test
  void aBlockDroppedBelowTheLastGoesAfterIt() {
    Box last = shape("nvl8");
    carry(title("nvl1"), world(last.centreX(), last.bottom() + 20));
    assertThat(hint()).contains("Put nvl1 after nvl8");
    letGo();
    assertThat(shape("nvl1")).isEqualTo(last);
    assertOrder("nvl[2-8,1]");
  }

  @Test
  void anEmptiedBlockStandsOutsideTheFrames() {
    withShift(title("nvl1"), title("nvl2"));
    settle();
    assertThat(said).anyMatch(message -> message.contains("Later blocks pair up anew"));
    assertThat(diagram().layout().regions())
        .map(region -> region.root().shapes().stream().map(Shape::name).toList())
        .containsExactly(Hostlist.expand("nvl[2-8]"), List.of("nvl1"));
    assertOrder("nvl[2-8]");
  }

  @Test
  void aSavedPositionDoesNotStretchAFrame() {
    Box first = shape("nvl1");
    interact(
        () -> session.apply(TopologyEdits.pin("default", Map.of("nvl1", new Position(900, 900)))));
    assertThat(shape("nvl1")).isEqualTo(first);
  }
}
