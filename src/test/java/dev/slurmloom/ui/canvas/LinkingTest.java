package dev.slurmloom.ui.canvas;

import static org.assertj.core.api.Assertions.assertThat;

import dev.slurmloom.diagram.layout.Box;
import dev.slurmloom.diagram.layout.Point;
import dev.slurmloom.edit.topology.TopologyEdits;
import dev.slurmloom.ui.state.MenuSection;
import java.util.List;
import javafx.css.PseudoClass;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class LinkingTest extends CanvasFixture {
  @Test
  void aDragForetellsTheJobSizeAndIsOneUndoStep() {
    carry(handle("leaf3", true), title("core"));
    assertThat(hint()).contains("Link leaf3 to core", "core: -N 24 (now 16)");
    assertThat(snapshot().design()).isEqualTo(TWO_ISLANDS);
    letGo();
    assertThat(topology()).contains("Switches=leaf[1-3]");
    interact(session.edits()::undo);
    assertThat(snapshot().design()).isEqualTo(TWO_ISLANDS);
  }

  @Test
  void severalSelectedSwitchesLinkAtOnce() {
    select("leaf3", "leaf4");
    dragAndDrop(handle("leaf4", true), title("core"));
    assertThat(topology()).contains("Switches=leaf[1-4]");
  }

  @Test
  void theLowerHandleFindsChildren() {
    select("leaf3", "leaf4");
    dragAndDrop(handle("core", false), title("leaf3"));
    assertThat(topology()).contains("Switches=leaf[1-4]");
  }

  @Test
  void aCycleIsRefusedWhileDragging() {
    interact(
        () ->
            session.apply(
                TopologyEdits.addUnits("default", List.of("top"))
                    .then(TopologyEdits.link("default", List.of("top"), List.of("core")))));
    String before = topology();
    carry(handle("top", true), title("core"));
    assertThat(callout().getPseudoClassStates()).contains(PseudoClass.getPseudoClass("refusal"));
    String reason = hint();
    letGo();
    assertThat(said).containsExactly(reason);
    assertThat(topology()).isEqualTo(before);
  }

  @Test
  void aChildUnderALeafOffersToSplitIt() {
    carry(handle("leaf3", true), title("leaf4"));
    assertThat(hint()).contains("split the leaf");
    letGo();
    interact(() -> lookup("Split and link").queryButton().fire());
    assertThat(snapshot().analysis().standardFabric().largestJob("leaf4")).isEqualTo(16);
    assertThat(topology()).contains("SwitchName=leaf4-nodes Nodes=n[25-32]");
    interact(session.edits()::undo);
    assertThat(snapshot().design()).isEqualTo(TWO_ISLANDS);
  }

  @Test
  void escapeOrEmptyCanvasGivesUp() {
    carry(handle("leaf3", true), title("core"));
    push(KeyCode.ESCAPE);
    assertThat(hint()).isEmpty();
    letGo();
    dragAndDrop(handle("leaf3", true), emptyCanvas());
    assertThat(snapshot().design()).isEqualTo(TWO_ISLANDS);
  }

  @Test
  void aDoubleClickAddsSwitchesWhereItWas() {
    Box leaf = shape("leaf1");
    Point wanted = view().toWorld(120, 40);
    jump(at(120, 40));
    doubleClickOn();
    TextField name = lookup("#new-name").query();
    assertThat(name.getText()).isEqualTo("switch1");
    interact(() -> name.setText("leaf1"));
    push(KeyCode.ENTER);
    settle();
    assertThat(hint()).contains("leaf1");
    interact(() -> name.setText("spine[1-2]"));
    push(KeyCode.ENTER);
    settle();
    assertThat(selection().units()).containsExactly("spine1", "spine2");
    assertThat(shape("spine1").contains(wanted.x(), wanted.y())).isTrue();
    assertThat(shape("leaf1")).isEqualTo(leaf);
    assertThat(lookup("#new-name").queryAll()).isEmpty();
  }

  @Test
  void aDoubleClickOnAShapeRenamesIt() {
    interact(
        () ->
            actions.add(
                "rename",
                MenuSection.EDIT_SELECTION,
                "Rename",
                () -> said.add("rename " + session.view().selection().units())));
    jump(title("core"));
    doubleClickOn();
    assertThat(said).containsExactly("rename [core]");
  }
}
