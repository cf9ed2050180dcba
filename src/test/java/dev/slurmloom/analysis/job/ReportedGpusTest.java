package dev.slurmloom.analysis.job;

import static org.assertj.core.api.Assertions.assertThat;

import dev.slurmloom.analysis.job.placement.JobOutcome;
import dev.slurmloom.analysis.job.placement.JobVerdict;
import dev.slurmloom.analysis.job.request.ParsedJob;
import dev.slurmloom.design.Design;
import dev.slurmloom.design.Designs;
import dev.slurmloom.release.Release;
import dev.slurmloom.rules.Findings;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Jobs whose fate turns on the devices that slurmd reports, as on a live cluster of 26.05. */
class ReportedGpusTest {
  @ParameterizedTest(name = "{4} on {0}")
  @CsvSource(
      delimiter = '|',
      textBlock =
"""
gpu:a100:2           | Type=a100 File=/dev/nvidia[0-1] | PENDS    | 0 | -N1 --gpus=3
gpu:a100:2           | Type=a100 File=/dev/nvidia[0-1] | PENDS    | 0 | -N1 --gpus=4 --exclusive
gpu:a100:2           | Type=a100 File=/dev/nvidia[0-1] | REJECTED | 0 | -N1 --gpus=5
gpu:a100:2           | Type=a100 File=/dev/nvidia[0-1] | REJECTED | 0 | -N1 --gpus=4 --cpus-per-gpu=1
gpu:a100:2           | Type=a100 File=/dev/nvidia[0-1] | RUNS     | 2 | -N1 --gpus=2
gpu:2                | File=/dev/nvidia[0-1] Cores=0-3 | PENDS    | 0 | -N1 --gpus=3
gpu:2                | File=/dev/nvidia[0-1]           | RUNS     | 2 | -N1 --gpus=3
gpu:2                |                                 | UNKNOWN  | 0 | -N1 --gpus=3
gpu:t4:1,gpu:l40:1   |                                 | RUNS     | 2 | --gres=gpu:2
gpu:t4:1,gpu:l40:1   |                                 | RUNS     | 4 | --gpus=4
""")
  void faresAsWithSlurmd(String gres, String record, JobVerdict verdict, long gpus, String job) {
    String conf =
        """
        ClusterName=c
        SlurmctldHost=head
        GresTypes=gpu
        SelectTypeParameters=CR_Core
        NodeName=a[1-2] Sockets=1 CoresPerSocket=4 RealMemory=1000 Gres=%s
        PartitionName=a Nodes=ALL Default=YES
        """
            .formatted(gres);
    Design design =
        record == null
            ? Designs.of("slurm.conf", conf)
            : Designs.of("slurm.conf", conf, "gres.conf", "Name=gpu " + record + "\n");
    JobOutcome outcome =
        JobTrial.of(design, Findings.check(design, Release.V26_05).analysis(), ParsedJob.parse(job))
            .outcome();
    assertThat(outcome.verdict()).isEqualTo(verdict);
    assertThat(outcome.gpus()).isEqualTo(gpus);
  }
}
