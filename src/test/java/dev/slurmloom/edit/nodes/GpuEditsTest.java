package dev.slurmloom.edit.nodes;

import static org.assertj.core.api.Assertions.assertThat;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.design.Design;
import dev.slurmloom.design.Designs;
import dev.slurmloom.design.FileRole;
import dev.slurmloom.release.Release;
import dev.slurmloom.rules.Findings;
import dev.slurmloom.workspace.Snapshot;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GpuEditsTest {
  private static final String SLURM_CONF =
      """
      ClusterName=demo
      SlurmctldHost=head
      SelectType=select/cons_tres
      DefMemPerCPU=100
      %s
      NodeName=DEFAULT Sockets=2 CoresPerSocket=4 RealMemory=8000
      NodeName=g[1-2] %s
      PartitionName=all Nodes=ALL Default=YES
      """;

  private static Snapshot withGresOfG1(String before, String gresConf, String after) {
    String slurmConf =
        before.isEmpty()
            ? SLURM_CONF.formatted("", "")
            : SLURM_CONF.formatted("GresTypes=gpu,shard", "Gres=" + before);
    Design design =
        gresConf.isEmpty()
            ? Designs.of("slurm.conf", slurmConf)
            : Designs.of("slurm.conf", slurmConf, "gres.conf", gresConf.replace(';', '\n') + "\n");
    return Findings.check(
        HardwareEdits.set(List.of("g1"), Map.of(HardwareField.GRES, after))
            .apply(design, Cluster.resolve(design, Release.V26_05)),
        Release.V26_05);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          '' | '' | gpu:a100:4 | NodeName=g1 Name=gpu Type=a100 File=/dev/nvidia[0-3]
          '' | '' | gpu:mi300x:2 | NodeName=g1 Name=gpu Type=mi300x File=/dev/dri/renderD[128-129]
          '' | '' | gpu:1g.10gb:7 | NodeName=g1 AutoDetect=nvml
          '' | '' | gpu:a100:2,gpu:t4:1,shard:6 | NodeName=g1 Name=gpu Type=a100 File=/dev/nvidia[0-1];NodeName=g1 Name=gpu Type=t4 File=/dev/nvidia2
          gpu:2 | AutoDetect=nvml | gpu:h100:8 | AutoDetect=nvml
          gpu:2 | Name=gpu File=/dev/nvidia[0-1] | gpu:3 | NodeName=g2 Name=gpu File=/dev/nvidia[0-1];NodeName=g1 Name=gpu File=/dev/nvidia[0-2]
          gpu:2 | Name=gpu File=/dev/nvidia[0-1] | '' | NodeName=g2 Name=gpu File=/dev/nvidia[0-1]
          gpu:1 | Name=gpu File=/dev/dri/renderD128 Flags=amd_gpu_env | gpu:2 | NodeName=g2 Name=gpu File=/dev/dri/renderD128 Flags=amd_gpu_env;NodeName=g1 Name=gpu File=/dev/dri/renderD[128-129] Flags=amd_gpu_env
          gpu:4 | Name=gpu File=/dev/nvidia[0-1] Cores=0-3;Name=gpu File=/dev/nvidia[2-3] Cores=4-7 | gpu:3 | NodeName=g2 Name=gpu File=/dev/nvidia[0-1] Cores=0-3;NodeName=g2 Name=gpu File=/dev/nvidia[2-3] Cores=4-7;NodeName=g1 Name=gpu File=/dev/nvidia[0-1] Cores=0-3;NodeName=g1 Name=gpu File=/dev/nvidia2 Cores=4-7
          gpu:a:1,gpu:b:1 | Name=gpu Type=a File=/dev/nvidia0;Name=gpu Type=b File=/dev/nvidia1 | gpu:b:1 | NodeName=g2 Name=gpu Type=a File=/dev/nvidia0;NodeName=g2 Name=gpu Type=b File=/dev/nvidia1;NodeName=g1 Name=gpu Type=b File=/dev/nvidia1
          """)
  void gresConfFollowsTheGpus(String before, String gresConf, String after, String expected) {
    Snapshot edited = withGresOfG1(before, gresConf, after);
    assertThat(Designs.text(edited.design(), "gres.conf"))
        .isEqualTo(expected.replace(';', '\n') + "\n");
    assertThat(Findings.problems(edited)).isEmpty();
  }

  @Test
  void anyChangeOfGpusLeavesTheNodesSound() {
    Map<String, String> starts =
        Map.of(
            "gpu:2", "NodeName=g[1-2] Name=gpu File=/dev/nvidia[0-1] Count=2",
            "gpu:a:1,gpu:b:1",
                "NodeName=g[1-2] Name=gpu Type=a File=/dev/nvidia0 Links=-1,2;NodeName=g[1-2]"
                    + " Name=gpu Type=b File=/dev/nvidia1 Links=2,-1",
            "gpu:a:2,shard:8",
                "NodeName=g[1-2] Name=gpu Type=a File=/dev/nvidia[0-1];NodeName=g[1-2] Name=shard"
                    + " Count=8 File=/dev/nvidia[0-1]",
            "gpu:4,shard:8",
                "AutoDetect=nvml;NodeName=g[1-2] AutoDetect=off Name=gpu"
                    + " File=/dev/nvidia[2-5];Name=shard Count=8");
    starts.forEach(
        (before, gresConf) ->
            Stream.of(
                    "",
                    "gpu:1",
                    "gpu:b:1",
                    "gpu:8",
                    "gpu:b:2,gpu:c:3",
                    "gpu:a:1,shard:5",
                    "gpu:3,shard:16",
                    "gpu:2g.20gb:3")
                .forEach(
                    after -> {
                      Snapshot edited = withGresOfG1(before, gresConf, after);
                      assertThat(Findings.problems(edited))
                          .as(
                              "%s to %s: %s",
                              before, after, Designs.text(edited.design(), "gres.conf"))
                          .isEmpty();
                    }));
  }

  @Test
  void nodesThatKeepTheirOwnGresConfAreNotGivenOne() {
    assertThat(withGresOfG1("gpu:2", "", "gpu:4").design().has(FileRole.GRES_CONF)).isFalse();
  }
}
