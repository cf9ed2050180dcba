package dev.slurmloom.ui.partitions;

import static org.assertj.core.api.Assertions.assertThat;

import dev.slurmloom.design.Designs;
import dev.slurmloom.edit.partitions.PartitionEdits;
import dev.slurmloom.edit.partitions.SharingEdits;
import dev.slurmloom.edit.settings.SettingEdits;
import dev.slurmloom.text.Span;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.RadioButton;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class PartitionViewsTest extends PartitionsFixture {
  private void enter(String id, String text) {
    fill(id, text);
    key(KeyCode.ENTER);
  }

  @Test
  void anInheritedValueShowsItsOriginAndCanBeOverriddenAndRestored() {
    String before = text("slurm.conf");
    List<Span> shown = new ArrayList<>();
    session.view().sourceRequests().listen(shown::add);
    fire("view-settings");
    assertThat(field("key-MaxTime").getPromptText()).isEqualTo("2-00:00:00");
    assertThat(labels("#origin-MaxTime")).containsExactly("from DEFAULT");
    fire("origin-MaxTime");
    assertThat(shown.getFirst().lineText()).startsWith("PartitionName=DEFAULT");

    enter("key-MaxTime", "12:00:00");
    assertThat(line("batch")).endsWith(" MaxTime=12:00:00");
    assertThat(field("key-MaxTime").isFocused()).isTrue();
    enter("key-MaxTime", "");
    assertThat(text("slurm.conf")).isEqualTo(before);
  }

  @Test
  void badValuesAreRefusedInPlace() {
    String before = text("slurm.conf");
    fire("view-settings");
    enter("key-MaxTime", "soon");
    enter("key-Nodes", "nosuch[1-2]");
    enter("cluster-SelectTypeParameters", "CR_Memory");
    enter("another-key", "AlowGroups=staff");
    assertThat(labels(".refusal"))
        .hasSize(4)
        .anyMatch(text -> text.contains("Did you mean AllowGroups?"))
        .anyMatch(text -> text.contains("needs CR_CPU, CR_Core or CR_Socket"));
    assertThat(text("slurm.conf")).isEqualTo(before);
  }

  @Test
  void anyOtherKeyGetsAFieldAndTheDefaultMoves() {
    fire("view-settings");
    pick("current-partition", "debug");
    enter("another-key", "AllowGroups=staff");
    assertThat(field("key-AllowGroups").getText()).isEqualTo("staff");
    enter("key-Default", "YES");
    assertThat(line("debug")).contains("AllowGroups=staff", "Default=YES");
    assertThat(line("batch")).doesNotContain("Default");
  }

  @Test
  void whatWasTypedGoesToItsOwnPartitionWhenAnotherIsChosen() {
    fire("view-settings");
    fill("key-MaxNodes", "8");
    pick("current-partition", "debug");
    assertThat(line("batch")).contains("MaxNodes=8");
    assertThat(line("debug")).doesNotContain("MaxNodes");
  }

  @Test
  void whatWasTypedNeverReachesAnotherDesign() {
    fire("view-settings");
    fill("key-MaxNodes", "8");
    open(Designs.sample("campus"));
    assertThat(snapshot().design()).isEqualTo(Designs.sample("campus"));
  }

  @Test
  void theSelectTypeTakesItsParametersAlong() {
    interact(() -> session.apply(SettingEdits.unset("TopologyPlugin")));
    fire("view-settings");
    enter("cluster-SelectType", "select/linear");
    assertThat(text("slurm.conf"))
        .contains("SelectType=select/linear\nSelectTypeParameters=CR_Memory\n");
    assertThat(field("cluster-SelectTypeParameters").getText()).isEqualTo("CR_Memory");
  }

  @Test
  void theChartShowsWhatTheDefaultLeavesUnused() {
    fire("view-memory");
    assertThat(labels("#memory-chart .label"))
        .contains("default 2,048 MiB", "fills up", "24 GiB unused (38%)", "208 GiB unused (81%)");
    assertThat(labels(".advice .label"))
        .contains("--exclusive alone gets only 48 GiB of the 256 GiB node.");
    double line = lookup(".default-line").query().getBoundsInParent().getCenterX();
    assertThat(lookup(".used").<Node>queryAll())
        .hasSize(3)
        .allMatch(bar -> Math.abs(bar.getBoundsInParent().getMaxX() - line) <= 1);
    fire("partition-per-family");
    assertThat(line("batch-24c256g")).endsWith("Nodes=large[01-04] DefMemPerCPU=10922");
  }

  @Test
  void tooLargeADefaultIdlesCpusUntilTheRecommendedOneIsSet() {
    interact(() -> session.apply(PartitionEdits.set("batch", "DefMemPerCPU", "4096")));
    fire("view-memory");
    assertThat(labels("#memory-chart .label")).contains("6 of 12 CPUs idle", "4 of 20 CPUs idle");
    fire("recommend-memory");
    assertThat(line("batch")).contains("DefMemPerCPU=2048");
  }

  @Test
  void anIntentWritesItsSettingsAndTheTableFollows() {
    fire("view-sharing");
    assertThat(labels("#sharing-table .label"))
        .containsSubsequence(
            "Plain job",
            "Own core; node shared",
            "1",
            "2 GiB",
            "--exclusive",
            "Whole node, alone",
            "24",
            "48 GiB",
            "--exclusive --mem=0",
            "24",
            "256 GiB");
    pick("times", "4");
    assertThat(line("batch")).contains("OverSubscribe=FORCE:4");
    assertThat(labels("#sharing-table .label")).contains("All CPUs, but up to 4 jobs on each");
    fire("intent-force-one");
    assertThat(line("batch")).contains("OverSubscribe=FORCE:1");
    assertThat(labels(".sharing .label"))
        .contains("Whole node, alone")
        .anyMatch(
            text -> text.contains("does not stop --exclusive") && text.contains("MaxCPUsPerNode"));
    fire("intent-whole-nodes");
    pick("node-family", "12 CPUs");
    assertThat(labels("#sharing-table .label"))
        .containsSequence("Plain job", "Whole node, alone", "12", "24 GiB");
  }

  @Test
  void leavingSelectLinearAsksFirst() {
    interact(() -> session.apply(SharingEdits.selectType("select/linear")));
    fire("view-sharing");
    fire("intent-by-core");
    assertThat(text("slurm.conf")).contains("select/linear");
    assertThat(lookup("#intent-whole-nodes").queryAs(RadioButton.class).isSelected()).isTrue();
    confirm();
    assertThat(text("slurm.conf")).contains("select/cons_tres");
    assertThat(line("debug")).contains("OverSubscribe=EXCLUSIVE");
  }
}
