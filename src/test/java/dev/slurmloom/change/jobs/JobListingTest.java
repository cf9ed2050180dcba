package dev.slurmloom.change.jobs;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.slurmloom.syntax.InputException;
import java.io.ByteArrayInputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class JobListingTest {
  private static List<JobRow> read(byte[] listing) {
    List<JobRow> rows = new ArrayList<>();
    new JobListing("jobs.txt", 100, rows::add).read(new ByteArrayInputStream(listing));
    return rows;
  }

  /** A row a string, with a question mark after what may be cut. */
  private static List<String> cells(String listing, JobField... fields) {
    return read(listing.getBytes(UTF_8)).stream()
        .map(
            row ->
                List.of(fields).stream()
                    .map(field -> row.text(field) + (row.mayBeCut(field) ? "?" : ""))
                    .collect(Collectors.joining(" ")))
        .toList();
  }

  @Test
  void readsPlainSqueueWithOrWithoutItsHeader() {
    String header =
        "             JOBID PARTITION     NAME     USER ST       TIME  NODES NODELIST(REASON)\n";
    String rows =
        """
                 4_[1,3%2]     batch   a b  c     root PD       0:00      1 (ReqNodeNotAvail, May be)
                       6+1 interacti    größe     root  R       0:01      2 n[1-2]
        """
            .replace("    größe", "  größe");
    for (String listing : List.of(header + rows, rows, "$ squeue\nCLUSTER: a\n" + header + rows)) {
      assertThat(cells(listing, JobField.ID, JobField.PARTITION, JobField.NODES_OR_REASON))
          .containsExactly("4_[1,3%2] batch (ReqNodeNotAvail,", "6+1 interacti? n[1-2]");
    }
  }

  @Test
  void aNameCutInsideACharacterDoesNoHarm() {
    byte[] listing = "JOBID|NAME|PARTITION\n1|abc\u00c3|batch\n".getBytes(ISO_8859_1);
    assertThat(read(listing).getFirst().text(JobField.PARTITION)).isEqualTo("batch");
  }

  @Test
  void readsColumnsThatRunTogether() {
    String listing =
        "%-20s%-20s%-20s%-20s\n"
            .repeat(3)
            .formatted(
                "JOBID",
                "TRES_ALLOC",
                "NODELIST",
                "STATE",
                "1",
                "cpu=4,mem=1000M,node",
                "n[1-2]",
                "RUNNING",
                "2",
                "cpu=1,node=1",
                "",
                "PENDING");
    assertThat(cells(listing, JobField.GIVEN_TRES, JobField.NODE_LIST, JobField.STATE))
        .containsExactly("cpu=4,mem=1000M,node? n[1-2] RUNNING", "cpu=1,node=1  PENDING");
  }

  @Test
  void readsSacctInFixedWidthsAndSkipsSteps() {
    String listing =
        """
        JobID         Partition      State        NodeList
        ------------ ---------- ---------- ---------------
        7_3          interacti+ CANCELLED+ n[1,2,3,4,5,6,+
        7_3.batch               CANCELLED               n1
        1234567.ext+             COMPLETED              n1
        8                 batch    PENDING   None assigned
        """;
    assertThat(cells(listing, JobField.ID, JobField.PARTITION, JobField.NODE_LIST))
        .containsExactly("7_3 interacti? n[1,2,3,4,5,6,?", "8 batch ");
  }

  @Test
  void joinsWhatABarInANameOrConstraintSplits() {
    assertThat(
            cells(
                "JobID|JobName|State|NNodes|Constraints|\n1|a||b|RUNNING|2|x|y|\n",
                JobField.STATE,
                JobField.NODES,
                JobField.CONSTRAINT))
        .containsExactly("RUNNING 2 x|y");
    assertThat(
            cells(
                "JobID|JobName|Constraints|NNodes\n1|a|b|c|2\n",
                JobField.CONSTRAINT,
                JobField.NODES))
        .containsExactly("? 2");
  }

  @Test
  void doubtsTheEndOfALineThatIsCutShort() {
    assertThat(cells("JobID|NodeList|State\n1|n1", JobField.NODE_LIST, JobField.STATE))
        .containsExactly("n1? ?");
  }

  @Test
  void readsATableAsItIsSavedOrPasted() {
    String clean = "JobID|Partition|NodeList\n1|batch|n[1,3]\n";
    for (byte[] saved :
        List.of(
            clean.replace("\n", "\r\n").getBytes(UTF_16),
            ("Last month\n\n" + clean.replace('|', '\t')).getBytes(UTF_8),
            ("```\n" + clean.replace('|', ';') + "```\n").getBytes(UTF_8),
            "jobid,partition,nodelist\n1,batch,\"n[1,3]\"\n,,\n".getBytes(UTF_8))) {
      assertThat(read(saved))
          .map(
              row ->
                  row.id()
                      + " "
                      + row.whole(JobField.PARTITION)
                      + " "
                      + row.whole(JobField.NODE_LIST))
          .containsExactly("1 batch n[1,3]");
    }
  }

  @Test
  void readsTheJsonOfOldAndNewVersionsAlike() {
    String old =
        """
        {"jobs": [{"job_id": 9, "array": {"job_id": 7, "task_id": 3}, "steps": [{"nodes": "x"}],
         "state": {"current": "RUNNING"}, "nodes": "n1", "time": {"limit": 90},
         "tres": {"requested": [{"type": "cpu", "name": null, "count": 2}]}}]}
        """;
    String newer =
        old.replace("\"RUNNING\"", "[\"RUNNING\", \"RESIZING\"]")
            .replaceAll("(task_id|limit)\": (\\d+)", "$1\": {\"set\": true, \"number\": $2}");
    String oneLongLine = "{\"x\": \"" + " ".repeat(5 << 20) + "\", " + old.substring(1);
    for (String json : List.of(old, "$ sacct --json\n" + newer + "$ \n", oneLongLine)) {
      assertThat(cells(json, JobField.ID, JobField.STATE, JobField.TIME_LIMIT, JobField.ASKED_TRES))
          .containsExactly("7_3 RUNNING 90 cpu=2");
    }
  }

  @Test
  void refusesWhatItCannotReadByName() {
    Map.of(
            "",
            "jobs.txt: is empty",
            "; Version: 2.2\n",
            "Standard Workload Format",
            "0 0.0 0.0 88.5 1 -1 -1 1 149 -1 1 -1 -1 -1 -1 -1 -1 -1\n",
            "Standard Workload Format",
            "15,RUNNING\n",
            "jobs.txt:1: has no header",
            "JobId=1 JobName=a\n",
            "scontrol show job",
            "JobID|State\n1|FAILED\nsacct: error: lost\n",
            "jobs.txt:3: is no job",
            "{\"nodes\": []}",
            "has no list of jobs",
            "{\"jobs\": [], \"errors\": [{}]}",
            "jobs may be missing",
            "\n{\"jobs\": [{\"job_id\": 1},",
            "jobs.txt:2: is not whole",
            "JobID\n" + "1\n".repeat(101),
            "over the limit of 100 jobs")
        .forEach(
            (listing, message) ->
                assertThatThrownBy(() -> read(listing.getBytes(UTF_8)))
                    .isInstanceOf(InputException.class)
                    .hasMessageContaining(message));
  }

  @Test
  void inAnyFormatAValueIsRightOrDoubted() {
    Random random = new Random(12);
    for (int round = 0; round < 5000; round++) {
      Map<String, String> job =
          Map.of(
              "PARTITION", pick(random, "gpu", "batch", "batch,interactive"),
              "NAME", pick(random, "a", "my job", "a|b", "x,y", "12"),
              "STATE", pick(random, "RUNNING", "PENDING"),
              "NODES", pick(random, "1", "128"),
              "NODELIST", pick(random, "", "n1", "n[1,3]", "node[001-064,070]"));
      List<String> headings = new ArrayList<>(job.keySet().stream().sorted().toList());
      Collections.shuffle(headings, random);
      String separator = pick(random, "|", ",", " ", " ", "\t", " | ");
      String side = pick(random, "", "-", "none");
      StringBuilder header = new StringBuilder(padded("JOBID", side, 10));
      StringBuilder line = new StringBuilder(padded("77", side, 10));
      for (String heading : headings) {
        int width = 9 + random.nextInt(12);
        header.append(separator).append(padded(heading, side, width));
        line.append(separator).append(padded(job.getOrDefault(heading, ""), side, width));
      }
      String listing = header + "\n" + line + "\n";
      assertThatCode(() -> read(listing.getBytes(UTF_8))).as(listing).doesNotThrowAnyException();
      JobRow row = read(listing.getBytes(UTF_8)).getFirst();
      assertThat(row.id()).as(listing).isEqualTo("77");
      for (String heading : List.of("PARTITION", "STATE", "NODES", "NODELIST")) {
        JobField field = JobField.headed(heading).orElseThrow();
        if (row.mayBeCut(field)) {
          assertThat(job.get(heading)).as(listing).startsWith(row.text(field));
        } else {
          assertThat(row.text(field)).as(listing).isEqualTo(job.get(heading));
        }
      }
    }
  }

  private static String padded(String value, String side, int width) {
    return side.equals("none") ? value : ("%" + side + width + "." + width + "s").formatted(value);
  }

  private static String pick(Random random, String... choices) {
    return choices[random.nextInt(choices.length)];
  }
}
