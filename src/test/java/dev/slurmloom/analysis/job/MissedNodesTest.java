package dev.slurmloom.analysis.job;

import static org.assertj.core.api.Assertions.assertThat;

import dev.slurmloom.analysis.job.placement.JobVerdict;
import dev.slurmloom.analysis.job.request.ParsedJob;
import dev.slurmloom.design.Design;
import dev.slurmloom.design.Designs;
import dev.slurmloom.release.Release;
import dev.slurmloom.rules.Findings;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Jobs that have nodes which Slurm's search can miss, with a real controller's verdicts. */
class MissedNodesTest {
  private static Design design(String lines, String topology) {
    String conf =
        "ClusterName=c\nSlurmctldHost=head\nGresTypes=gpu\nSelectType=select/cons_tres\n" + lines;
    return Designs.of("slurm.conf", conf, "topology.conf", topology);
  }

  private static JobVerdict verdict(Design design, Release release, String job) {
    return JobTrial.of(design, Findings.check(design, release).analysis(), ParsedJob.parse(job))
        .outcome()
        .verdict();
  }

  @ParameterizedTest(name = "{2} on {0}")
  @CsvSource(
      delimiter = '|',
      textBlock =
"""
V22_05 | REJECTED | -p p2 -N 1 --gpus=3
V22_05 | REJECTED | -p p2 -N 1 --gpus=3 --cpus-per-gpu=2
V24_11 | REJECTED | -p p2 -N 2 --gpus=5
V22_05 | RUNS     | -p p2 -N 1 --gpus=3 -x h[1-3]
V22_05 | RUNS     | -p p2 -N 1 --gres=gpu:3
V22_05 | RUNS     | -p p2 --gpus=3
""")
  void nodesWithMoreGpusThanCpusForThemHideTheOthers(
      Release release, JobVerdict verdict, String job) {
    Design design =
        design(
"""
SelectTypeParameters=CR_Core_Memory
DefMemPerNode=8000
NodeName=c[1-3] Sockets=4 CoresPerSocket=6 ThreadsPerCore=1 RealMemory=256000
NodeName=g[1-4] Sockets=1 CoresPerSocket=6 ThreadsPerCore=1 RealMemory=64000 Gres=gpu:a100:4 Weight=10
NodeName=h[1-3] Sockets=1 CoresPerSocket=4 ThreadsPerCore=1 RealMemory=256000 Gres=gpu:h100:8
NodeName=k[1-2] Sockets=2 CoresPerSocket=8 ThreadsPerCore=2 RealMemory=64000 Gres=gpu:t4:1 Weight=10
PartitionName=p2 Nodes=g[1-4],h[1-3] DefCpuPerGPU=2
""",
            "");
    assertThat(verdict(design, release, job)).isEqualTo(verdict);
  }

  @ParameterizedTest(name = "{2} on {0}")
  @CsvSource(
      delimiter = '|',
      textBlock =
"""
V26_05 | REJECTED | -n 12 --gpus=2 --ntasks-per-gpu=2
V24_11 | REJECTED | -n 12 --gpus=2 --ntasks-per-gpu=2
V26_05 | REJECTED | -n 12 --ntasks-per-gpu=2
V26_05 | RUNS     | -n 12 --gpus=2 --ntasks-per-gpu=2 -x h[1-3],k[1-2]
V26_05 | RUNS     | -n 4 --gpus=2 --ntasks-per-gpu=2
""")
  void aLightBlockWithTooFewGpusHidesTheOthers(Release release, JobVerdict verdict, String job) {
    Design design =
        design(
"""
SelectTypeParameters=CR_Core_Memory
TopologyPlugin=topology/block
NodeName=c[1-3] Sockets=2 CoresPerSocket=16 ThreadsPerCore=1 RealMemory=128000
NodeName=g[1-4] Sockets=1 CoresPerSocket=6 ThreadsPerCore=1 RealMemory=256000 Gres=gpu:a100:8 Weight=10
NodeName=h[1-3] Sockets=2 CoresPerSocket=16 ThreadsPerCore=1 RealMemory=64000 Gres=gpu:4
NodeName=k[1-2] Sockets=2 CoresPerSocket=8 ThreadsPerCore=2 RealMemory=128000 Gres=gpu:t4:3
PartitionName=p0 Nodes=ALL Default=YES DefCpuPerGPU=4 DefMemPerCPU=3000 OverSubscribe=EXCLUSIVE
""",
"""
BlockName=b1 Nodes=g[1-4]
BlockName=b2 Nodes=h[1-3],k1
BlockName=b3 Nodes=c[1-3],k2
BlockSizes=4,8
""");
    assertThat(verdict(design, release, job)).isEqualTo(verdict);
  }

