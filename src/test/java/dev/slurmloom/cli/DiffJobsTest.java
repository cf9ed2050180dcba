package dev.slurmloom.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.slurmloom.change.jobs.JobImpact;
import dev.slurmloom.change.jobs.SiteChange;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DiffJobsTest {
  private static final String QUEUE = "JOBID PARTITION ST NODELIST(REASON)\n";

  @TempDir private Path folder;

  private Run diff(String from, String to, String listing, String format) throws IOException {
    Path older = Files.createDirectories(folder.resolve("old"));
    Path newer = Files.createDirectories(folder.resolve("new"));
    Files.writeString(older.resolve("slurm.conf"), SiteChange.SITE);
    Files.writeString(newer.resolve("slurm.conf"), SiteChange.SITE.replace(from, to));
    Path jobs = Files.writeString(folder.resolve("jobs.txt"), listing);
    return Run.of("diff", older, newer, "--jobs", jobs, "--format", format);
  }

  @Test
  void namesTheJobsThatEnd() throws IOException {
    Run run = diff("n4 CPUs=4", "n4 CPUs=8", QUEUE + "1 batch R n4\n2 batch R n1\n", "json");
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.json().get("jobs").toString())
        .isEqualTo("{\"ended\":[\"1\"],\"noLongerFit\":[],\"notJudged\":[\"2\"],\"mayEnd\":[]}");
  }

  @Test
  void aQueueThatIsNotHitPassesAndSaysWhatIsLeftOpen() throws IOException {
    Run run = diff("n4 CPUs=4", "n4 CPUs=8", QUEUE + "2 batch R n1\n", "text");
    assertThat(run.status()).isZero();
    assertThat(run.out())
        .contains("none would be killed or requeued. Whether they would still fit is not judged.")
        .contains(JobImpact.HISTORY_COMMAND);
  }

  @Test
  void aJobThatMayEndFails() throws IOException {
    Run run = diff("n4 CPUs=4", "n4 CPUs=8", "JOBID,STATE\n2,RUNNING\n", "markdown");
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.out()).contains("```sh\n" + JobImpact.QUEUE_TEXT_COMMAND + "\n```");
  }

  @Test
  void foldsALongListOfJobsThatNoLongerFit() throws IOException {
    String history =
        IntStream.rangeClosed(1, 1500)
            .mapToObj(id -> id + "|batch|COMPLETED|cpu=1,mem=1G,node=1|1-12:00:00|\n")
            .collect(
                Collectors.joining(
                    "", "JobID|Partition|State|ReqTRES|Timelimit|Constraints\n", ""));
    Run run = diff("2-0", "1-0", history, "text");
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.out())
        .contains("1,500 jobs over the time limit of partition batch: 1, 2,")
        .contains("12 and 1,488 more. Job 1: It asks for a time of 1-12:00:00");
  }
}
