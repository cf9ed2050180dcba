package dev.slurmloom.conformance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.slurmloom.analysis.job.MixedCluster;
import dev.slurmloom.analysis.job.SharingTable;
import dev.slurmloom.analysis.sharing.SharingPolicy;
import dev.slurmloom.edit.partitions.SharingEdits;
import dev.slurmloom.release.Release;
import dev.slurmloom.workspace.Snapshot;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.TestFactory;

/**
 * The settings of every intent load, and the sharing table says what jobs then get and whether
 * others may join them.
 */
@Tag("conformance")
class SharingConformanceTest {
  private static final int LARGEST_NODE = 2;
  private static final String SECOND_JOB =
      """
      second() {
        salloc --no-shell --immediate $* >/dev/null 2>&1
        said=$(salloc --no-shell --immediate -w c --mem=1 2>&1)
        case $said in
          *Granted*) echo joined ;;
          *busy*) echo alone ;;
          *) tail -1 <<<"$said" ;;
        esac
        settle >/dev/null 2>&1
      }
      """;

  @TestFactory
  List<DynamicTest> everyIntentAgrees() {
    // A controller for each: what ran in an oversubscribed partition changes how 24.11 shares a
    // node afterwards.
    return RealSlurm.RELEASES.stream()
        .flatMap(
            release ->
                Arrays.stream(SharingPolicy.values())
                    .map(
                        intent ->
                            dynamicTest(intent + " on " + release, () -> compare(intent, release))))
        .toList();
  }

  private static void compare(SharingPolicy intent, Release release) {
    Snapshot snapshot =
        MixedCluster.of("DefMemPerCPU=500", release)
            .snapshot()
            .apply(SharingEdits.share("p", intent, 2));
    Map<String, String> company = new LinkedHashMap<>();
    for (SharingTable.Row row :
        SharingTable.of(
            snapshot.analysis(), snapshot.cluster().partitions().getFirst(), LARGEST_NODE)) {
      company.put(
          "-w c " + row.options().replace("Plain job", ""),
          row.gets().endsWith("alone") ? "alone" : "joined");
    }
    List<String> jobs = List.copyOf(company.keySet());
    String seconds = jobs.stream().map(job -> "second " + job + "\n").collect(Collectors.joining());
    RealSlurm.Reply reply =
        RealSlurm.of(release)
            .run(
                snapshot.design(),
                JobComparison.script(jobs) + SECOND_JOB + "echo ----\n" + seconds);
    assertThat(reply.ending()).as(reply.output()).isEqualTo(RealSlurm.Ending.ANSWERED);

    String[] halves = reply.output().split("----\n", 2);
    JobComparison comparison = new JobComparison(snapshot.design(), release);
    assertThat(JobComparison.answers(halves[0]))
        .hasSameSizeAs(jobs)
        .allSatisfy(answer -> assertThat(comparison.disagreement(answer)).isEmpty());
    assertThat(halves[1].lines()).as(jobs.toString()).containsExactlyElementsOf(company.values());
  }
}
