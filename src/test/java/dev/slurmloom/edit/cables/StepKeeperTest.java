package dev.slurmloom.edit.cables;

import static dev.slurmloom.edit.cables.Followed.TOPOLOGY;
import static dev.slurmloom.edit.cables.Followed.conf;
import static dev.slurmloom.edit.cables.Followed.inStep;
import static dev.slurmloom.edit.cables.Followed.islands;
import static dev.slurmloom.edit.cables.Followed.peers;
import static dev.slurmloom.edit.cables.Followed.twoTiers;
import static dev.slurmloom.edit.cables.Followed.typed;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.slurmloom.design.FileRole;
import dev.slurmloom.edit.Edit;
import dev.slurmloom.edit.create.Additions;
import dev.slurmloom.edit.nodes.NodeEdits;
import dev.slurmloom.edit.topology.TopologyEdits;
import dev.slurmloom.generate.GeneratedKind;
import dev.slurmloom.network.Fabrics;
import dev.slurmloom.workspace.Snapshot;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The edits of nodes and switches, in a design whose topology follows its cables. */
class StepKeeperTest {
  /** 32 nodes on unit1, whose ports are all used, 16 on unit2, and 20 others on eth3. */
  private static final Snapshot RAILS =
      inStep(Followed.generated(GeneratedKind.RAIL_OPTIMISED, 48));

  private static String node(int index) {
    return "gpu%03d".formatted(index + 1);
  }

  private static String line(int index) {
    return "unit" + (index + 1);
  }

  private static List<String> onEveryRail(String leaf, String management) {
    return Stream.concat(
            IntStream.range(0, 8)
                .mapToObj(rail -> "mlx5_%d>%s-rail%d".formatted(rail, leaf, rail + 1)),
            Stream.of("eno1>" + management))
        .toList();
  }

  @Test
  void aMovedNodeIsRecabledOnEveryRail() {
    Snapshot after =
        inStep(RAILS.apply(TopologyEdits.moveNodes(TOPOLOGY, List.of(node(0)), line(1))));
    assertThat(peers(after, node(0))).isEqualTo(onEveryRail(line(1), "eth1"));
  }

  @Test
  void aMoveToAFullLeafIsRefusedButAnExchangeIsNot() {
    Edit in = TopologyEdits.moveNodes(TOPOLOGY, List.of(node(40)), line(0));
    assertThatThrownBy(() -> RAILS.apply(in)).hasMessageContaining("no free port");
    inStep(RAILS.apply(in.then(TopologyEdits.moveNodes(TOPOLOGY, List.of(node(0)), line(1)))));
  }

  @Test
  void aNewNodeIsCabledLikeItsNeighboursOnEveryNetwork() {
    Snapshot after =
        inStep(
            RAILS.apply(
                Additions.nodesLike(TOPOLOGY, List.of(node(40)), "new1", List.of(line(1)))));
    assertThat(peers(after, "new1").subList(0, 8))
        .isEqualTo(onEveryRail(line(1), "").subList(0, 8));
    assertThat(peers(after, "new1").getLast()).startsWith("eno1>eth");
  }

  @Test
  void aNewLeafGetsItsSwitchAndUplinks() {
    Snapshot after =
        inStep(
            twoTiers()
                .apply(Additions.nodesLike(TOPOLOGY, List.of("n8"), "n[9-10]", List.of("leaf5"))));
    assertThat(peers(after, "leaf5")).containsExactly("1>n9", "2>n10", "3>spine1", "4>spine2");
  }

  @Test
  void aNodeCannotBeTakenOutOrMovedToALaterNetwork() {
    String ethernet = "eth3";
    assertThatThrownBy(() -> RAILS.apply(TopologyEdits.unplaceNodes(TOPOLOGY, List.of(node(0)))))
        .hasMessageContaining("cannot be left out while cabled");
    assertThatThrownBy(
            () -> RAILS.apply(TopologyEdits.moveNodes(TOPOLOGY, List.of(node(0)), ethernet)))
        .hasMessageContaining("is on ib, which comes before mgmt");
    assertThatThrownBy(
            () ->
                RAILS.apply(
                    Additions.link(TOPOLOGY, List.of("top"), List.of("spine1", ethernet), false)))
        .hasMessageContaining("separate networks");
  }

