package dev.slurmloom.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import dev.slurmloom.analysis.Analysis;
import dev.slurmloom.analysis.query.NodeQuery;
import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.design.Designs;
import dev.slurmloom.workspace.Snapshot;
import java.util.List;

/** A query is refused or answered, and a further term never finds more. */
final class QueryTarget implements Target {
  private final Analysis analysis = Snapshot.of(Designs.sample("campus")).analysis();

  @Override
  public List<String> seeds() {
    return List.of(
        "gpu0* !cn[001-064]",
        "partition=gpu feature=a100,ib gres=gpu:a100:2",
        "under=ib-leaf[1-2] cpus>=64 memory<1.5T",
        "rack='B 03' rail!=mlx5_? state=future weight=1,2");
  }

  @Override
  public void check(String raw) {
    NodeSet found = NodeQuery.answer(raw, analysis).nodes();
    assertThat(found.containsAll(NodeQuery.answer("cn* " + raw, analysis).nodes())).isTrue();
  }
}
