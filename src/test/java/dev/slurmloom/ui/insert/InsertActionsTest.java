package dev.slurmloom.ui.insert;

import static javafx.scene.input.KeyCode.BACK_SPACE;
import static javafx.scene.input.KeyCode.D;
import static javafx.scene.input.KeyCode.DELETE;
import static javafx.scene.input.KeyCode.DOWN;
import static javafx.scene.input.KeyCode.ENTER;
import static javafx.scene.input.KeyCode.ESCAPE;
import static javafx.scene.input.KeyCode.F2;
import static javafx.scene.input.KeyCode.L;
import static javafx.scene.input.KeyCode.M;
import static javafx.scene.input.KeyCode.N;
import static javafx.scene.input.KeyCode.P;
import static javafx.scene.input.KeyCode.S;
import static javafx.scene.input.KeyCode.SHIFT;
import static javafx.scene.input.KeyCode.SHORTCUT;
import static org.assertj.core.api.Assertions.assertThat;

import dev.slurmloom.analysis.islands.Island;
import dev.slurmloom.cluster.topology.Topologies;
import dev.slurmloom.cluster.topology.TopologyUnit;
import dev.slurmloom.design.Design;
import dev.slurmloom.design.Designs;
import dev.slurmloom.diagram.scene.SwitchLink;
import dev.slurmloom.edit.settings.SettingEdits;
import dev.slurmloom.edit.topology.NewDesign;
import dev.slurmloom.edit.topology.TopologyEdits;
import dev.slurmloom.release.Release;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.ui.EditingFixture;
import dev.slurmloom.ui.parts.Labels;
import dev.slurmloom.ui.state.Selection;
import java.util.List;
import javafx.scene.Parent;
import javafx.scene.control.Button;
import javafx.scene.control.RadioButton;
import javafx.scene.input.Clipboard;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.StackPane;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class InsertActionsTest extends EditingFixture {
  private static final String TREE =
      """
      SwitchName=leaf1 Nodes=n[01-04]
      SwitchName=leaf2 Nodes=n[05-08]
      SwitchName=top Switches=leaf[1-2]
      """;

  @Override
  protected Parent content() {
    InsertActions.register(session, actions);
    return new StackPane(new Button("Something to hold the focus"));
  }

  @BeforeEach
  void openATree() {
    open(Designs.tree("n[01-10]", TREE));
  }

  private String topology() {
    return text("topology.conf");
  }

  @Test
  void aFatTreeWithAnEthernetIslandTakesThreeDialogs() {
    open(NewDesign.create("demo", "head", Release.newest()));
    key(N);
    fill("names", "cn[001-128]");
    fill("leaves", "ib-leaf[1-4]");
    assertThat(labels("#preview"))
        .containsExactly(
            "128 nodes, 32 on each of 4 leaves. Also makes ib-leaf[1-4]. New partition: batch.");
    key(ENTER);
    key(SHIFT, S);
    assertThat(field("names").getText()).isEqualTo("ib-spine1");
    typeInFront("ib-spine[1-2]");
    key(ENTER);
    key(N);
    fill("names", "old[01-16]");
    fill("leaves", "eth1");
    fill("partitions", "serial");
    fill("RealMemory", "64G");
    key(ENTER);

    assertThat(topology())
        .isEqualTo(
            """
            SwitchName=ib-leaf1 Nodes=cn[001-032]
            SwitchName=ib-leaf2 Nodes=cn[033-064]
            SwitchName=ib-leaf3 Nodes=cn[065-096]
            SwitchName=ib-leaf4 Nodes=cn[097-128]
            SwitchName=eth1 Nodes=old[01-16]
            SwitchName=ib-spine1 Switches=ib-leaf[1-4]
            SwitchName=ib-spine2 Switches=ib-leaf[1-4]
            """);
    assertThat(text("slurm.conf"))
        .endsWith(
            """
            NodeName=cn[001-128] Sockets=2 CoresPerSocket=32 ThreadsPerCore=1 RealMemory=256000
            NodeName=old[01-16] Sockets=2 CoresPerSocket=32 ThreadsPerCore=1 RealMemory=65536
            PartitionName=batch Nodes=cn[001-128] Default=YES
            PartitionName=serial Nodes=old[01-16]
            """);
    assertThat(snapshot().analysis().standardFabric().islands())
        .extracting(Island::label)
        .containsExactly("InfiniBand", "Ethernet");
    assertThat(snapshot().report().has(Severity.ERROR)).isFalse();
  }

  @Test
  void enterAloneAddsTheNextLeafAndSelectsIt() {
    key(S);
    key(ENTER);
    assertThat(selection().units()).containsExactly("leaf3");
    assertThat(listWindows()).containsExactly(stage);
  }

  @Test
  void aNewLeafTakesTheSelectedLeftOutNodes() {
    selectNodes("n[09-10]");
    key(S);
    fill("parents", "top");
    key(ENTER);
    assertThat(topology()).contains("SwitchName=leaf3 Nodes=n[09-10]\n", "Switches=leaf[1-3]");
  }

  @Test
  void aRefusalStaysInTheDialogUntilItIsMended() {
    key(S);
    typeInFront("top");
    key(ENTER);
    assertThat(labels(".refusal")).containsExactly("There is already a switch top.");
    fill("names", "top[1-");
    key(ENTER);
    assertThat(labels(".refusal")).singleElement().asString().contains("top[1-");
    fill("names", "top2");
    key(ENTER);
    assertThat(selection().units()).containsExactly("top2");
    assertThat(said).isEmpty();
  }

  @Test
  void escapeChangesNothing() {
    Design before = snapshot().design();
    key(N);
    key(ESCAPE);
    assertThat(snapshot().design()).isEqualTo(before);
    assertThat(listWindows()).containsExactly(stage);
  }

  @Test
  void blocksAreAddedWhereBlocksAreShown() {
    open(Designs.of("topology.conf", "BlockName=block1 Nodes=n[1-4]\n"));
    assertThat(actions.get("add-switch").labelProperty().get()).isEqualTo("Add block…");
    key(S);
    fill("nodes", "n[3-4]");
    key(ENTER);
    assertThat(topology())
        .isEqualTo("BlockName=block1 Nodes=n[1-2]\nBlockName=block2 Nodes=n[3-4]\n");
  }

  @Test
  void aPastedLineGivesTheHardwareAndNodesAreDealtOverTheSelectedLeaves() {
    selectUnits("leaf[1-2]");
    key(N);
    fill("names", "g[1-4]");
    fill(
        "pasted",
        "NodeName=g1 CPUs=96 Boards=1 SocketsPerBoard=2 CoresPerSocket=24 ThreadsPerCore=2"
            + " RealMemory=515000 Gres=gpu:a100:4\n"
            + "Found gpu:a100:4 with Autodetect=nvml\n"
            + "UpTime=1-02:03:04");
    key(ENTER);
    assertThat(text("slurm.conf"))
        .contains(
            "NodeName=g[1-4] Sockets=2 CoresPerSocket=24 ThreadsPerCore=2 RealMemory=515000"
                + " Gres=gpu:a100:4\n",
            "GresTypes=gpu\n");
    assertThat(text("gres.conf"))
        .isEqualTo("NodeName=g[1-4] Name=gpu Type=a100 File=/dev/nvidia[0-3]\n");
    assertThat(onUi(() -> snapshotNodesUnder("leaf2"))).isEqualTo("g[3-4],n[05-08]");
    assertThat(selection().nodes()).containsExactly("g1", "g2", "g3", "g4");
  }

  private String snapshotNodesUnder(String unit) {
    return session.snapshot().cluster().nodes().fold(session.fabric().under(unit));
  }

  @Test
  void moreLikeALeafIsAnotherRackUnderTheSameParent() {
    selectUnits("leaf2");
    key(SHIFT, N);
    key(ENTER);
    assertThat(text("slurm.conf")).contains("NodeName=n[11-14] CPUs=4 RealMemory=8000\n");
    assertThat(topology()).contains("SwitchName=leaf3 Nodes=n[11-14]\n", "Switches=leaf[1-3]");
  }

  @Test
  void aPartitionIsMadeOfTheSelection() {
    selectUnits("leaf2");
    key(P);
    typeInFront("debug");
    key(ENTER);
    assertThat(text("slurm.conf")).endsWith("PartitionName=debug Nodes=n[05-08]\n");
    assertThat(selection().partitions()).containsExactly("debug");
  }

  @Test
  void f2RenamesSwitchesNodesAndPartitions() {
    selectUnits("leaf[1-2]");
    key(F2);
    typeInFront("leaf[2-3]");
    key(ENTER);
    assertThat(selection().units()).containsExactly("leaf2", "leaf3");
    selectNodes("n01");
    key(F2);
    typeInFront("x");
    key(ENTER);
    select(Selection.ofPartitions(List.of("all")));
    key(F2);
    typeInFront("p");
    key(ENTER);
    assertThat(topology())
        .isEqualTo(
            """
            SwitchName=leaf2 Nodes=x,n[02-04]
            SwitchName=leaf3 Nodes=n[05-08]
            SwitchName=top Switches=leaf[2-3]
            """);
    assertThat(text("slurm.conf")).contains("NodeName=x,n[02-10] ", "PartitionName=p ");
  }

  @Test
  void duplicatingContinuesTheNumbering() {
    selectUnits("top");
    key(SHORTCUT, D);
    assertThat(selection().units()).containsExactly("top2");
    selectNodes("n[04-05]");
    key(SHORTCUT, D);
    select(Selection.ofPartitions(List.of("all")));
    key(SHORTCUT, D);
    assertThat(topology())
        .contains(
            "leaf1 Nodes=n[01-04,11]\n", "leaf2 Nodes=n[05-08,12]\n", "top2 Switches=leaf[1-2]\n");
    assertThat(text("slurm.conf")).endsWith("Default=YES\nPartitionName=all2 Nodes=ALL\n");
  }

  @Test
  void deleteAndBackspaceRemoveTheSelectionAsOneStep() {
    selectUnits("leaf1");
    key(DELETE);
    assertThat(snapshot().analysis().standardFabric().unplaced().size()).isEqualTo(6);
    String before = topology();
    select(
        Selection.ofNodes(List.of("n05"))
            .plus(Selection.ofLinks(List.of(new SwitchLink("top", "leaf2")))));
    key(BACK_SPACE);
    assertThat(topology()).isEqualTo("SwitchName=leaf2 Nodes=n[06-08]\n");
    interact(session.edits()::undo);
    assertThat(topology()).isEqualTo(before);
  }

  @Test
  void nodesMoveToALeafPickedByKeyboard() {
    selectNodes("n[08-09]");
    key(M);
    key(DOWN);
    key(ENTER);
    key(ENTER);
    assertThat(topology()).contains("leaf1 Nodes=n[01-04,08-09]\n", "leaf2 Nodes=n[05-07]\n");
    run("unplace");
    assertThat(topology()).contains("leaf1 Nodes=n[01-04]\n");
  }

  @Test
  void linkingUnderALeafOffersToSplitIt() {
    selectUnits("leaf2");
    key(L);
    typeInFront("leaf1");
    key(ENTER);
    assertThat(labels(".refusal")).singleElement().asString().startsWith("leaf1 is a leaf");
    clickOn("#split");
    key(ENTER);
    assertThat(topology())
        .contains(
            "SwitchName=leaf1 Switches=leaf1-nodes,leaf2\n",
            "SwitchName=leaf1-nodes Nodes=n[01-04]\n");
  }

  @Test
  void aCycleIsRefused() {
    selectUnits("top");
    key(L);
    typeInFront("leaf1");
    key(ENTER);
    assertThat(labels(".refusal")).singleElement().asString().contains("cycle");
    assertThat(topology()).isEqualTo(TREE);
  }

  @Test
  void unlinkingASwitchTakesItFromItsParents() {
    selectUnits("leaf1");
    key(SHIFT, L);
    assertThat(topology()).endsWith("SwitchName=top Switches=leaf2\n");
    assertThat(actions.get("unlink").enabledProperty().get()).isFalse();
  }

  @Test
  void topologiesAreConvertedAddedAndRemoved() {
    interact(() -> session.edits().setRelease(Release.newest()));
    settle();
    run("convert-topology");
    assertThat(text("topology.yaml")).contains("switch: leaf1");
    assertThat(actions.get("convert-topology").labelProperty().get())
        .isEqualTo("Convert to topology.conf");
    run("add-topology");
    key(ENTER);
    assertThat(onUi(session.view()::topology)).isEqualTo("topology1");
    run("remove-topology");
    run("convert-topology");
    assertThat(topology()).isEqualTo(TREE);
  }

  @Test
  void aTopologyThatIsOffCanBeSwitchedOn() {
    assertThat(actions.get("enable-topology").enabledProperty().get()).isFalse();
    interact(() -> session.apply(SettingEdits.unset("TopologyPlugin")));
    settle();
    run("enable-topology");
    assertThat(snapshot().cluster().topologies().inForce()).isTrue();
  }

  @Test
  void switchesForNodesThatOthersHoldAskWhetherTheyAreASecondNetwork() {
    open(Designs.sample("fat-tree"));
    interact(() -> session.edits().setRelease(Release.checked().getLast()));
    settle();
    addEthernet();
    key(ENTER);
    assertThat(labels(".refusal"))
        .containsExactly("Choose between a second network and moving the nodes.");
    assertThat(labels("#move-nodes").getFirst())
        .contains("ib-leaf[1-8]", "ib-spine[1-4]", "left empty");
    interact(lookup("#second-network").queryAs(RadioButton.class)::fire);
    key(ENTER);
    Topologies topologies = snapshot().cluster().topologies();
    assertThat(topologies.standard().units()).hasSize(12).noneMatch(TopologyUnit::draft);
    assertThat(topologies.named("eth").orElseThrow().under("eth-core").size()).isEqualTo(160);
    assertThat(onUi(session.view()::topology)).isEqualTo("eth");
  }

  @Test
  void switchesTakeTheNodesOfOthersIfThatIsTheAnswer() {
    open(Designs.sample("fat-tree"));
    addEthernet();
    assertThat(lookup("#second-network").query().isDisabled()).isTrue();
    assertThat(labels("#no-second-network").getFirst()).contains("25.05", "Cabling view");
    interact(lookup("#move-nodes").queryAs(RadioButton.class)::fire);
    key(ENTER);
    assertThat(topology()).contains("SwitchName=eth1 Nodes=n[001-040]").doesNotContain("ib-leaf");
  }

  private void addEthernet() {
    key(KeyCode.S);
    fill("names", "eth[1-4]");
    fill("parents", "eth-core");
    fill("nodes", "n[001-140],m[01-20]");
  }

  @Test
  void aPartitionUsesTheTopologyThatIsShown() {
    open(Designs.sample("multi-topology"));
    interact(() -> session.view().topologyProperty().set("loops"));
    selectNodes("fpga[01-08]");
    key(KeyCode.P);
    assertThat(labels("#preview"))
        .containsExactly("8 nodes. Its jobs are placed by the topology loops.");
    key(ENTER);
    assertThat(text("slurm.conf"))
        .contains("PartitionName=partition1 Nodes=fpga[01-08] Topology=loops");
  }

  @Test
  void newSwitchesAreLinkedLikeTheirSiblings() {
    open(Designs.sample("fat-tree"));
    interact(
        () ->
            session.apply(
                TopologyEdits.addLeaf("default", "ib-leaf9", List.of("m20"))
                    .then(TopologyEdits.addUnits("default", List.of("ib-spine5", "other")))));
    settle();
    for (String unit : List.of("ib-leaf9", "ib-spine5", "other")) {
      selectUnits(unit);
      key(KeyCode.K);
    }
    assertThat(topology())
        .contains(
            "ib-spine1 Switches=ib-leaf[1-9]",
            "ib-spine4 Switches=ib-leaf[1-9]",
            "ib-spine5 Switches=ib-leaf[1-9]");
    assertThat(said).anyMatch(message -> message.contains("named or placed like other"));
  }

  @Test
  void aCopiedLeafIsSlurmsTextAndIsPastedHereOrInAnotherDesign() {
    selectUnits("leaf2");
    key(KeyCode.SHORTCUT, KeyCode.C);
    assertThat(onUi(() -> Clipboard.getSystemClipboard().getString()))
        .contains("NodeName=n[05-08]", "SwitchName=leaf2 Nodes=n[05-08]");
    key(KeyCode.SHORTCUT, KeyCode.V);
    assertThat(topology()).contains("SwitchName=leaf3 Nodes=n[11-14]", "Switches=leaf[1-3]");
    assertThat(selection().units()).containsExactly("leaf3");
    open(Designs.tree("m[1-2]", "SwitchName=sw Nodes=m[1-2]\n"));
    key(KeyCode.SHORTCUT, KeyCode.V);
    assertThat(topology()).contains("SwitchName=leaf2 Nodes=n[05-08]");
    assertThat(text("slurm.conf")).contains("NodeName=n[05-08]");
  }

  @Test
  void aPasteThatWouldMoveNodesAsksFirst() {
    interact(() -> Labels.copy("SwitchName=leaf9 Nodes=n[01-04]"));
    run("paste");
    assertThat(labels(".label")).anyMatch(label -> label.contains("leaf1 is left empty"));
    assertThat(topology()).isEqualTo(TREE);
    key(ENTER);
    assertThat(topology()).contains("SwitchName=leaf9 Nodes=n[01-04]").doesNotContain("leaf1");
  }
}
