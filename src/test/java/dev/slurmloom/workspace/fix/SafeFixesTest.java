package dev.slurmloom.workspace.fix;

import static org.assertj.core.api.Assertions.assertThat;

import dev.slurmloom.cluster.partitions.Partition;
import dev.slurmloom.rules.Findings;
import dev.slurmloom.rules.Specimens;
import dev.slurmloom.rules.Specimens.Specimen;
import dev.slurmloom.workspace.Snapshot;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

class SafeFixesTest {
  /** No specimen has more mistakes than this, so more fixes would mean that they go round. */
  private static final int MOST_FIXES = 20;

  @Test
  void applyingThemEndsIsRepeatableAndDoesNoHarm() throws IOException {
    int fixed = 0;
    for (Specimen specimen : Specimens.all().toList()) {
      Snapshot before = specimen.check();
      Fixer.Result result = Fixer.applySafe(before);
      Snapshot after = Findings.check(result.snapshot().design(), specimen.release());

      assertThat(result.applied()).as("fixes of %s", specimen).hasSizeLessThan(MOST_FIXES);
      assertThat(Fixer.applySafe(after).applied()).as("a second round on %s", specimen).isEmpty();
      assertThat(Fixer.applySafe(specimen.check()).snapshot().design())
          .as("another go at %s", specimen)
          .isEqualTo(after.design());
      assertThat(serious(before)).as("errors of %s", specimen).containsAll(serious(after));
      for (Partition partition : before.cluster().partitions()) {
        assertThat(largestJob(after, partition.name()))
            .as("partition %s of %s", partition.name(), specimen)
            .isGreaterThanOrEqualTo(largestJob(before, partition.name()));
      }
      fixed += result.applied().isEmpty() ? 0 : 1;
    }

    assertThat(fixed).as("designs that had a safe fix").isGreaterThan(100);
  }

  private static int largestJob(Snapshot snapshot, String partition) {
    return snapshot.analysis().largestJob(snapshot.cluster().partition(partition).orElseThrow());
  }

  private static List<String> serious(Snapshot snapshot) {
    return Findings.problems(snapshot).stream()
        .filter(problem -> !problem.startsWith("warning"))
        .toList();
  }
}
