package dev.slurmloom.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import dev.slurmloom.analysis.job.JobTrial;
import dev.slurmloom.design.Designs;
import dev.slurmloom.release.Release;
import dev.slurmloom.text.SourceText;
import dev.slurmloom.workspace.ReleaseChoice;
import dev.slurmloom.workspace.Snapshot;
import dev.slurmloom.workspace.open.JobArguments;
import dev.slurmloom.workspace.open.StateFiles;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ClusterNowTest {
  /**
   * As real controllers answered: 24.11 finds these seven nodes only for a job that shares them.
   */
  @ParameterizedTest
  @CsvSource({"V24_11, 3", "V26_05, 7"})
  void wholeNodesAreSoughtDifferentlyInWeightedBlocks(Release release, int now) {
    Snapshot site =
        Snapshot.of(
            Designs.of(
                "slurm.conf",
                Designs.TREE_SETTINGS.replace("/tree", "/block")
                    + """
                    NodeName=n[1-7] CPUs=4 RealMemory=8000
                    NodeName=n[8-12] CPUs=4 RealMemory=8000 Weight=5
                    PartitionName=all Nodes=ALL Default=YES
                    """,
                "topology.conf",
                """
                BlockName=a Nodes=n[1-3]
                BlockName=b Nodes=n[4-6]
                BlockName=c Nodes=n[7-9]
                BlockName=d Nodes=n[10-12]
                BlockSizes=3
                """),
            ReleaseChoice.given(release));
    Analysis analysis =
        new StateFiles(
                List.of(SourceText.ofText("out", "n[1-2,6,11] drain\nn[3-5,7-10,12] idle\n")),
                Instant.EPOCH)
            .applyTo(site)
            .analysis();
    assertThat(analysis.now().orElseThrow().largestJob()).isEqualTo(new ClusterNow.Largest(7, now));
    assertThat(
            JobTrial.of(
                    site.design(),
                    analysis,
                    JobArguments.read(List.of("-N7", "--exclusive"), _ -> {}))
                .outcome()
                .runs())
        .isEqualTo(now == 7);
  }
}
