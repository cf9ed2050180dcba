package dev.slurmloom.rules.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.slurmloom.design.Design;
import dev.slurmloom.design.Designs;
import dev.slurmloom.design.notes.Notes;
import dev.slurmloom.design.notes.NotesFormat;
import dev.slurmloom.edit.EditRefused;
import dev.slurmloom.release.Release;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Findings;
import dev.slurmloom.rules.Report;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.text.SourceText;
import dev.slurmloom.workspace.Snapshot;
import dev.slurmloom.workspace.fix.Fixer;
import dev.slurmloom.workspace.open.DesignOpener;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class AcceptancesTest {
  private static final String TWO_ISLANDS =
      "SwitchName=ib Nodes=n[1-5]\nSwitchName=eth Nodes=n[6-8]\n";
  private static final String SPANS = "partition-spans-islands";
  private static final String UNPLACED = "unplaced-nodes";

  @Test
  void anAcceptedFindingCountsForNothingAndKeepsItsReason() {
    Report report = accepted(Designs.tree("n[1-9]", TWO_ISLANDS), UNPLACED).report();

    assertThat(report.has(Severity.ERROR)).isFalse();
    assertThat(report.accepted())
        .extracting(each -> each.finding().rule(), Report.Accepted::reason)
        .containsExactly(tuple(UNPLACED, "meant"));
  }

  @Test
  void itReturnsWhenAnotherNodeIsLeftOut() {
    Snapshot accepted = accepted(Designs.tree("n[1-9]", TWO_ISLANDS), UNPLACED);

    assertThat(problems(accepted, Designs.tree("n[1-10]", TWO_ISLANDS), Release.V24_11))
        .contains("error " + UNPLACED);
  }

  @Test
  void itReturnsWhenItGetsWorse() {
    Design design = Designs.tree("n[1-9]", TWO_ISLANDS);
    String off = Designs.text(design, "slurm.conf").replace("TopologyPlugin=topology/tree\n", "");
    Snapshot accepted =
        accepted(Designs.of("slurm.conf", off, "topology.conf", TWO_ISLANDS), UNPLACED);

    assertThat(problems(accepted, design, Release.V24_11)).contains("error " + UNPLACED);
  }

  @Test
  void islandsThatWereMeantStayQuietAsTheyGrowAndThroughAnUpgrade() {
    Snapshot accepted = accepted(Designs.tree("n[1-8]", TWO_ISLANDS), SPANS);
    Design grown =
        Designs.tree(
            "n[1-20]", "# moved down\nSwitchName=eth Nodes=n[6-20]\nSwitchName=ib Nodes=n[1-5]\n");

    assertThat(problems(accepted, grown, Release.V26_05)).doesNotContain("warning " + SPANS);
  }

  @Test
  void aNewIslandIsReported() {
    Snapshot accepted = accepted(Designs.tree("n[1-8]", TWO_ISLANDS), SPANS);

    assertThat(
            problems(
                accepted,
                Designs.tree("n[1-9]", TWO_ISLANDS + "SwitchName=stray Nodes=n9\n"),
                Release.V24_11))
        .contains("warning " + SPANS);
  }

  @Test
  void islandsWithAPartitionEachNeedNoAccepting() {
    String conf =
        Designs.TREE_SETTINGS
            + """
            NodeName=n[1-8] CPUs=4 RealMemory=8000
            PartitionName=mpi Nodes=n[1-5] Default=YES
            PartitionName=serial Nodes=n[6-8]
            PartitionName=any Nodes=ALL MaxNodes=1
            """;
    Snapshot snapshot =
        Findings.check(
            Designs.of("slurm.conf", conf, "topology.conf", TWO_ISLANDS), Release.V24_11);

    assertThat(Findings.problems(snapshot)).isEmpty();
    assertThat(Findings.only(snapshot, "disconnected-fabrics").severity()).isEqualTo(Severity.INFO);
  }

  @Test
  void aTopologyThatIsOffOnPurposeStaysQuietWhenItsNodesChange() {
    String off =
        Designs.text(Designs.tree("n[1-8]", ""), "slurm.conf")
            .replace("TopologyPlugin=topology/tree\n", "");
    Snapshot accepted =
        accepted(
            Designs.of("slurm.conf", off, "topology.conf", TWO_ISLANDS), "topology-not-enabled");
    Design recabled =
        Designs.of("slurm.conf", off, "topology.conf", "SwitchName=ib Nodes=n[1-8]\n");

    assertThat(problems(accepted, recabled, Release.V24_11)).isEmpty();
  }

  @Test
  void withdrawingBringsItBackAndLeavesNoTrace() {
    Design design = Designs.tree("n[1-9]", TWO_ISLANDS);
    Snapshot accepted = accepted(design, UNPLACED);

    Snapshot reopened =
        accepted.apply(Acceptances.withdraw(accepted.report().accepted().getFirst().finding()));

    assertThat(Findings.problems(reopened)).contains("error " + UNPLACED);
    assertThat(reopened.design()).isEqualTo(design);
  }

  @Test
  void safeFixesLeaveAnAcceptedFindingAlone() {
    assertThat(Fixer.applySafe(accepted(Designs.tree("n[1-9]", TWO_ISLANDS), UNPLACED)).applied())
        .isEmpty();
  }

  @Test
  void aFatalFindingOrABlankReasonIsRefused() {
    Snapshot snapshot =
        Findings.check(
            Designs.tree("n[1-9]", TWO_ISLANDS + "SwitchName=top Switches=ib,gone\n"),
            Release.V24_11);

    assertThatThrownBy(
            () ->
                snapshot.apply(
                    Acceptances.accept(Findings.only(snapshot, "undefined-switch"), "meant")))
        .isInstanceOf(EditRefused.class)
        .hasMessageContaining("stops slurmctld");
    assertThatThrownBy(
            () -> snapshot.apply(Acceptances.accept(Findings.only(snapshot, UNPLACED), " ")))
        .isInstanceOf(EditRefused.class)
        .hasMessageContaining("reason");
  }

  @Test
  void acceptingOneOfTwoFindingsOnALineLeavesTheOther() {
    Snapshot both = octal("PriorityTier=010 MaxNodes=010");
    for (Finding finding : octals(both)) {
      Snapshot accepted = both.apply(Acceptances.accept(finding, "meant"));

      assertThat(accepted.report().accepted())
          .extracting(each -> each.finding().message())
          .containsExactly(finding.message());
      assertThat(accepted.apply(Acceptances.withdraw(finding)).design()).isEqualTo(both.design());
    }
  }

  @Test
  void twoFindingsOnALineKeepAReasonEach() {
    Snapshot both = octal("PriorityTier=010 MaxNodes=010");
    Snapshot accepted =
        both.apply(Acceptances.accept(octals(both).getFirst(), "one"))
            .apply(Acceptances.accept(octals(both).getLast(), "two"));

    assertThat(accepted.report().accepted())
        .extracting(Report.Accepted::reason)
        .containsExactly("one", "two");
  }

  @Test
  void aStoredAcceptanceThatTwoFindingsShareGoesToTheOneThatItQuotes() {
    Notes stored =
        NotesFormat.read(
            SourceText.ofText(
                Notes.FILE_NAME,
                """
                {"formatVersion": 1, "accepted": {"octal-number": {"8d9d3a707875": {
                  "finding": "The leading zero makes PriorityTier=010 octal, so it is read as 8",
                  "reason": "Only the order of the tiers matters"}}}}
                """));
    Snapshot both = octal("PriorityTier=010 MaxNodes=010");
    Snapshot opened = both.with(both.design().withNotes(_ -> stored));

    assertThat(octals(opened))
        .singleElement()
        .extracting(Finding::message)
        .asString()
        .contains("MaxNodes");
    Finding accepted = opened.report().accepted().getFirst().finding();
    assertThat(opened.apply(Acceptances.withdraw(accepted)).design().notes())
        .isEqualTo(Notes.EMPTY);
  }

  @Test
  void itReturnsWhenTheSameMistakeIsMadeElsewhere() {
    Snapshot accepted = accepted(octal("MaxNodes=010").design(), "octal-number");
    Design twice = octal("MaxNodes=010\nPartitionName=more Nodes=n1 MaxNodes=010").design();

    assertThat(problems(accepted, twice, Release.V24_11)).contains("warning octal-number");
  }

  @Test
  void aFindingWithNoPlaceDoesNotPassItsAcceptanceOn() {
    Snapshot first = withVersions("{\"slurmdbd\": \"one\"}");
    Snapshot accepted = accepted(first.design(), "unreadable-versions");
    String notes =
        NotesFormat.write(accepted.design().notes()).text().replace(": \"one\"", ": \"two\"");

    assertThat(accepted.report().accepted()).hasSize(1);
    assertThat(
            first
                .with(
                    first
                        .design()
                        .withNotes(
                            _ -> NotesFormat.read(SourceText.ofText(Notes.FILE_NAME, notes))))
                .report()
                .accepted())
        .isEmpty();
  }

  @Test
  void theDesignThatTheFirstReleaseStoredOpensWhole() throws IOException {
    Path folder = Path.of("src/test/resources/formats/released");
    Snapshot opened = Snapshot.of(DesignOpener.open(List.of(folder)).design());
    Notes notes = opened.design().notes();

    assertThat(opened.report().accepted())
        .extracting(each -> each.finding().rule(), Report.Accepted::reason)
        .containsExactly(tuple("disconnected-fabrics", "The Ethernet nodes have no InfiniBand"));
    assertThat(notes.release()).contains(Release.V24_11);
    assertThat(notes.topology("default").drafts()).containsOnlyKeys("ib-leaf7");
    assertThat(notes.topology("default").places()).hasSize(9);
    assertThat(notes.topology("default").positions()).containsOnlyKeys("ib-core");
    assertThat(NotesFormat.write(notes).text())
        .isEqualTo(Files.readString(folder.resolve(Notes.FILE_NAME)));
  }

  private static Snapshot withVersions(String versions) {
    String json = "{\"formatVersion\": 1, \"versions\": " + versions + "}";
    return Findings.check(
        octal("")
            .design()
            .withNotes(_ -> NotesFormat.read(SourceText.ofText(Notes.FILE_NAME, json))),
        Release.V24_11);
  }

  private static Snapshot octal(String keys) {
    String conf =
        "ClusterName=lab\nSlurmctldHost=head1\nNodeName=n[1-4] CPUs=8 RealMemory=32000\n"
            + "PartitionName=batch Nodes=n[1-4] Default=YES "
            + keys
            + "\n";
    return Findings.check(Designs.of("slurm.conf", conf), Release.V24_11);
  }

  private static List<Finding> octals(Snapshot snapshot) {
    return snapshot.report().findings().stream()
        .filter(finding -> finding.rule().equals("octal-number"))
        .toList();
  }

  private static Snapshot accepted(Design design, String rule) {
    Snapshot snapshot = Findings.check(design, Release.V24_11);
    return snapshot.apply(Acceptances.accept(Findings.only(snapshot, rule), "meant"));
  }

  /** The problems of other files under the same notes. */
  private static List<String> problems(Snapshot accepted, Design files, Release release) {
    return Findings.problems(
        Findings.check(files.withNotes(_ -> accepted.design().notes()), release));
  }
}
