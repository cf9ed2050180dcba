package dev.slurmloom.ui.partitions;

import static org.assertj.core.api.Assertions.assertThat;

import dev.slurmloom.design.Designs;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.ui.state.Selection;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.ContextMenu;
import javafx.scene.input.ContextMenuEvent;
import javafx.stage.Window;
import org.junit.jupiter.api.Test;

class PartitionTableTest extends PartitionsFixture {
  private Node cell(String text) {
    return lookup(".table-cell").lookup(text).query();
  }

  @Test
  void sumsUpEachPartitionAndSharesTheSelection() {
    assertThat(labels(".table-cell"))
        .contains(
            "batch (default)",
            "3 families",
            "InfiniBand",
            "44",
            "2,048 MiB per CPU",
            "By core",
            "12 CPUs · 24 GiB");
    assertThat(selection().isEmpty()).isTrue();
    clickOn(cell("debug"));
    assertThat(selection().partitions()).containsExactly("debug");
    select(Selection.ofPartitions(List.of("batch")));
    assertThat(labels("#current-partition")).containsExactly("batch");
  }

  @Test
  void aTickPutsTheSelectedNodesInAndTakesThemOut() {
    selectNodes("large[01-02]");
    clickOn("#holds-debug");
    assertThat(line("debug")).contains("large[01-02]", "small[01-02]");
    assertThat(selection().nodes()).hasSize(2);
    clickOn("#holds-batch");
    assertThat(line("batch")).contains("large[03-04]");
  }

  @Test
  void aRightClickKeepsTheSelectedNodesForItsMenu() {
    selectNodes("large01");
    Node row = cell("debug");
    rightClickOn(row);
    // The headless robot's right click asks for no menu.
    interact(
        () ->
            row.fireEvent(
                new ContextMenuEvent(
                    ContextMenuEvent.CONTEXT_MENU_REQUESTED, 0, 0, 300, 300, false, null)));
    interact(
        () ->
            Window.getWindows().stream()
                .filter(ContextMenu.class::isInstance)
                .map(ContextMenu.class::cast)
                .findFirst()
                .orElseThrow()
                .getItems()
                .getFirst()
                .fire());
    assertThat(line("debug")).contains("large01");
  }

  @Test
  void theKeyboardAddsAndRemovesNodesToo() {
    selectNodes("medium01");
    run("add-to-partition");
    confirm();
    assertThat(line("debug")).contains("medium01");
    run("remove-from-partition");
    confirm();
    assertThat(line("debug")).doesNotContain("medium01");
  }

  @Test
  void makesPartitionsOfAFamilyAFeatureAnIslandOrTheSelection() {
    pick("new-partition", "From node family", "24 CPUs · 256 GiB");
    confirm();
    assertThat(line("cpu24")).endsWith("Nodes=large[01-04]");
    pick("new-partition", "From feature", "ivybridge");
    confirm();
    assertThat(line("ivybridge")).endsWith("Nodes=medium[01-16]");
    pick("new-partition", "From island", "InfiniBand");
    confirm();
    assertThat(line("ib-core")).endsWith("Nodes=large[01-04],medium[01-16],small[01-24]");
    selectUnits("ib-rack1");
    pick("new-partition", "From the selection");
    confirm();
    assertThat(line("partition1")).endsWith("Nodes=small[01-24]");
    assertThat(labels("#current-partition")).containsExactly("partition1");
  }

  @Test
  void splitsAPartitionThatSpansIslands() {
    open(Designs.sample("campus"));
    pick("current-partition", "all");
    pick("change-partition", "Split by island");
    assertThat(line("all-gbe1")).contains("Nodes=old[01-40]");
    assertThat(snapshot().report().findings())
        .extracting(Finding::rule)
        .doesNotContain("partition-spans-islands");
  }

  @Test
  void aTallPaneShowsTheTableAboveTheView() {
    interact(() -> pane.setPrefHeight(500));
    settle();
    settle();
    assertThat(lookup("#partition-table").tryQuery()).isPresent();
    assertThat(field("key-Nodes").getText()).isEqualTo("ALL");
  }

  @Test
  void explainsADesignWithoutPartitions() {
    fire("view-memory");
    open(Designs.of("topology.conf", "SwitchName=s Nodes=n[1-2]\n"));
    assertThat(labels(".placeholder .label"))
        .containsExactly("Partitions are defined in slurm.conf, and this design has none.");
  }
}