  @Test
  void unlinkingRemovesTheUplinksAndLinkingLaysThemAgain() {
    Snapshot cut =
        inStep(twoTiers().apply(TopologyEdits.unlink(TOPOLOGY, List.of("core"), List.of("leaf4"))));
    assertThat(peers(cut, "leaf4")).containsExactly("1>n7", "2>n8");
    Snapshot joined =
        inStep(cut.apply(TopologyEdits.link(TOPOLOGY, List.of("core"), List.of("leaf4"))));
    assertThat(Followed.text(joined.design(), FileRole.CABLES)).isEqualTo(Fabrics.twoTiers());
    Snapshot above =
        inStep(
            cut.apply(Additions.link(TOPOLOGY, List.of("roof"), List.of("top", "leaf4"), false)));
    assertThat(peers(above, "roof")).containsExactlyInAnyOrder("1>leaf4", "2>spine1", "3>spine2");
  }

  @Test
  void anEmptiedLeafKeepsItsSwitchesForNodesThatComeBack() {
    Snapshot emptied =
        inStep(twoTiers().apply(TopologyEdits.moveNodes(TOPOLOGY, List.of("n7", "n8"), "leaf3")));
    Snapshot back =
        inStep(emptied.apply(TopologyEdits.moveNodes(TOPOLOGY, List.of("n7", "n8"), "leaf4")));
    assertThat(Followed.text(back.design(), FileRole.CABLES)).isEqualTo(Fabrics.twoTiers());
  }

  @Test
  void aRenamedNodeOrLineIsRenamedInTheTables() {
    Snapshot after =
        inStep(
            RAILS
                .apply(NodeEdits.rename(node(0), "first"))
                .apply(TopologyEdits.rename(TOPOLOGY, line(0), "su1")));
    assertThat(peers(after, "first")).isEqualTo(onEveryRail("su1", "eth1"));
    assertThat(after.cluster().cabling().device("first").orElseThrow().rack()).isNotEmpty();
    assertThatThrownBy(() -> RAILS.apply(NodeEdits.rename(node(0), "eth1")))
        .hasMessageContaining("already has eth1");
  }

  @Test
  void aDeletedNodeTakesItsCablesAndADeletedLeafItsSwitches() {
    Snapshot fewer = inStep(RAILS.apply(NodeEdits.delete(List.of(node(0)))));
    assertThat(fewer.cluster().cabling().device(node(0))).isEmpty();
    Snapshot after = inStep(RAILS.apply(TopologyEdits.delete(TOPOLOGY, List.of(line(1)))));
    assertThat(after.cluster().cabling().device(line(1) + "-rail8")).isEmpty();
    assertThat(islands(after)).hasSize(2).first().asString().startsWith("Ethernet");
  }

  @Test
  void deletingALineThatRepeatsAnotherLeavesTheCables() {
    Snapshot after = inStep(twoTiers().apply(TopologyEdits.delete(TOPOLOGY, List.of("top"))));
    assertThat(Followed.text(after.design(), FileRole.CABLES)).isEqualTo(Fabrics.twoTiers());
  }

  @Test
  void aCabledHostIsPlacedWhenItBecomesANode() {
    Snapshot before =
        Followed.of(Fabrics.twoTiers() + "ib,n9,mlx5_0,leaf4,9,400\n", Followed.WRITTEN, "ib");
    assertThat(conf(inStep(before.apply(NodeEdits.addLike("n9", "n1")))))
        .contains("leaf4 Nodes=n[7-9]");
  }

  @Test
  void aHandEditIsNotTurnedIntoCablesByAnotherEdit() {
    Snapshot hand =
        typed(
            typed(twoTiers(), FileRole.TOPOLOGY_CONF, "n[1-2]", "n1"),
            FileRole.TOPOLOGY_CONF,
            "n[3-4]",
            "n[2-4]");
    Snapshot after =
        hand.apply(TopologyEdits.moveNodes(TOPOLOGY, List.of("n8"), "leaf3"))
            .apply(NodeEdits.rename("n2", "m2"));
    assertThat(peers(after, "n8")).containsExactly("mlx5_0>leaf3");
    assertThat(peers(after, "m2")).containsExactly("mlx5_0>leaf1");
  }
}
