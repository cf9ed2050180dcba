package dev.slurmloom.workspace.fix;

import dev.slurmloom.cluster.partitions.Partition;
import dev.slurmloom.importing.Import;
import dev.slurmloom.importing.ImportResult;
import dev.slurmloom.workspace.Snapshot;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;

/** An import tried on a design, with what it does to it. */
public record ImportPreview(
    ImportResult imported, Snapshot after, EditEffect effect, List<PartitionRow> partitions) {

  /**
   * A partition once the import is in.
   *
   * @param before its largest job until then; empty for a new partition
   */
  public record PartitionRow(String name, int nodes, OptionalInt before, int after) {}

  public static ImportPreview of(Import wanted, Snapshot base) {
    ImportResult imported = wanted.into(base.design(), base.cluster());
    Snapshot after = base.with(imported.design());
    List<PartitionRow> partitions = new ArrayList<>();
    for (Partition partition : after.cluster().partitions()) {
      partitions.add(
          new PartitionRow(
              partition.name(),
              after.analysis().nodeCount(partition),
              base.cluster().partition(partition.name()).stream()
                  .mapToInt(base.analysis()::largestJob)
                  .findFirst(),
              after.analysis().largestJob(partition)));
    }
    return new ImportPreview(imported, after, EditEffect.between(base, after), partitions);
  }
}
