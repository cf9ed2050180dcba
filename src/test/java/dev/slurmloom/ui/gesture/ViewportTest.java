package dev.slurmloom.ui.gesture;

import static org.assertj.core.api.Assertions.assertThat;

import dev.slurmloom.diagram.layout.Box;
import dev.slurmloom.diagram.layout.Size;
import org.junit.jupiter.api.Test;

class ViewportTest {
  @Test
  void revealingACornerLeavesNoHalfOfTheScreenEmpty() {
    Viewport viewport = new Viewport();
    Box picture = new Box(0, 0, 9000, 6000);
    Box corner = new Box(10, 5960, 60, 30);
    viewport.follow(picture, new Size(900, 600));

    viewport.reveal(corner, 1);

    assertThat(viewport.view().world().contains(corner)).isTrue();
    assertThat(picture.grown(25).contains(viewport.view().world())).isTrue();
  }
}