  @ParameterizedTest(name = "{2} on {0}")
  @CsvSource(
      delimiter = '|',
      textBlock =
"""
V24_11 | REJECTED | -N 4-6 -c 16
V24_11 | REJECTED | -N 3-5 --exclusive -p p2
V24_11 | RUNS     | -N 4 -c 16
V24_11 | RUNS     | -N 4-5 -c 16 -x b1
V24_11 | RUNS     | -N 4-6 -c 16 -n 4
V24_11 | RUNS     | -N 4-6 -c 16 -w c1
V24_11 | RUNS     | -N 4-6 --mincpus=16
V24_11 | RUNS     | -N 4-6 --ntasks-per-node=16
V26_05 | RUNS     | -N 4-6 -c 16
""")
  void aRangeOfNodesIsTriedInABlockWithTooFew(Release release, JobVerdict verdict, String job) {
    Design design =
        design(
"""
SelectTypeParameters=CR_Core_Memory
TopologyPlugin=topology/block
NodeName=DEFAULT Sockets=2 ThreadsPerCore=1
NodeName=a[1-4] CoresPerSocket=6 RealMemory=24576
NodeName=b[1-3] CoresPerSocket=10 RealMemory=65536
NodeName=c[1-2] CoresPerSocket=12 RealMemory=262144
NodeName=g[1-2] CoresPerSocket=8 RealMemory=131072 Gres=gpu:v100:4
NodeName=h[1-3] CoresPerSocket=6 ThreadsPerCore=2 RealMemory=49152
PartitionName=p0 Nodes=ALL Default=YES OverSubscribe=FORCE:2
PartitionName=p2 Nodes=c[1-2],g[1-2],h[1-3]
""",
"""
BlockName=k1 Nodes=a[1-3]
BlockName=k2 Nodes=b[1-3]
BlockName=k3 Nodes=a4,c[1-2]
BlockName=k4 Nodes=h[1-3]
BlockSizes=3,6
""");
    assertThat(verdict(design, release, job)).isEqualTo(verdict);
  }

  @ParameterizedTest(name = "{2} on {0}")
  @CsvSource(
      delimiter = '|',
      textBlock =
"""
V24_11 | PENDS | -p p2 -N 4 -n 4 -c 8 --gpus=8 --mem-per-cpu=1G --exclusive -C [(amd&ib)*2&intel*1]
V26_05 | PENDS | -p p2 -N 4 -n 20 --mem-per-cpu=1G --exclusive -C [(amd&ib)*2&intel*1]
V24_11 | RUNS  | -p p2 -N 4 -n 4 -c 3 --mem-per-cpu=1G --exclusive -C [(amd&ib)*2&intel*1]
V22_05 | RUNS  | -p p2 -N 4 -n 4 -c 8 --mem-per-cpu=1G --exclusive -C [(amd&ib)*2&intel*1]
""")
  void wholeNodesOfEachFeatureCountMustHoldAllTasks(
      Release release, JobVerdict verdict, String job) {
    Design design =
        design(
"""
SelectTypeParameters=CR_CPU_Memory
TopologyPlugin=topology/tree
NodeName=c[1-3] Sockets=1 CoresPerSocket=8 ThreadsPerCore=2 RealMemory=256000 Features=intel,eth
NodeName=g[1-4] Sockets=2 CoresPerSocket=6 ThreadsPerCore=2 RealMemory=64000 Features=amd,ib Gres=gpu:a100:4
NodeName=h[1-3] Sockets=2 CoresPerSocket=6 ThreadsPerCore=1 RealMemory=128000 Features=intel,ib Gres=gpu:4
NodeName=k[1-2] Sockets=2 CoresPerSocket=8 ThreadsPerCore=2 RealMemory=64000 Features=amd,eth Gres=gpu:t4:2,gpu:l40:2 Weight=10
PartitionName=p2 Nodes=g[1-4],h[1-3] DefMemPerGPU=16000 OverSubscribe=EXCLUSIVE
""",
"""
SwitchName=s1 Nodes=c[1-3],k[1-2]
SwitchName=s2 Nodes=g[1-4]
SwitchName=s3 Nodes=h[1-3]
SwitchName=top Switches=s[1-3]
""");
    assertThat(verdict(design, release, job)).isEqualTo(verdict);
  }

