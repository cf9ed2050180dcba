package dev.slurmloom.change.jobs;

import static dev.slurmloom.release.Release.V22_05;
import static dev.slurmloom.release.Release.V24_11;
import static dev.slurmloom.release.Release.V26_05;
import static org.assertj.core.api.Assertions.assertThat;

import dev.slurmloom.change.jobs.JobImpact.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class JobImpactTest {
  /** What became of such jobs was seen on live clusters of 24.11 and 26.05. */
  private static final String QUEUE =
      """
      JOBID|PARTITION|STATE|NODELIST|REQ_NODES|EXC_NODES
      1|batch|RUNNING|n4||
      2|batch|RUNNING|n2||n4
      3|batch|PENDING||n4|
      4|batch|PENDING|||n4
      5|interactive|RUNNING|n3||
      6|batch,interactive|PENDING|||
      7_[1-3]|interactive|PENDING|||
      8+0|batch|RUNNING|n1||
      8+1|interactive|RUNNING|n4||
      9|interactive|COMPLETED|n4||
      """;

  private static final String HISTORY =
      "JobID|Partition|State|NNodes|NodeList|ReqTRES|Timelimit|Constraints\n";

  private static String plain(String... rows) {
    StringBuilder text = new StringBuilder();
    List<String> lines = new ArrayList<>(List.of("JOBID PARTITION ST NODES NODELIST(REASON)"));
    lines.addAll(List.of(rows));
    lines.forEach(
        line -> text.append("%18s %9.9s %2s %6s %s\n".formatted((Object[]) line.split(" "))));
    return text.toString();
  }

  private static List<String> ids(JobImpact jobs, Kind kind) {
    return jobs.groups(kind).stream().flatMap(group -> group.ids().stream()).toList();
  }

  @Test
  void aRemovedNodeEndsJobsThatHoldOrRequireIt() {
    assertThat(SiteChange.withoutN4(V24_11).on(QUEUE).ended())
        .containsExactly("1", "3", "8+0", "8+1");
    assertThat(SiteChange.withoutN4(V22_05).on(QUEUE).ended()).contains("2", "4");
  }

  @Test
  void otherCpusEndOnlyJobsThatHoldTheNode() {
    assertThat(SiteChange.of(V26_05, "n4 CPUs=4", "n4 CPUs=8").on(QUEUE).ended())
        .containsExactly("1", "8+0", "8+1");
  }

  @Test
  void aJobWithAnotherPartitionLeftLivesOnlyOnTheNewestRelease() {
    assertThat(SiteChange.withoutInteractive(V24_11).on(QUEUE).ended())
        .containsExactly("5", "6", "7_[1-3]", "8+0", "8+1");
    assertThat(SiteChange.withoutInteractive(V26_05).on(QUEUE).ended())
        .containsExactly("5", "7_[1-3]", "8+0", "8+1");
  }

  @Test
  void onlyJsonShowsThatARunningJobWasSubmittedToTheRemovedPartition() {
    SiteChange change = SiteChange.withoutInteractive(V24_11);
    JobImpact text = change.on(plain("1 batch R 1 n1"));
    assertThat(ids(text, Kind.PRESUMED_TO_LIVE)).containsExactly("1");
    assertThat(text.showsNoneEnded()).isTrue();
    JobImpact json =
        change.on(
            """
            {"jobs": [
             {"job_id": 1, "job_state": ["RUNNING"], "partition": "batch", "nodes": "n1",
              "priority_by_partition": [{"partition": "batch"}, {"partition": "interactive"}]},
             {"job_id": 2, "job_state": ["RUNNING"], "partition": "batch", "nodes": "n1",
              "priority_by_partition": [], "tres_req_str": "cpu=1,mem=100M,node=1",
              "time_limit": 5, "features": ""}]}
            """);
    assertThat(json.ended()).containsExactly("1");
    assertThat(json.notJudged()).isEmpty();
  }

  @Test
  void aCutPartitionIsJudgedOnlyIfEveryMeaningAgrees() {
    String listing =
        plain("1 interactive R 1 n1", "2 batch,interactive PD 1 (Priority)", "3 batch PD 1 (None)");
    JobImpact one = SiteChange.withoutInteractive(V24_11).on(listing);
    assertThat(one.ended()).isEmpty();
    assertThat(ids(one, Kind.MAY_END)).containsExactly("1", "2");
    assertThat(SiteChange.of(V24_11, "PartitionName=interactive", "#").on(listing).ended())
        .containsExactly("1", "2");
  }

  @Test
  void plainSqueueClearsAllButPendingJobsThatCouldRequireARemovedNode() {
    SiteChange change = SiteChange.withoutN4(V24_11);
    JobImpact clear = change.on(plain("1 batch R 2 n[1-2]", "2 gpu PD 1 (Priority)"));
    assertThat(clear.showsNoneEnded()).isTrue();
    assertThat(clear.notJudged()).containsExactly("1", "2");
    assertThat(change.on(plain("3 batch PD 1 (Priority)")).showsNoneEnded()).isFalse();
    assertThat(change.on(plain()).showsNoneEnded()).isTrue();
  }

  @Test
  void aHistoryOfFinishedJobsDoesNotShowTheQueue() {
    JobImpact jobs =
        SiteChange.withoutN4(V24_11)
            .on(HISTORY + "1|batch|CANCELLED by 7|1|n4|cpu=1,mem=1G,node=1|01:00:00|\n");
    assertThat(jobs.groups()).isEmpty();
    assertThat(jobs.showsNoneEnded()).isFalse();
  }

  @Test
  void groupsWhatNoLongerFitsByCause() {
    JobImpact jobs =
        SiteChange.of(
                V24_11,
                "NodeName=n4 ",
                "#",
                "n[1-4]",
                "n[1-3]",
                "2-0",
                "1-0",
                "=interactive2",
                "=other")
            .on(
                HISTORY
                    + """
                    1|batch|COMPLETED|1|n1|cpu=1,mem=1G,node=1|1-00:00:00|
                    2|batch|TIMEOUT|1|n1|cpu=1,mem=1G,node=1|1-00:01:00|
                    3|batch|COMPLETED|1|n4|cpu=1,mem=2.50G,node=1|00:10:00|
                    4|batch|COMPLETED|1|n4|cpu=1,mem=1G,node=1|Partition_Limit|big
                    5|batch|COMPLETED|4|n[1-4]|cpu=4,mem=4G,node=4|00:10:00|
                    6|batch|COMPLETED|4|n[1-4]|cpu=16,mem=1600M,node=1|00:10:00|
                    7|interactive2|FAILED|1|n1|cpu=1,mem=1G,node=1|UNLIMITED|
                    8|batch|CANCELLED|9|None assigned|cpu=9,mem=9G,node=9|00:10:00|
                    9|gpu|COMPLETED|1|n10|cpu=1,gres/gpu=1,mem=1G,node=1|00:10:00|
                    10|batch|COMPLETED|3|n[1-3]|cpu=12,mem=6000M,node=3|00:10:00|
                    """);
    assertThat(jobs.groups(Kind.NO_LONGER_FITS))
        .map(group -> group.ids() + " " + group.cause())
        .containsExactly(
            "[2] over the time limit of partition batch",
            "[3] needing more memory than can be had in partition batch",
            "[4] needing features or GRES that too few nodes have in partition batch",
            "[5] needing a number of nodes that cannot be had in partition batch",
            "[6] needing more CPUs than can be had in partition batch",
            "[7] asking for partition interactive2, which is gone");
    assertThat(jobs.notJudged()).isEmpty();
    assertThat(jobs.neverFit()).isEqualTo(1);
  }

  @Test
  void judgesGpuJobs() {
    JobImpact jobs =
        SiteChange.of(V24_11, "Gres=gpu:2", "Gres=gpu:1")
            .on(
                HISTORY
                    + """
                    1|gpu|COMPLETED|1|n10|cpu=1,gres/gpu=1,mem=1G,node=1|00:10:00|
                    2|gpu|COMPLETED|1|n10|cpu=4,gres/gpu=2,mem=1G,node=1|00:10:00|
                    3|gpu|CANCELLED|1|None assigned|cpu=1,gres/gpu=3,mem=1G,node=1|00:10:00|
                    4|gpu|COMPLETED|1|n10|cpu=1,mem=1G,node=1|00:10:00|
                    5|batch|COMPLETED|1|n1|cpu=1,mem=1G,node=1|00:10:00|
                    """);
    assertThat(jobs.groups(Kind.NO_LONGER_FITS))
        .map(group -> group.ids() + " " + group.cause())
        .containsExactly("[2] needing GPUs that cannot be had in partition gpu");
    assertThat(jobs.neverFit()).isEqualTo(1);
    assertThat(jobs.notJudged()).as("AccountingStorageTRES lacks gres/gpu").containsExactly("4");
  }

  @Test
  void gpusThatAJobWasGivenMayBeMoreThanItNeeds() {
    JobImpact jobs =
        SiteChange.of(V24_11, "Gres=gpu:2", "Gres=gpu:1")
            .on(
                """
                JobID|Partition|State|AllocTRES|ReqMem|Timelimit|Constraints
                1|gpu|COMPLETED|cpu=4,gres/gpu=2,mem=1G,node=1|1G|00:10:00|
                """);
    assertThat(jobs.noLongerFit()).isEmpty();
    assertThat(jobs.notJudged()).containsExactly("1");
  }

  @Test
  void readsOldMemorySuffixes() {
    assertThat(
            SiteChange.withoutN4(V24_11)
                .on(
                    """
                    JobID|Partition|State|NNodes|ReqCPUS|ReqMem
                    1|batch|FAILED|1|4|1Gc
                    2|batch|FAILED|1|4|1Gn
                    3|batch|FAILED|1|4|3000Mn
                    """)
                .noLongerFit())
        .containsExactly("1", "3");
  }

  @Test
  void aMissingColumnCountsOnlyWhereTheChangeMakesItMatter() {
    String listing = "JobID|Partition|State|NNodes|ReqCPUS\n1|batch|COMPLETED|1|1\n";
    assertThat(SiteChange.withoutInteractive(V24_11).on(listing).notJudged()).isEmpty();
    for (String[] change :
        List.of(
            new String[] {"2-0", "1-0"},
            new String[] {"=8000", "=7000"},
            new String[] {"=big", "=fat"})) {
      assertThat(SiteChange.of(V24_11, change).on(listing).notJudged()).containsExactly("1");
    }
  }

  @Test
  void cpusThatAJobWasGivenAreNotTakenForItsNeed() {
    JobImpact jobs =
        SiteChange.of(V24_11, "CPUs=4", "CPUs=2")
            .on("JobID|Partition|State|NNodes|NCPUS|ReqMem\n1|batch|COMPLETED|1|4|1G\n");
    assertThat(jobs.noLongerFit()).isEmpty();
    assertThat(jobs.notJudged()).containsExactly("1");
  }

  @Test
  void cuttingColumnsNeverHidesALostJobNorInventsOne() {
    Random random = new Random(12);
    List<SiteChange> changes =
        List.of(SiteChange.withoutN4(V24_11), SiteChange.withoutInteractive(V24_11));
    String listing = QUEUE + "10|batch|RUNNING|n[1-2],n10,n3,n4||\n11|interactive2|RUNNING|n1||\n";
    for (int round = 0; round < 500; round++) {
      int[] widths = random.ints(6, 9, 20).toArray();
      int dropped = 1 + random.nextInt(10);
      String side = random.nextBoolean() ? "%-" : "%";
      StringBuilder poor = new StringBuilder();
      for (String line : listing.lines().toList()) {
        String[] cells = line.split("\\|", -1);
        for (int i = 0; i < cells.length; i++) {
          poor.append(
              i == dropped ? "" : (side + widths[i] + "." + widths[i] + "s ").formatted(cells[i]));
        }
        poor.append('\n');
      }
      SiteChange change = changes.get(round % 2);
      List<String> lost = change.on(listing).ended();
      JobImpact jobs = change.on(poor.toString());
      List<String> named = new ArrayList<>(jobs.ended());
      named.addAll(ids(jobs, Kind.MAY_END));
      assertThat(named).as(poor.toString()).containsAll(lost);
      // Without states, a finished job passes for a running one.
      assertThat(lost).as(poor.toString()).containsAll(dropped == 2 ? List.of() : jobs.ended());
    }
  }
}
