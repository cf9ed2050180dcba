package dev.slurmloom.ui.outline;

import static org.assertj.core.api.Assertions.assertThat;

import dev.slurmloom.design.Design;
import dev.slurmloom.design.Designs;
import dev.slurmloom.diagram.scene.IslandColours;
import dev.slurmloom.hostlist.Hostlist;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.FindingTarget;
import dev.slurmloom.rules.Report;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.ui.state.Selection;
import dev.slurmloom.workspace.Snapshot;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class OutlineRowsTest {
  private final OutlineFolds folds = new OutlineFolds();

  @Test
  void listsIslandsLeftOutNodesPartitionsTypesAndFiles() {
    Design design =
        Designs.tree(
            "n[1-9]",
            """
            SwitchName=s1 Nodes=n[1-4]
            SwitchName=s2 Nodes=n[5-6]
            SwitchName=top Switches=s[1-2]
            SwitchName=lone Nodes=n7
            """);

    assertThat(lines(design, Selection.NONE))
        .containsExactly(
            "FABRICS",
            " top 6",
            "  s1 4",
            "  s2 2",
            " lone 1",
            " Not in topology 2 ERROR",
            "PARTITIONS",
            " all* -N 6 WARNING",
            "NODE FAMILIES",
            " 4 CPUs · 7.8 GiB 9",
            "FILES",
            " slurm.conf ERROR",
            " topology.conf");
  }

  @Test
  void aCycleAndAMissingChildAreListedWhereTheyAre() {
    Design design =
        Designs.tree(
            "n[1-2]",
            """
            SwitchName=a Switches=b,gone
            SwitchName=b Switches=a,leaf
            SwitchName=leaf Nodes=n[1-3]
            """);

    assertThat(lines(design, Selection.ofNodes(List.of("n3"))))
        .containsSubsequence(
            " a 2 FATAL",
            "  b 2 FATAL",
            "   a cycle FATAL",
            "    n3 undefined",
            "  gone undefined");
  }

  @Test
  void aFullyCabledFabricListsOnlyTheWayToWhatIsSought() {
    String leaves =
        IntStream.range(0, 100)
            .mapToObj(
                leaf ->
                    "SwitchName=leaf%d Nodes=n[%d-%d]\n".formatted(leaf, leaf * 10, leaf * 10 + 9))
            .collect(Collectors.joining());
    String spines =
        IntStream.range(0, 30)
            .mapToObj("SwitchName=spine%d Switches=leaf[0-99]\n"::formatted)
            .collect(Collectors.joining());
    Design design = Designs.tree("n[0-999]", leaves + spines);
    int closed = lines(design, Selection.NONE).size();

    assertThat(closed).isLessThan(10);
    assertThat(lines(design, Selection.ofNodes(List.of("n555"))))
        .contains("    n555")
        .hasSize(closed + 30 + 100 + 10);
  }

  @Test
  void aClosedRowBearsTheMarksInsideIt() {
    Design design =
        Designs.tree(
            "n[1-4]",
            """
            SwitchName=s1 Nodes=n[1-3]
            SwitchName=s2 Nodes=n[3-4]
            SwitchName=top Switches=s[1-2]
            """);
    assertThat(lines(design, Selection.NONE)).contains(" top 4");
    folds.set("default\n/top", false);

    assertThat(lines(design, Selection.NONE))
        .contains(" top 4 ERROR")
        .noneMatch(line -> line.contains("s1"));
  }

  @Test
  void aFindingOnNodesEverywhereMarksTheirTypeAndNotEverySwitch() {
    String leaves =
        IntStream.range(0, 6)
            .mapToObj(leaf -> "SwitchName=s%d Nodes=n%d\n".formatted(leaf, leaf))
            .collect(Collectors.joining());
    Snapshot sound = Snapshot.of(Designs.tree("n[0-5]", leaves));
    Finding everywhere =
        new Finding("any", Severity.WARNING, "", "", null, FindingTarget.NOTHING, List.of())
            .onNodes(Hostlist.expand("n[0-5]"));
    Snapshot snapshot =
        new Snapshot(
            sound.design(),
            sound.fallback(),
            sound.analysis(),
            new Report(List.of(everywhere), List.of(), List.of()));

    assertThat(
            OutlineRows.of(
                snapshot,
                snapshot.analysis().standardFabric(),
                IslandColours.NONE,
                folds,
                Selection.NONE))
        .filteredOn(row -> row.mark() != null)
        .map(OutlineRow::label)
        .containsExactly("4 CPUs · 7.8 GiB");
  }

  private List<String> lines(Design design, Selection sought) {
    Snapshot snapshot = Snapshot.of(design);
    return OutlineRows.of(
            snapshot, snapshot.analysis().standardFabric(), IslandColours.NONE, folds, sought)
        .stream()
        .map(
            row ->
                " ".repeat(row.depth())
                    + (row.label() + " " + row.figure()).strip()
                    + (row.mark() == null ? "" : " " + row.mark()))
        .toList();
  }

  @Test
  void leavesThatSpinesShareAreListedOnce() {
    Design design =
        Designs.tree(
            "n[1-2]",
            """
            SwitchName=leaf1 Nodes=n1
            SwitchName=leaf2 Nodes=n2
            SwitchName=spine1 Switches=leaf[1-2]
            SwitchName=spine2 Switches=leaf[1-2]
            """);
    assertThat(lines(design, Selection.NONE))
        .containsOnlyOnce("  spine1 2", "   leaf1 1", "  spine2 2");
  }
}
