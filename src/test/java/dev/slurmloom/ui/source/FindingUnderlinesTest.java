package dev.slurmloom.ui.source;

import static org.assertj.core.api.Assertions.assertThat;

import dev.slurmloom.design.Design;
import dev.slurmloom.design.DesignFile;
import dev.slurmloom.design.FileRole;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Report;
import dev.slurmloom.workspace.Snapshot;
import org.junit.jupiter.api.Test;

class FindingUnderlinesTest {
  @Test
  void whatAFileLacksIsNotUnderlinedOnItsFirstLine() {
    Report report =
        Snapshot.of(Design.EMPTY.with(DesignFile.of(FileRole.SLURM_CONF, "# A comment\n")))
            .report();

    assertThat(report.findings())
        .map(Finding::rule)
        .contains("missing-setting", "no-nodes", "no-partitions");
    assertThat(FindingUnderlines.of(report, "slurm.conf").on(0, "# A comment")).isEmpty();
  }
}
