package dev.slurmloom.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class DiffCommandTest {
  private static final String CONF =
      """
      ClusterName=demo
      SlurmctldHost=head
      SelectType=select/cons_tres
      DefMemPerCPU=100
      NodeName=n[1-4] CPUs=4 RealMemory=1000
      PartitionName=batch Nodes=ALL Default=YES
      """;
  private static final String SOUND = CONF + "PartitionName=debug Nodes=n1\n";
  private static final String BROKEN = CONF + "PartitionName=debug Nodes=n77\n";

  @TempDir Path temp;

  private Path design(String name, String conf) throws IOException {
    Path folder = Files.createDirectories(temp.resolve(name));
    Files.writeString(folder.resolve("slurm.conf"), conf);
    return folder;
  }

  private Run diff(String old, String now, String format) throws IOException {
    return Run.of(
        "diff", design("old", old), design("new", now), "--slurm", "24.11", "--format", format);
  }

  private String git(String... words) throws Exception {
    List<String> command =
        new ArrayList<>(List.of("git", "-c", "user.name=a", "-c", "user.email=a@example.org"));
    command.addAll(List.of(words));
    Process process = new ProcessBuilder(command).directory(temp.toFile()).start();
    String said = process.inputReader().readAllAsString();
    assertThat(process.waitFor()).isZero();
    return said;
  }

  @Test
  void aSoundChangePasses() throws IOException {
    Run run = diff(CONF, SOUND, "text");

    assertThat(run.status()).isZero();
    assertThat(run.out()).contains("takes a reconfigure. It ends no job.").doesNotContain("risk");
  }

  @Test
  void aFatalFindingIsNamedAndGetsNoSteps() throws IOException {
    Run run = diff(CONF, BROKEN, "text");

    assertThat(run.status()).isOne();
    assertThat(run.out())
        .containsSubsequence("New findings:", "slurm.conf:7: fatal", "n77")
        .doesNotContain("scontrol reconfigure");
  }

  @Test
  void aFindingThatStoodBeforeDoesNotCountAndOneThatIsCuredIsNamed() throws IOException {
    assertThat(diff(BROKEN, "# moved down\n" + BROKEN, "text").status()).isZero();
    assertThat(diff(BROKEN, BROKEN.replace("n77", "n88"), "text").status()).isOne();
    Run cured = diff(BROKEN, SOUND, "text");
    assertThat(cured.status()).isZero();
    assertThat(cured.out()).containsSubsequence("Cured findings:", "n77");
  }

  @Test
  void jobsAtRiskComeWithTheSafeWay() throws IOException {
    Run run = diff(SOUND, CONF, "text");

    assertThat(run.status()).isOne();
    assertThat(run.out())
        .containsSubsequence(
            "Running and pending jobs in partition debug can be lost",
            "Keep partition debug with State=DRAIN",
            "1. Copy");
  }

  @Test
  void jsonHoldsThePlan() throws IOException {
    JsonNode plan =
        JsonMapper.shared().readTree(diff(BROKEN, SOUND.replace("1-4", "1-2"), "json").out());

    assertThat(plan.get("schemaVersion").asInt()).isOne();
    assertThat(plan.get("activation").asString()).isEqualTo("reconfigure");
    assertThat(plan.get("canEndJobs").asBoolean()).isTrue();
    assertThat(plan.at("/changes/0").asString()).isEqualTo("2 nodes removed: n[3-4]");
    assertThat(plan.at("/curedFindings/0/severity").asString()).isEqualTo("fatal");
    assertThat(plan.get("newFindings")).isEmpty();
    assertThat(plan.at("/risks/0/kind").asString()).isEqualTo("on-nodes");
    assertThat(plan.at("/risks/0/nodes").asString()).isEqualTo("n[3-4]");
  }

  private Path federation(String name, String members) throws IOException {
    return Files.writeString(
        temp.resolve(name).resolve("slurmloom.json"),
        "{\"formatVersion\": 1, \"federation\": {\"name\": \"f\", \"members\": [%s]}}"
            .formatted(members));
  }

  @Test
  void aFederationHasOnePlanForAllItsMembers() throws IOException {
    design("old/east", SOUND);
    design("new/east", CONF);
    design("new/west", BROKEN.replace("demo", "west"));
    Path old = federation("old", "\"east\"");
    Path now = federation("new", "\"east\", \"west\"");

    Run run = Run.of("diff", old, now, "--slurm", "24.11", "--format", "json");

    JsonNode plan = JsonMapper.shared().readTree(run.out());
    assertThat(run.status()).isOne();
    assertThat(plan.get("activation").asString()).isEqualTo("manual");
    assertThat(plan.at("/changes/0").asString()).isEqualTo("west joins the federation");
    assertThat(plan.at("/changes/1").asString()).startsWith("east: Partition debug removed");
    assertThat(plan.at("/newFindings/0/cluster").asString()).isEqualTo("west");
    assertThat(plan.at("/risks/0/cluster").asString()).isEqualTo("demo");
  }

  @Test
  void anExportNamesTheJobsAtRiskSinceTheLastOne() throws IOException {
    Path out = temp.resolve("out");
    Run.of("export", design("site", SOUND), "--out", out, "--slurm", "24.11");

    assertThat(Run.of("export", design("site", CONF), "--out", out, "--slurm", "24.11").out())
        .contains("jobs in partition debug can be lost");
  }

  @Test
  void usersTextStaysTextInMarkdown() throws IOException {
    String now = CONF + "MailDomain=\"@all <b>x</b> [a](http://example.org) *b* `c\"\n";

    assertThat(diff(CONF, now, "markdown").out())
        .contains("`@all` `<b>x</b>` `[a](http://example.org)` `*b*` `` `c ``", "**Steps**");
  }

  @Test
  void noFormatShowsASecret() throws IOException {
    for (String format : List.of("text", "json", "markdown")) {
      assertThat(diff(CONF + "JobCompPass=hunter1\n", CONF + "JobCompPass=hunter2\n", format).out())
          .contains("JobCompPass")
          .doesNotContain("hunter");
    }
  }

  @Test
  void sinceReadsARevisionWithItsIncludesAndLeavesTheRepositoryAlone() throws Exception {
    Path site = design("site", CONF + "Include ../partitions.conf\n");
    Files.writeString(temp.resolve("partitions.conf"), "PartitionName=debug Nodes=n1\n");
    git("init", "-q");
    git("add", ".");
    git("commit", "-qm", "First");
    Files.writeString(temp.resolve("partitions.conf"), "");
    git("add", ".");
    String status = git("status", "--porcelain");

    Run run = Run.of("diff", "--since", "HEAD", site, "--slurm", "24.11");

    assertThat(run.status()).isOne();
    assertThat(run.out()).contains("jobs in partition debug can be lost");
    assertThat(git("status", "--porcelain")).isEqualTo(status);
    Run unknown = Run.of("diff", "--since", "nowhere", site);
    assertThat(unknown.status()).isEqualTo(2);
    assertThat(unknown.err()).contains("nowhere");
    assertThat(Run.of("diff", "--since", "HEAD", design("later", CONF)).err())
        .contains("is not in revision HEAD");
  }

  @Test
  void onePathAloneIsRefused() throws IOException {
    Run run = Run.of("diff", design("old", CONF));

    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains("OLD and NEW, or --since");
  }
}