  /** Each row gives the g and h nodes as sockets, cores, threads and GPUs. */
  @ParameterizedTest(name = "{6} on {0}")
  @CsvSource(
      delimiter = '|',
      textBlock =
"""
V24_11 | REJECTED | 4 4 1 2           | 2 4 2 4 Weight=10 | tree  | DefCpuPerGPU=2 OverSubscribe=EXCLUSIVE | -N 1 --ntasks-per-node=4 --gpus=4 --threads-per-core=1
V24_11 | REJECTED | 2 8 1 2           | 2 6 1 4 Weight=10 | ''    | OverSubscribe=EXCLUSIVE | -N 1 --gpus=3 -c 4 --ntasks-per-core=1 -x g[1-3]
V24_11 | REJECTED | 2 16 1 2          | 4 8 2 4           | block | DefCpuPerGPU=2          | -n 8 --gres=gpu:1
V24_11 | REJECTED | 2 6 1 4           | 2 4 2 4           | ''    | ''                      | -N 3-5 --gpus=6 --ntasks-per-gpu=4 --use-min-nodes -x h[1-3]
V22_05 | REJECTED | 4 8 2 4           | 2 6 1 4           | ''    | ''                      | -n 4 --ntasks-per-node=2 --gpus=4 --cpus-per-gpu=2
V22_05 | REJECTED | 2 16 2 4          | 2 4 2 8           | tree  | DefCpuPerGPU=4          | -n 32 --ntasks-per-node=8 --gpus-per-node=4 -c 3 --contiguous
V22_05 | RUNS     | 2 4 2 4 Weight=10 | 2 4 2 8           | ''    | ''                      | -N 2 --ntasks-per-node=2 --gpus-per-task=4 -c 3
V24_11 | RUNS     | 2 6 2 2 Weight=10 | 4 8 1 8           | block | ''                      | -N 2 -n 4 --gpus=6 --exclusive --segment=1
V24_11 | RUNS     | 2 8 1 4           | 4 6 1 4           | ''    | ''                      | -n 2 --gpus-per-task=1 --gres=gpu:4 --exclusive
V24_11 | PENDS    | 1 4 1 8           | 4 8 1 8           | ''    | ''                      | -n 8 --gres=gpu:2 --ntasks-per-gpu=1 -x h[1-3]
V24_11 | REJECTED | 2 4 1 4           | 2 4 1 4           | ''    | ''                      | --gpus-per-socket=1 --sockets-per-node=1 --hint=nomultithread
V26_05 | REJECTED | 2 4 1 4           | 2 4 1 4           | ''    | ''                      | --sockets-per-node=4 --hint=nomultithread
V24_11 | RUNS     | 2 4 1 4           | 2 4 1 4           | ''    | ''                      | --sockets-per-node=4 --hint=nomultithread
""")
  void retriesEndAsSlurmsDo(
      Release release,
      JobVerdict verdict,
      String g,
      String h,
      String plugin,
      String partition,
      String job) {
    String shape = "Sockets=$1 CoresPerSocket=$2 ThreadsPerCore=$3 Gres=gpu:a100:$4";
    Design design =
        design(
            "SelectTypeParameters=CR_Core\n"
                + (plugin.isEmpty() ? "" : "TopologyPlugin=topology/" + plugin + "\n")
                + ("NodeName=g[1-4] " + g + "\nNodeName=h[1-3] " + h)
                    .replaceAll("(\\d+) (\\d+) (\\d+) (\\d+)", shape)
                + "\nPartitionName=p Nodes=ALL Default=YES "
                + partition,
            plugin.equals("block")
                ? "BlockName=b1 Nodes=g[1-4]\nBlockName=b2 Nodes=h[1-3]\nBlockSizes=4,8\n"
                : """
                SwitchName=s1 Nodes=g[1-4]
                SwitchName=s2 Nodes=h[1-3]
                SwitchName=top Switches=s[1-2]
                """);
    assertThat(verdict(design, release, job)).isEqualTo(verdict);
  }
}
