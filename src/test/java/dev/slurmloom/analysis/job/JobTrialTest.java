package dev.slurmloom.analysis.job;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.slurmloom.analysis.job.request.BadJobOption;
import dev.slurmloom.analysis.job.request.ParsedJob;
import dev.slurmloom.design.Designs;
import dev.slurmloom.release.Release;
import dev.slurmloom.workspace.Snapshot;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class JobTrialTest {
  private static MixedCluster cluster(String partition) {
    return MixedCluster.of("DefMemPerCPU=1000 " + partition, Release.V24_11);
  }

  @ParameterizedTest(name = "{1}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ''          | -N5              | rejected | partition p has 4            | -N 4
          ''          | --mem=300G       | rejected | 307,200 MiB per node         | --mem=262144M
          ''          | -c 32            | rejected | 32 CPUs                      | -c 24
          ''          | -N3 -C old       | rejected | with -C old, and partition p has 2 | -N 2 -C old
          ''          | -C new           | rejected | No node has the feature new  | (no options)
          MaxNodes=2  | -N3              | pends    | MaxNodes=2                   | -N 2
          MaxTime=60  | -t 2:00:00       | pends    | MaxTime=60                   | -t 60
          """)
  void namesTheLimitAndTheNearestRequest(
      String partition, String job, String verdict, String reason, String nearest) {
    JobTrial trial = cluster(partition).trial(job);
    assertThat(trial.outcome().verdict().id()).isEqualTo(verdict);
    assertThat(trial.outcome().reason()).contains(reason);
    assertThat(trial.nearest().getFirst().label()).isEqualTo(nearest);
    assertThat(cluster(partition).trial(trial.nearest().getFirst().toString()).outcome().runs())
        .isTrue();
  }

  @Test
  void staysUnderOneSwitch() {
    Snapshot campus = Snapshot.of(Designs.sample("campus"));
    JobTrial trial =
        JobTrial.of(campus.design(), campus.analysis(), ParsedJob.parse("-p all -N 177"));
    assertThat(trial.outcome().reason()).contains("under one switch", "176");
    assertThat(trial.nearest().getFirst()).hasToString("-p all -N 176");
  }

  @Test
  void readsAScriptsHeaderAndNamesWhatItLeavesOut() {
    JobTrial trial =
        cluster("")
            .trial(
                """
                #!/bin/bash
                #SBATCH -J "my job" --nodes=2   # two
                #SBATCH --qos=high
                module load mpi
                #SBATCH --mem=900G
                """);
    assertThat(trial.job().request()).hasToString("-N 2");
    assertThat(trial.outcome().runs()).isTrue();
    assertThat(trial.remarks())
        .contains(
            "Assumed: --qos=high is open to whoever submits the job, and limits nothing",
            "Skipped, as sbatch skips it: #SBATCH --mem=900G (it follows a command)",
            "No bearing on the answer: --job-name=my job");
  }

  @Test
  void readsShortAbbreviatedAndSeparatedOptions() {
    assertThat(
            ParsedJob.parse("srun -sN2 --part p --ntasks-per-node 3 \\\n --mem-per-cpu 1g hostname")
                .request())
        .hasToString("-p p -N 2 --ntasks-per-node=3 --oversubscribe --mem-per-cpu=1g");
  }

  @ParameterizedTest
  @ValueSource(strings = {"-N two", "--mem=4X", "-t soon", "-w a[1-", "-n"})
  void refusesMalformedValues(String job) {
    assertThatThrownBy(() -> ParsedJob.parse(job))
        .isInstanceOf(BadJobOption.class)
        .hasMessageStartingWith("--");
  }
}
