package dev.slurmloom.ui.shell;

import static org.assertj.core.api.Assertions.assertThat;

import dev.slurmloom.analysis.islands.Island;
import dev.slurmloom.diagram.scene.DesignView;
import dev.slurmloom.disk.Folders;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.text.Span;
import dev.slurmloom.ui.gesture.GestureSurface;
import dev.slurmloom.ui.state.Selection;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;
import javafx.scene.Node;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class CalmWindowTest extends WindowFixture {
  private void openCampus(UnaryOperator<String> change) throws IOException {
    Path copy = Folders.copyOfSample("campus", root);
    Files.writeString(
        copy.resolve("slurm.conf"), change.apply(Files.readString(copy.resolve("slurm.conf"))));
    Files.delete(copy.resolve("slurmloom.json"));
    interact(() -> session.events().openRequests().send(List.of(copy)));
    settle();
  }

  private Node focus() {
    return onUi(() -> stage.getScene().getFocusOwner());
  }

  @Test
  void bannersFoldIntoOneLineAndThePictureKeepsHalfTheHeight() throws IOException {
    openCampus(conf -> "# This file is managed by Puppet.\n" + conf);
    awaitFrame();

    assertThat(shown()).contains("Puppet manages", "1 more").doesNotContain("is assumed");
    assertThat(((GestureSurface) lookup("#canvas").query()).viewport().view().size().height())
        .isGreaterThanOrEqualTo(360);
    click("#fold-banners");
    assertThat(shown()).contains("Puppet manages", "is assumed");
  }

  @Test
  void aMissingControllerIsTypedWhereEnterLeads() throws IOException {
    openCampus(conf -> conf.replaceAll("SlurmctldHost.*\n", ""));
    Finding missing = snapshot().report().findings().getFirst();
    assertThat(missing.span()).matches(Span::isWholeFile);

    keys(KeyCode.F8);
    keys(KeyCode.ENTER);
    write("head9");
    keys(KeyCode.ENTER);

    assertThat(text("slurm.conf")).contains("\nSlurmctldHost=head9\n");
    assertThat(snapshot().report().findings())
        .noneMatch(finding -> finding.rule().equals(missing.rule()));
  }

  @Test
  void oneKeyGoesToTheInspectorAndBack() {
    openCopyOf("campus");
    interact(() -> session.view().select(Selection.ofUnits(List.of("ib-leaf1"))));
    run("show-inspector");

    keys(KeyCode.F6);
    assertThat(focus().getId()).isEqualTo("inspect-name");
    keys(KeyCode.F6);
    assertThat(focus().getId()).isEqualTo("canvas");
  }

  @Test
  void everyStopOfTabShowsTheFocus() {
    openCopyOf("campus");
    Node ring = lookup("#focus-ring").query();

    for (int stop = 0; stop < 14; stop++) {
      keys(KeyCode.TAB);
      awaitFrame();
      Node owner = focus();
      assertThat(
              onUi(
                  () ->
                      owner instanceof TextInputControl
                          || (ring.isVisible()
                              && ring.localToScene(ring.getLayoutBounds())
                                  .equals(owner.localToScene(owner.getLayoutBounds())))))
          .as("%s", owner)
          .isTrue();
    }
  }

  @Test
  void anIslandKeepsItsColourWhenTheOneBeforeItGoes() {
    openCopyOf("campus");
    Island ethernet = onUi(() -> session.fabric().islands().getLast());
    assertThat(onUi(() -> session.islandColours().of(ethernet))).isEqualTo(1);

    interact(
        () ->
            session
                .view()
                .select(Selection.ofUnits(session.fabric().islands().getFirst().units())));
    run("delete");

    assertThat(((GestureSurface) lookup("#canvas").query()).diagram().colouring().entries())
        .map(entry -> entry.label() + entry.series())
        .containsExactly("Ethernet1");
  }

  @Test
  void oneOfTheRealSwitchesBehindALineFailsAloneAndTheNextIsFound() {
    openCopyOf("gpu-pod");
    fillIn("#find-box", "spine1");
    keys(KeyCode.ENTER);
    keys(KeyCode.X);
    assertThat(shown()).contains("With spine1 down, no node is cut off", "gpu[001-128] keep 93%");

    fillIn("#find-box", "spine2");
    keys(KeyCode.ENTER);
    assertThat(session.view().selection().devices()).containsExactly("spine2");
    assertThat(session.view().shown()).isEqualTo(DesignView.CABLING);
  }
}
