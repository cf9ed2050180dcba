package dev.slurmloom.analysis.job;

import static org.assertj.core.api.Assertions.assertThat;

import dev.slurmloom.analysis.Analysis;
import dev.slurmloom.analysis.job.placement.IdleCluster;
import dev.slurmloom.analysis.job.request.JobRequest;
import dev.slurmloom.analysis.job.request.ParsedJob;
import dev.slurmloom.design.Designs;
import dev.slurmloom.workspace.Snapshot;
import java.util.Random;
import org.junit.jupiter.api.Test;

class JobVerdictCacheTest {
  @Test
  void agreesWithTheEngine() {
    Analysis analysis =
        Snapshot.of(
                Designs.of(
                    "slurm.conf",
                    """
                    SelectType=select/cons_tres
                    SelectTypeParameters=CR_Core_Memory
                    NodeName=n[1-2] CPUs=4 RealMemory=40 MemSpecLimit=5
                    NodeName=n3 CPUs=8 RealMemory=60
                    PartitionName=p0 Nodes=ALL MaxTime=10
                    PartitionName=p1 Nodes=ALL MaxMemPerCPU=7 MaxTime=20
                    PartitionName=p2 Nodes=ALL MaxMemPerNode=30
                    """))
            .analysis();
    IdleCluster idle = new IdleCluster(analysis);
    JobVerdictCache cache = new JobVerdictCache(analysis);
    Random random = new Random(1);
    for (int round = 0; round < 3000; round++) {
      JobRequest request =
          ParsedJob.parse(
                  "-p p%d -N%d -n%d --mem=%d -t %d"
                      .formatted(
                          random.nextInt(3),
                          1 + random.nextInt(3),
                          1 + random.nextInt(10),
                          random.nextInt(65),
                          random.nextInt(25)))
              .request();
      assertThat(cache.runs(request)).as(request.toString()).isEqualTo(idle.submit(request).runs());
    }
  }
}
