package dev.slurmloom.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import dev.slurmloom.analysis.job.placement.IdleCluster;
import dev.slurmloom.analysis.job.request.JobRequest;
import dev.slurmloom.analysis.job.request.ParsedJob;
import dev.slurmloom.design.Designs;
import dev.slurmloom.text.Bytes;
import dev.slurmloom.workspace.Snapshot;
import java.util.List;
import java.util.stream.Stream;

/** Any options, typed or in a script, are refused by name or get a verdict. */
final class JobTarget implements Target {
  private final List<IdleCluster> clusters =
      Stream.of("campus", "nvlink-blocks", "multi-topology")
          .map(name -> new IdleCluster(Snapshot.of(Designs.sample(name)).analysis()))
          .toList();

  @Override
  public List<String> seeds() {
    return Target.seedsIn("jobs.txt");
  }

  @Override
  public void check(String raw) {
    String text = Bytes.decode(raw);
    JobRequest request = ParsedJob.parse(text).request();
    assertThat(ParsedJob.parse(request.toString()).request())
        .as(request.toString())
        .isEqualTo(request);
    IdleCluster cluster = clusters.get(raw.length() % clusters.size());
    assertThat(cluster.submit(request).reason()).isNotBlank();
  }
}
