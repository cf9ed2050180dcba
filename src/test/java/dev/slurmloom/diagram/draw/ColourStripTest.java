package dev.slurmloom.diagram.draw;

import static org.assertj.core.api.Assertions.assertThat;

import dev.slurmloom.diagram.layout.Box;
import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import org.junit.jupiter.api.Test;

class ColourStripTest {
  private static final int IDLE = 1;
  private static final int DRAINED = 2;
  private static final int SELECTED = 3;

  /** How many of 100 pixels each colour gets, for 2,000 nodes. */
  private static int[] pixels(IntUnaryOperator colourOf) {
    int[] row = new int[100];
    ColourStrip strip =
        new ColourStrip(
            new Box(0, 0, 100, 8),
            2000,
            (box, colour) -> Arrays.fill(row, (int) box.x(), (int) box.right(), colour));
    for (int node = 0; node < 2000; node++) {
      int colour = colourOf.applyAsInt(node);
      if (node == 0 || colour != colourOf.applyAsInt(node - 1)) {
        strip.startRun(colour, colour != IDLE);
      }
      strip.addNode();
    }
    strip.finish();
    int[] counts = new int[4];
    Arrays.stream(row).forEach(colour -> counts[colour]++);
    assertThat(counts[0]).as("unpainted").isZero();
    return counts;
  }

  @Test
  void scatteredDrainedNodesKeepTheirShareAndHideNoOtherColour() {
    int[] counts = pixels(node -> node == 1011 ? SELECTED : node % 20 == 10 ? DRAINED : IDLE);
    assertThat(counts[DRAINED]).isBetween(4, 7);
    assertThat(counts[SELECTED]).isEqualTo(2);
  }

  @Test
  void oneDrainedNodeIsSeenWhereverItIs() {
    for (int drained : new int[] {0, 777, 1990, 1998, 1999}) {
      assertThat(pixels(node -> node == drained ? DRAINED : IDLE)[DRAINED])
          .as("%d", drained)
          .isBetween(1, 2);
    }
  }
}
