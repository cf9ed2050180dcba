package dev.slurmloom.ui.inspector;

import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.cluster.partitions.Partition;
import dev.slurmloom.edit.partitions.PartitionEdits;
import dev.slurmloom.text.Words;
import dev.slurmloom.ui.state.Selection;
import dev.slurmloom.workspace.PartitionLimit;
import java.util.List;
import java.util.Optional;

/** The inspector's rows for one or more partitions. */
record PartitionSheet(InspectorSheet sheet) {
  void write(List<Partition> partitions) {
    NodeSet nodes = NodeSet.unionOf(partitions.stream().map(Partition::nodes).toList());
    if (partitions.size() == 1) {
      partition(partitions.getFirst());
    } else {
      sheet.add(
          new SheetRow.Title(
              Words.count(partitions.size(), "partition"),
              Words.count(nodes.size(), "node") + " together",
              null));
      sheet.add(new SheetRow.Heading("Largest job"));
      sheet.bars(
          partitions.stream()
              .map(
                  partition ->
                      new SheetRow.Bar(
                          sheet.jumpTo(partition),
                          sheet.analysis.largestJob(partition),
                          sheet.analysis.nodeCount(partition)))
              .toList());
    }
    sheet.add(new SheetRow.Pane("Partitions"));
    sheet.problems(
        target -> target.partitions().stream().anyMatch(sheet.selection.partitions()::contains));
    if (partitions.size() == 1 && sheet.analysis.jobSizes(partitions.getFirst()).hasGaps()) {
      sheet.jobSizes(sheet.analysis.jobSizes(partitions.getFirst()));
    }
    sheet.nodes("Nodes", nodes);
  }

  private void partition(Partition partition) {
    boolean standard = sheet.cluster.defaultPartition().equals(Optional.of(partition));
    sheet.add(
        new SheetRow.Title(
            partition.name(),
            standard ? "Default partition" : "Partition",
            partition.line().head().valueSpan()));
    sheet.add(
        new SheetRow.Field(
                "name",
                "Name",
                partition.name(),
                typed -> PartitionEdits.rename(partition.name(), typed))
            .renaming(Selection::ofPartitions));
    sheet.add(new SheetRow.Jumps("Holds", List.of(sheet.jumpTo(partition.nodes()))));
    sheet.add(new SheetRow.Fact("Largest job", "-N " + sheet.analysis.largestJob(partition)));
    for (PartitionLimit limit : PartitionLimit.of(partition)) {
      sheet.add(
          new SheetRow.Fact(
              limit.key(), limit.value() + (limit.inherited() ? " (inherited)" : "")));
    }
  }
}
