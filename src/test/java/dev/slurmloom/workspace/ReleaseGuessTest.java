package dev.slurmloom.workspace;

import static org.assertj.core.api.Assertions.assertThat;

import dev.slurmloom.design.Designs;
import dev.slurmloom.release.Release;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReleaseGuessTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          SelectType=select/cons_tres                          | V26_05
          SelectType=select/cons_res                           | V23_02
          SelectType=select/cons_res~TaskPluginParam=Sched     | V20_11
          FastSchedule=0                                       | V19_05
          FastSchedule=1~RoutePlugin=route/topology            | V26_05
          FrontendName=front                                   | V24_11
          Misspelt=1~DefMemPerCPU=2G~SelectType=select/cons_res | V23_02
          CacheGroups=0~SchedulerPort=1~MaxNodeCount=9         | V20_11
          SelectType=select/cons_res~TLSType=tls/none          | V26_05
          """)
  void takesTheNewestReleaseThatHasTheSettings(String lines, Release release) {
    assertThat(ReleaseGuess.of(Designs.of("slurm.conf", lines.replace('~', '\n'))))
        .isEqualTo(release);
  }

  @Test
  void readsIncludesAndTheTopologyInForce() {
    String levels = "BlockName=b Nodes=n1\nBlockLevels=1\n";

    assertThat(
            ReleaseGuess.of(
                Designs.of("slurm.conf", "Include old.conf\n", "old.conf", "MemLimitEnforce=no\n")))
        .isEqualTo(Release.V19_05);
    assertThat(ReleaseGuess.of(Designs.of("topology.conf", levels))).isEqualTo(Release.V23_11);
    assertThat(ReleaseGuess.of(Designs.of("slurm.conf", "KillWait=1\n", "topology.conf", levels)))
        .isEqualTo(Release.V26_05);
  }

  @Test
  void countsATopologyThatOnlyNewReleasesRead() {
    assertThat(
            ReleaseGuess.of(
                Designs.of(
                    "slurm.conf",
                    "SelectType=select/cons_res\n",
                    "topology.yaml",
                    "- topology: t\n  flat: true\n")))
        .isEqualTo(Release.V26_05);
  }
}
