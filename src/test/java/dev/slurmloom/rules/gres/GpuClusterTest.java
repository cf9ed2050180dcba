package dev.slurmloom.rules.gres;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.slurmloom.cli.Run;
import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.design.Design;
import dev.slurmloom.design.Designs;
import dev.slurmloom.disk.Folders;
import dev.slurmloom.release.Release;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Findings;
import dev.slurmloom.syntax.LimitException;
import dev.slurmloom.workspace.Snapshot;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class GpuClusterTest {
  private static final String SLURM_CONF =
      """
      ClusterName=demo
      SlurmctldHost=head
      SelectType=select/cons_tres
      SelectTypeParameters=CR_Core_Memory
      DefMemPerCPU=100
      GresTypes=gpu
      NodeName=g[1-%d] Sockets=2 CoresPerSocket=8 ThreadsPerCore=2 RealMemory=8000 Gres=gpu:2
      PartitionName=all Nodes=ALL Default=YES
      """;

  private static Design design(int nodes, String gresConf) {
    return Designs.of("slurm.conf", SLURM_CONF.formatted(nodes), "gres.conf", gresConf);
  }

  @ParameterizedTest
  @EnumSource(names = {"V22_05", "V23_11", "V24_11", "V26_05"})
  void theGpuSampleIsSound(Release release) {
    assertThat(Findings.check(Designs.sample("gpus"), release).report().findings()).isEmpty();
  }

  @Test
  void aSlipOnALineForEachNodeIsOneFindingWithOneFix() {
    String lines =
        IntStream.rangeClosed(1, 300)
            .mapToObj(
                node ->
"""
NodeName=g%1$d Name=gpu File=/dev/nvidia0 Cores=0-7,16-23
NodeName=g%1$d Name=gpu File=/dev/nvidia1 Cores=8-15,24-31
"""
                        .formatted(node))
            .collect(Collectors.joining());
    Snapshot snapshot = Findings.check(design(300, lines), Release.V24_11);
    Finding finding = Findings.only(snapshot, "gres-cores");
    assertThat(finding.foldedNodes()).isEqualTo("g[1-300]");
    Design fixed = finding.fixes().getFirst().edit().apply(snapshot.design(), snapshot.cluster());
    assertThat(Designs.text(fixed, "gres.conf"))
        .isEqualTo(lines.replace(",16-23", "").replace(",24-31", ""));
  }

  @Test
  void aFileOfTooManyRecordsIsRefused() {
    assertThatThrownBy(
            () ->
                Cluster.resolve(
                    design(65_000, "Name=gpu File=/dev/nvidia0\n".repeat(200)), Release.V24_11))
        .isInstanceOf(LimitException.class)
        .hasMessageContaining("gres.conf");
  }

  @Test
  void anUpgradeNamesWhatItBreaksInBothFiles(@TempDir Path folder) {
    Folders.fill(
        folder,
        "slurm.conf",
        SLURM_CONF.formatted(2),
        "gres.conf",
        "Name=gpu File=/dev/nvidia[0-1] Cores=0-3\n",
        "cgroup.conf",
        "ConstrainKmemSpace=no\n");
    assertThat(Run.of("check", folder, "--slurm", "23.02").status()).isZero();
    assertThat(Run.of("upgrade", folder, "--slurm", "23.02", "--to", "24.11").out())
        .contains("ConstrainKmemSpace", "Cores=0-3 holds part of a socket");
  }

  @Test
  void aListingWithLessMemoryThanTheNodeLineIsTold(@TempDir Path folder) {
    Folders.fill(
        folder.resolve("design"),
        "slurm.conf",
        SLURM_CONF.formatted(1),
        "gres.conf",
        "AutoDetect=nvml\n");
    Path listing =
        Folders.put(
            folder.resolve("slurmd.txt"),
            "NodeName=g1 CPUs=32 Boards=1 SocketsPerBoard=2 CoresPerSocket=8 ThreadsPerCore=2"
                + " RealMemory=7870\n");
    assertThat(Run.of("check", folder.resolve("design"), listing, "--slurm", "24.11").out())
        .contains("above-hardware", "RealMemory");
  }
}
