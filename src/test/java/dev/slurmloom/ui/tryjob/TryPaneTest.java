package dev.slurmloom.ui.tryjob;

import static org.assertj.core.api.Assertions.assertThat;

import dev.slurmloom.analysis.job.placement.IdleCluster;
import dev.slurmloom.design.Designs;
import dev.slurmloom.edit.partitions.PartitionEdits;
import dev.slurmloom.ui.EditingFixture;
import java.util.Set;
import javafx.scene.Parent;
import javafx.scene.control.TextArea;
import javafx.scene.layout.StackPane;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class TryPaneTest extends EditingFixture {
  private StackPane holder;

  @Override
  protected Parent content() {
    holder = new StackPane(new TryPane(session, actions));
    return holder;
  }

  @BeforeEach
  void openSample() {
    open(Designs.sample("mixed-hardware"));
  }

  private TextArea input() {
    return lookup("#job-text").query();
  }

  private void ask(String text) {
    interact(() -> input().setText(text));
    settle();
  }

  private Set<String> lit() {
    settle();
    return onUi(session.view().highlightProperty()::get);
  }

  @Test
  void aJobThatRunsLightsUpItsNodesWhileThePaneShows() {
    clickOn(input()).write("-N2 -C haswell --exclusive");
    assertThat(labels("#answer .label")).contains("Runs", "24", "49,152 MiB", IdleCluster.CAVEAT);
    assertThat(lit()).containsExactlyInAnyOrder("large01", "large02");
    clickOn("large[01-02]");
    assertThat(selection().nodes()).containsExactly("large01", "large02");
    interact(holder.getChildren()::clear);
    assertThat(lit()).isEmpty();
  }

  @Test
  void theNearestRequestCanBeTakenAndThePastedScriptHadBack() {
    String script = "#!/bin/sh\n#SBATCH -N 5 --mem=100G\n#SBATCH --qos=long\n";
    ask(script);
    assertThat(labels("#answer .label"))
        .contains(
            "Rejected",
            "Assumed: --qos=long is open to whoever submits the job, and limits nothing");
    assertThat(lit()).isEmpty();
    clickOn("-N 4 --mem=100G");
    assertThat(labels("#verdict")).containsExactly("Runs");
    interact(input()::undo);
    assertThat(input().getText()).isEqualTo(script);
  }

  @Test
  void theAnswerFollowsEdits() {
    ask("-N 3");
    interact(() -> session.apply(PartitionEdits.set("batch", "MaxNodes", "2")));
    assertThat(labels("#answer .label"))
        .contains("Pends forever")
        .anyMatch(text -> text.contains("MaxNodes=2"));
  }

  @Test
  void aMalformedOptionIsExplained() {
    ask("--mem=lots");
    assertThat(labels("#answer .label"))
        .containsExactly("--mem takes a size such as 4000M or 4G, not \"lots\".");
  }

  @Test
  void theSelectionBecomesAJob() {
    selectUnits("ib-rack1");
    run("try-on-selection");
    assertThat(input().getText()).isEqualTo("-p batch -w 'small[01-24]'");
    assertThat(lit()).hasSize(24);
  }
}
