package dev.slurmloom.ui.outline;

import static org.assertj.core.api.Assertions.assertThat;

import dev.slurmloom.design.Designs;
import dev.slurmloom.edit.splice.TextEdits;
import dev.slurmloom.text.Span;
import dev.slurmloom.ui.PaneFixture;
import dev.slurmloom.ui.state.MenuSection;
import dev.slurmloom.ui.state.Selection;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import javafx.scene.Parent;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class OutlinePaneTest extends PaneFixture {
  private static final String TREE =
      "SwitchName=s1 Nodes=n[1-4]\nSwitchName=s2 Nodes=n[5-200]\nSwitchName=top Switches=s[1-2]\n";

  private final List<Span> sourceRequests = new CopyOnWriteArrayList<>();

  @Override
  protected Parent content() {
    session.view().sourceRequests().listen(sourceRequests::add);
    actions.add(
        "rename",
        MenuSection.EDIT_SELECTION,
        "Rename…",
        () -> said.add("rename " + session.view().selection().units()));
    return new OutlinePane(session, actions);
  }

  @BeforeEach
  void openDesign() {
    open(Designs.tree("n[1-202]", TREE));
  }

  @Test
  void clicksSelectWhatRowsStandFor() {
    clickOn("s1").push(KeyCode.SHIFT, KeyCode.DOWN);
    assertThat(selection()).isEqualTo(Selection.ofUnits(List.of("s1", "s2")));
    clickOn("Not in topology");
    assertThat(selection()).isEqualTo(Selection.ofNodes(List.of("n201", "n202")));
    clickOn("all*");
    assertThat(selection()).isEqualTo(Selection.ofPartitions(List.of("all")));
    clickOn("topology.conf");
    assertThat(sourceRequests).map(Span::file).containsExactly("topology.conf");
  }

  @Test
  void arrowKeysOpenCloseAndClimb() {
    clickOn("s1").type(KeyCode.RIGHT);
    settle();
    type(KeyCode.DOWN);
    assertThat(selection()).isEqualTo(Selection.ofNodes(List.of("n1")));
    type(KeyCode.LEFT, KeyCode.LEFT);
    assertThat(selection()).isEqualTo(Selection.ofUnits(List.of("s1")));
    assertThat(list().getItems()).map(OutlineRow::label).doesNotContain("n1");
  }

  @Test
  void foldingLeavesTheSelectionAlone() {
    clickOn("s1").clickOn("FABRICS");
    assertThat(selection()).isEqualTo(Selection.ofUnits(List.of("s1")));
    assertThat(list().getItems()).map(OutlineRow::label).doesNotContain("s1");
  }

  @Test
  void aNodeSelectedElsewhereIsShownAndStaysInPlaceAcrossEdits() {
    interact(() -> session.view().select(Selection.ofNodes(List.of("n150"))));
    settle();
    double place = onUi(() -> lookup("n150").query().localToScene(0, 0).getY());
    assertThat(place).isBetween(0.0, 720.0);

    interact(
        () ->
            session.apply(
                TextEdits.replace(
                    "topology.conf", TREE.replace("n[1-4]", "n[1-9]").replace("n[5-", "n[10-"))));
    settle();
    assertThat(list().getSelectionModel().getSelectedItems())
        .map(OutlineRow::label)
        .containsExactly("n150");
    assertThat(
            onUi(
                () ->
                    lookup(".list-cell:selected").lookup("n150").query().localToScene(0, 0).getY()))
        .isEqualTo(place);
    assertThat(selection()).isEqualTo(Selection.ofNodes(List.of("n150")));
  }

  @Test
  void theContextMenuOffersTheActionsOnTheSelection() {
    clickOn("s2").push(KeyCode.SHIFT, KeyCode.F10).clickOn("Rename…");
    assertThat(said).containsExactly("rename [s2]");
  }

  @Test
  void followsTheTopologyOnTheCanvas() {
    open(Designs.sample("multi-topology"));
    interact(() -> session.view().topologyProperty().set("nvlink"));
    settle();
    assertThat(list().getItems()).map(OutlineRow::label).contains("nvl1").doesNotContain("ib-core");
  }

  private ListView<OutlineRow> list() {
    settle();
    return lookup("#outline").queryListView();
  }
}
