package dev.slurmloom.conformance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.slurmloom.design.Design;
import dev.slurmloom.design.DesignFile;
import dev.slurmloom.disk.Folders;
import dev.slurmloom.export.rollout.LiveCluster;
import dev.slurmloom.release.Release;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.file.PathUtils;

/**
 * Submits one job to a cluster of {@link RandomGpuJobs} with a real slurmd on every node. Only once
 * those have reported their devices does a controller notice that a job's node has too few.
 */
final class LiveGpuJob {
  private static final String NODES = "NodeName=c[1-3],g[1-4],h[1-3],k[1-2] RealMemory=100\n";
  private static final String SCRIPT =
      """
      nodes=$(ssh head sinfo -h -N -o %N)
      for node in $nodes; do ssh $node systemctl stop slurmd & done
      ssh head systemctl stop slurmctld
      wait
      rm -rf "$CLUSTER"/head/var/spool/slurmctld/*
      for host in head $nodes; do
        cp new/* "$CLUSTER/$host/etc/slurm"
        for i in $(seq 0 7); do cp -a /dev/null "$CLUSTER/$host/dev/nvidia$i"; done
      done
      ssh head systemctl start slurmctld
      for node in $nodes; do ssh $node systemctl start slurmd & done
      wait
      until [[ $(ssh head sinfo -h -N -o %T | sort -u) == idle ]]; do sleep 0.2; done
      ssh head "set -f; cd /home; sbatch --wrap 'sleep 60'" $(printf %q\\  '@JOB@') || { echo verdict=rejected; exit; }
      sleep 4
      [[ $(ssh head squeue -h -o %T) == PENDING ]] && echo verdict=pends || echo verdict=runs
      """;

  private LiveGpuJob() {}

  /** The answer that was given without slurmd stands if the job runs here too. */
  static String answer(Design design, Release release, String job, String withoutSlurmd) {
    try {
      Path folder = Files.createTempDirectory("slurmloom-conformance");
      try {
        String output = run(folder, design, release, job);
        assertThat(output).contains("verdict=");
        String verdict = output.substring(output.indexOf("verdict=") + 8).strip();
        return verdict.equals("runs") ? withoutSlurmd : job + "\n" + verdict + "\n";
      } finally {
        PathUtils.deleteDirectory(folder);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new IllegalStateException(e);
    }
  }

  private static String run(Path folder, Design design, Release release, String job)
      throws IOException, InterruptedException {
    String hosts =
        LiveCluster.SETTINGS.replaceAll("(?m)^(Select|Sched|DefMem).*\n", "")
            + "SlurmdParameters=config_overrides\n";
    for (DesignFile file : design.files().values()) {
      String text = file.source().raw();
      Folders.put(
          folder.resolve("new").resolve(file.path()),
          text.replaceFirst("ClusterName=.*\nSlurmctldHost=.*\n", hosts));
    }
    return new LiveCluster(folder, release)
        .with("old", LiveCluster.SETTINGS + NODES + "PartitionName=all Nodes=ALL Default=YES\n")
        .run(SCRIPT.replace("@JOB@", job.replace(" ", "' '")))
        .text();
  }
}
