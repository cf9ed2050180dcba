package dev.slurmloom.analysis.job;

import static org.assertj.core.api.Assertions.assertThat;

import dev.slurmloom.analysis.job.placement.JobVerdict;
import dev.slurmloom.analysis.job.request.ParsedJob;
import dev.slurmloom.design.Design;
import dev.slurmloom.design.Designs;
import dev.slurmloom.release.Release;
import dev.slurmloom.rules.Findings;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the files cannot settle is unknown or a stated assumption. */
class UnknownVerdictTest {
  private static JobTrial trial(Design design, Release release, String job) {
    return JobTrial.of(design, Findings.check(design, release).analysis(), ParsedJob.parse(job));
  }

  private static JobTrial trial(String setting, String job) {
    return trial(RecordedVerdictsTest.design("demo", setting), Release.V24_11, job);
  }

  private static Design with(String path, String text) {
    return RecordedVerdictsTest.design("demo", "")
        .with(Designs.of(path, text).file(path).orElseThrow());
  }

  @ParameterizedTest(name = "{1}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ''                                                | -n 999 --overcommit      | --overcommit
          ''                                                | -S 2                     | --core-spec=2
          ''                                                | -m plane=2               | --distribution=plane=2
          ''                                                | -N1 : -N50               | heterogeneous
          ''                                                | --deadline=2031-01-01    | how far off
          AccountingStorageType=accounting_storage/slurmdbd | -L cad@server            | the licence cad@server
          PlugStackConfig=/etc/slurm/spank.conf             | --container-image=ubuntu | SPANK
          """)
  void namesWhatItLeavesOut(String setting, String job, String named) {
    JobTrial trial = trial(setting, job);
    assertThat(trial.outcome().verdict()).isEqualTo(JobVerdict.UNKNOWN);
    assertThat(trial.outcome().reason()).contains(named);
    assertThat(trial.outcome().allocation()).isEmpty();
  }

  @Test
  void bindingIsUnknownWhereGpusAreAttachedToSockets() {
    String job = "-p gpu --gres=gpu:1 -c 12 --gres-flags=enforce-binding";
    assertThat(trial("", job).outcome().runs()).isTrue();
    Design detected = with("gres.conf", "AutoDetect=nvml\n");
    assertThat(trial(detected, Release.V24_11, job).unmodelled())
        .containsExactly("which socket each GPU is attached to");
    assertThat(trial(detected, Release.V24_11, "-p gpu --gres=gpu:1 -c 12").outcome().runs())
        .isTrue();
  }

  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Name=gpu File=/dev/nvidia[0-3] Cores=0-7      | UNKNOWN
          Include missing.conf                          | UNKNOWN
          Name=gpu File=/dev/nvidia[0-3] # Cores=0-7    | RUNS
          AutoDetect="off"                              | RUNS
          NodeName=gone Name=gpu File=/dev/x Cores=0-7  | RUNS
          """)
  void onlyRecordsThatHoldForANodeAttachGpus(String line, JobVerdict verdict) {
    String job = "-p gpu --gres=gpu:1 -c 12 --gres-flags=enforce-binding";
    assertThat(trial(with("gres.conf", line + "\n"), Release.V24_11, job).outcome().verdict())
        .isEqualTo(verdict);
  }

  @Test
  void whoSubmitsIsAnAssumption() {
    JobTrial trial = trial("JobSubmitPlugins=lua", "-A physics --reservation=course");
    assertThat(trial.outcome().runs()).isTrue();
    assertThat(String.join("\n", trial.assumptions()))
        .contains("--account=physics", "--reservation=course", "JobSubmitPlugins=lua");
  }

  @Test
  void aSlipIsRefusedWithTheLikelyOption() {
    assertThat(trial("", "--partiton=gpu").outcome().reason())
        .isEqualTo("sbatch has no option --partiton. Did you mean --partition?");
    assertThat(trial("", "--pty").outcome().reason()).endsWith("It belongs to srun.");
    assertThat(trial("", "--pty bash").outcome().runs()).isTrue();
  }
}
