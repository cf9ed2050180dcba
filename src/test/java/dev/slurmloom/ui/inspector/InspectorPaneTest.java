package dev.slurmloom.ui.inspector;

import static javafx.scene.input.KeyCode.ENTER;
import static javafx.scene.input.KeyCode.ESCAPE;
import static javafx.scene.input.KeyCode.TAB;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.slurmloom.cluster.topology.TopologyKind;
import dev.slurmloom.design.Designs;
import dev.slurmloom.diagram.scene.SwitchLink;
import dev.slurmloom.edit.partitions.PartitionEdits;
import dev.slurmloom.edit.topology.TopologyListEdits;
import dev.slurmloom.release.Release;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Fix;
import dev.slurmloom.text.Span;
import dev.slurmloom.ui.EditingFixture;
import dev.slurmloom.ui.insert.InsertActions;
import dev.slurmloom.ui.state.Selection;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import javafx.scene.Parent;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBase;
import javafx.scene.layout.BorderPane;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class InspectorPaneTest extends EditingFixture {
  @Override
  protected Parent content() {
    InsertActions.register(session, actions);
    BorderPane window = new BorderPane(new Button("Something to hold the focus"));
    window.setRight(new InspectorPane(session, actions));
    return window;
  }

  @BeforeEach
  void openCampus() {
    open(Designs.sample("campus"));
  }

  private void enter(String id, String text) {
    fill("inspect-" + id, text);
    key(ENTER);
  }

  private String value(String id) {
    settle();
    return field("inspect-" + id).getText();
  }

  private void press(String label) {
    interact(lookup(label).queryAs(ButtonBase.class)::fire);
    settle();
  }

  @Test
  void withNothingSelectedItEditsTheCluster() {
    assertThat(labels(".fact")).containsExactly("topology.conf", "10 switches in 3 levels");
    enter("name", "lab");
    enter("controller0", "boss(10.0.0.1)");
    enter("controller1", "");
    enter("plugin", "");
    assertThat(text("slurm.conf"))
        .contains("ClusterName=lab\nSlurmctldHost=boss(10.0.0.1)\nSlurmUser=")
        .doesNotContain("TopologyPlugin");
    clickOn("#inspect-enable-topology");
    assertThat(value("plugin")).isEqualTo("topology/tree");
  }

  @Test
  void aSwitchIsRenamedRewiredAndStaysSelected() {
    selectUnits("ib-pod1");
    assertThat(labels(".fact")).containsExactly("-N 96");
    assertThat(labels(".share")).containsExactly("96 of 96", "96 of 166", "96 of 222");
    enter("name", "pod");
    assertThat(selection().units()).containsExactly("pod");
    enter("children", "ib-leaf[1-2]");
    enter("speed", "200");
    enter("parents", "");
    assertThat(text("topology.conf"))
        .contains(
            "SwitchName=pod Switches=ib-leaf[1-2] LinkSpeed=200\n", "ib-core Switches=ib-pod2\n");
    enter("fabric", "Slingshot");
    assertThat(snapshot().analysis().standardFabric().islandOf("pod").orElseThrow().kind())
        .isEqualTo("Slingshot");
  }

  @Test
  void aLeafsNodesAreTyped() {
    selectUnits("ib-leaf5");
    enter("nodes", "cn[129-166]");
    assertThat(snapshot().analysis().standardFabric().unplaced().isEmpty()).isTrue();
  }

  @Test
  void severalSwitchesGetTheirParentsAtOnce() {
    selectUnits("ib-leaf[3-4]");
    assertThat(field("inspect-parents").getPromptText()).isEqualTo("Mixed: ib-pod1 |…");
    enter("parents", "ib-pod[1-2]");
    assertThat(text("topology.conf"))
        .contains("ib-pod1 Switches=ib-leaf[1-4]\n", "ib-pod2 Switches=ib-leaf[3-6]\n");
  }

  @Test
  void aRefusalIsShownUnderTheFieldAndEscapeTakesTheTextBack() {
    selectUnits("ib-pod1");
    enter("children", "ib-core");
    assertThat(labels(".refusal")).singleElement().asString().contains("cycle");
    assertThat(value("children")).isEqualTo("ib-core");
    key(ESCAPE);
    assertThat(labels(".refusal")).isEmpty();
    assertThat(value("children")).isEqualTo("ib-leaf[1-3]");
    assertThat(said).isEmpty();
  }

  @Test
  void tabMakesTheEditAndKeepsTheFocusOnTheNextField() {
    selectNodes("old01");
    fill("inspect-CoresPerSocket", "12");
    key(TAB);
    assertThat(text("slurm.conf")).contains("NodeName=old01 CoresPerSocket=12 ");
    assertThat(onUi(() -> stage.getScene().getFocusOwner().getId()))
        .isEqualTo("inspect-ThreadsPerCore");
  }

  @Test
  void textLeftInAFieldGoesToWhatItWasTypedFor() {
    selectNodes("old[01-40]");
    fill("inspect-Weight", "5");
    selectNodes("gpu01");
    assertThat(text("slurm.conf"))
        .contains("Features=broadwell Weight=5\n")
        .containsOnlyOnce("Weight");
    assertThat(value("Weight")).isEmpty();
  }

  @Test
  void halfTypedTextOutlivesAnotherEditAndUndoShowsTheOldValue() {
    selectNodes("old[01-40]");
    fill("inspect-RealMemory", "128G");
    interact(() -> session.apply(PartitionEdits.delete("gpu")));
    assertThat(value("RealMemory")).isEqualTo("128G");
    key(ENTER);
    assertThat(value("RealMemory")).isEqualTo("131072");
    interact(session.edits()::undo);
    assertThat(value("RealMemory")).isEqualTo("65536");
  }

  @Test
  void mixedHardwareIsShownAndEditedAcrossLines() {
    selectNodes("cn166,old01");
    assertThat(value("Sockets")).isEqualTo("2");
    assertThat(field("inspect-CoresPerSocket").getPromptText()).isEqualTo("Mixed: 32 | 10");
    assertThat(labels(".inherited"))
        .containsExactly("from DEFAULT, slurm.conf:24", "from DEFAULT, slurm.conf:24");
    enter("Sockets", "1");
    enter("ThreadsPerCore", "2");
    enter("Features", "a, b");
    enter("Gres", "gpu:1");
    assertThat(text("slurm.conf"))
        .contains(
            "NodeName=cn166 CoresPerSocket=32 RealMemory=262144 Features=a,b Sockets=1"
                + " ThreadsPerCore=2 Gres=gpu:1\n",
            "NodeName=old01 CoresPerSocket=10 RealMemory=65536 Features=a,b Sockets=1"
                + " ThreadsPerCore=2 Gres=gpu:1\n");
  }

  @Test
  void gresConfFollowsANodesGpus() {
    selectNodes("gpu16");
    enter("Gres", "gpu:h100:3");
    assertThat(text("gres.conf"))
        .endsWith(
            """
            NodeName=gpu[01-15] Name=gpu Type=h100 File=/dev/nvidia[2-3] Cores=48-95
            NodeName=gpu16 Name=gpu Type=h100 File=/dev/nvidia[0-1] Cores=0-47
            NodeName=gpu16 Name=gpu Type=h100 File=/dev/nvidia2 Cores=48-95
            """);
  }

  @Test
  void nodesAreRenamedMovedAndPutInPartitions() {
    selectNodes("cn[161-162]");
    enter("name", "fat[1-2]");
    enter("leaf", "ib-leaf6");
    assertThat(value("partitions")).isEqualTo("batch,all");
    enter("partitions", "all,big");
    assertThat(text("topology.conf")).contains("ib-leaf6 Nodes=gpu[01-16],fat[1-2]\n");
    assertThat(text("slurm.conf"))
        .contains("batch Nodes=cn[001-160],cn[163-166] ", "PartitionName=big Nodes=fat[1-2]\n");
  }

  @Test
  void aFindingIsFixedFromTheInspector() {
    selectNodes("cn161");
    Finding leftOut =
        snapshot().report().findings().stream()
            .filter(finding -> finding.target().nodes().contains("cn161"))
            .findFirst()
            .orElseThrow();
    assertThat(labels(".message")).contains(leftOut.message());
    press(leftOut.fixes().stream().filter(Fix::safe).findFirst().orElseThrow().label());
    assertThat(labels(".message")).doesNotContain(leftOut.message());
  }

  @Test
  void theDefinitionOpensInSource() {
    List<Span> asked = new CopyOnWriteArrayList<>();
    session.view().sourceRequests().listen(asked::add);
    selectUnits("ib-pod1");
    clickOn("#inspect-source");
    assertThat(asked).extracting(Span::file, Span::line).containsExactly(tuple("topology.conf", 9));
  }

  @Test
  void islandsPartitionsAndLinksHaveSheets() {
    select(Selection.ofIslands(List.of("gbe1")));
    enter("fabric", "RoCE");
    assertThat(labels(".subject")).containsExactly("RoCE");
    press("serial");
    assertThat(labels(".fact")).contains("-N 40", "7-00:00:00", "01:00:00 (inherited)");
    enter("name", "slow");
    assertThat(selection().partitions()).containsExactly("slow");
    select(Selection.ofLinks(List.of(new SwitchLink("ib-core", "ib-pod2"))));
    assertThat(labels(".subject")).containsExactly("ib-pod2 to ib-core");
    clickOn("#inspect-unlink");
    assertThat(text("topology.conf")).contains("ib-core Switches=ib-pod1\n");
  }

  @Test
  void blocksShowTheJobSizesThatFitAndAreReordered() {
    open(
        Designs.of(
            "slurm.conf",
            Designs.TREE_SETTINGS.replace("tree", "block") + "NodeName=n[1-8]\n",
            "topology.conf",
            "BlockName=a Nodes=n[1-4]\nBlockName=b Nodes=n[5-8]\n"));
    selectUnits("b");
    enter("sizes", "4,6");
    assertThat(labels(".refusal")).singleElement().asString().contains("power of two");
    enter("sizes", "4, 8");
    press("Move earlier");
    assertThat(text("topology.conf"))
        .isEqualTo("BlockName=b Nodes=n[5-8]\nBlockName=a Nodes=n[1-4]\nBlockSizes=4,8\n");
    assertThat(labels(".mono")).contains("1-8");
  }

  @Test
  void ringsAndTorusesAreEditedHere() {
    open(
        Designs.of(
                "slurm.conf",
                Designs.TREE_SETTINGS + "NodeName=n[1-8]\n",
                "topology.yaml",
                """
                - topology: round
                  ring:
                    rings:
                      - ring: r
                        nodes: n[1-4]
                """)
            .withNotes(notes -> notes.withRelease(Release.V26_05)));
    selectUnits("r");
    enter("nodes", "n[3-4],n[1-2]");
    assertThat(text("topology.yaml")).contains("nodes: n[3-4,1-2]\n");
    interact(
        () ->
            session.apply(
                TopologyListEdits.add("cube", TopologyKind.TORUS),
                _ -> session.view().topologyProperty().set("cube")));
    select(Selection.NONE);
    enter("topology", "box");
    press("Make it the default topology");
    run("add-switch");
    key(ENTER);
    enter("dims", "2x2x2");
    enter("placements", "2x1x1, 2x2x2");
    assertThat(value("nodes")).isEqualTo("n[1-8]");
    assertThat(
            onUi(
                () ->
                    session
                        .snapshot()
                        .analysis()
                        .allowedBy(
                            session.snapshot().cluster().topologies().standard(),
                            session.selectedReach())))
        .hasToString("2,8");
    enter("dims", "2x2x1");
    assertThat(List.of(value("nodes"), value("placements"))).containsExactly("n[1-4]", "2x1x1");
  }
}
