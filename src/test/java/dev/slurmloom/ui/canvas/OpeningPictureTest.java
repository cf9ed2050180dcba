package dev.slurmloom.ui.canvas;

import static org.assertj.core.api.Assertions.assertThat;

import dev.slurmloom.diagram.layout.Layout;
import dev.slurmloom.diagram.scene.VisibleArea;
import dev.slurmloom.edit.splice.TextEdits;
import dev.slurmloom.workspace.save.DesignFolder;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Going back to the files as they were goes back to their picture too. */
class OpeningPictureTest extends CanvasFixture {
  @Test
  void undoingMoreEditsThanLayoutsAreKeptRestoresIt() {
    Layout opening = diagram().layout();
    VisibleArea seen = view();
    for (int leaves = 1; leaves <= 42; leaves++) {
      rebuildWith(leaves);
    }

    interact(() -> IntStream.range(0, 42).forEach(_ -> session.edits().undo()));

    assertThat(diagram().layout()).isEqualTo(opening);
    assertThat(view()).isEqualTo(seen);
  }

  @Test
  void undoingRestoresItAfterARearrangement() {
    Layout opening = diagram().layout();
    VisibleArea seen = view();
    rebuildWith(20);
    run("arrange");

    interact(session.edits()::undo);

    assertThat(diagram().layout()).isEqualTo(opening);
    assertThat(view()).isEqualTo(seen);
  }

  @Test
  void reloadingRestoresThePictureThatWasSaved() {
    rebuildWith(6);
    Path place = Path.of("design");
    interact(
        () ->
            session
                .tasks()
                .watch(
                    session
                        .edits()
                        .save(design -> new DesignFolder(place, List.of(place), design, null))));
    Layout saved = diagram().layout();
    rebuildWith(20);
    run("arrange");

    interact(
        () ->
            session.tasks().watch(session.edits().reload(session.design().folder().orElseThrow())));

    assertThat(diagram().layout()).isEqualTo(saved);
  }

  private void rebuildWith(int leaves) {
    String topology =
        IntStream.rangeClosed(1, leaves)
                .mapToObj(leaf -> "SwitchName=leaf%d Nodes=n%02d\n".formatted(leaf, 1 + leaf % 34))
                .collect(Collectors.joining())
            + "SwitchName=core Switches=leaf[1-%d]\n".formatted(leaves);
    interact(() -> session.apply(TextEdits.replace("topology.conf", topology)));
    settle();
  }
}
