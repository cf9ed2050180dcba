package dev.slurmloom.ui.outline;

import dev.slurmloom.analysis.islands.Fabric;
import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.partitions.Partition;
import dev.slurmloom.design.DesignFile;
import dev.slurmloom.text.Words;
import dev.slurmloom.ui.state.Selection;
import dev.slurmloom.workspace.Snapshot;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;

/** The rows of the whole outline, section by section. */
final class OutlineRows {
  private final Snapshot snapshot;
  private final Cluster cluster;
  private final Folds folds;
  private final Marks marks;
  private final List<Row> rows = new ArrayList<>();

  private OutlineRows(Snapshot snapshot, Fabric fabric, Folds folds) {
    this.snapshot = snapshot;
    this.cluster = snapshot.cluster();
    this.folds = folds;
    marks = new Marks(snapshot, fabric.topology());
  }

  /**
   * @param sought a switch or node whose row is to be listed, whatever was closed above it
   */
  static List<Row> of(Snapshot snapshot, Fabric fabric, Folds folds, Selection sought) {
    OutlineRows outline = new OutlineRows(snapshot, fabric, folds);
    outline.section(
        "Fabrics",
        new FabricRows(fabric, snapshot.cluster().nodes(), outline.marks, folds, sought).list());
    outline.section("Partitions", outline.partitions());
    outline.section("Node types", outline.nodeTypes());
    outline.section("Files", outline.files());
    return outline.rows;
  }

  private void section(String title, List<Row> members) {
    if (members.isEmpty()) {
      return;
    }
    Row heading =
        new Row(title, 0, new Item.Section(), title.toUpperCase(Locale.ROOT), "")
            .folded(folds.of(title, true));
    if (heading.isOpen()) {
      rows.add(heading);
      rows.addAll(members);
    } else {
      rows.add(
          heading.marked(
              members.stream()
                  .map(Row::mark)
                  .filter(Objects::nonNull)
                  .min(Comparator.naturalOrder())
                  .orElse(null)));
    }
  }

  private List<Row> partitions() {
    String standard = cluster.defaultPartition().map(Partition::name).orElse(null);
    Map<String, Row> byName = new LinkedHashMap<>();
    for (Partition partition : cluster.partitions()) {
      String name = partition.name();
      String label = name + (name.equals(standard) ? " (default)" : "");
      int largest = snapshot.analysis().largestJob(partition);
      byName.putIfAbsent(
          name,
          new Row(
                  "partition " + name,
                  1,
                  new Item.PartitionItem(name),
                  label,
                  largest == 0 ? "no job" : "-N " + largest)
              .marked(marks.onPartition(name)));
    }
    return List.copyOf(byName.values());
  }

  private List<Row> nodeTypes() {
    if (!cluster.hasSlurmConf()) {
      return List.of();
    }
    return cluster.nodes().types().entrySet().stream()
        .map(
            type ->
                new Row(
                        "type " + type.getKey(),
                        1,
                        new Item.NodesItem(type.getValue()),
                        type.getKey().label(),
                        Words.number(type.getValue().size()))
                    .marked(marks.onType(type.getValue())))
        .toList();
  }

  private List<Row> files() {
    return snapshot.design().files().values().stream()
        .sorted(Comparator.comparing(DesignFile::role))
        .map(
            file ->
                new Row(
                        "file " + file.path(),
                        1,
                        new Item.FileItem(file.path()),
                        file.path(),
                        file.isReadOnly() ? "read-only" : "")
                    .marked(marks.onFile(file.path())))
        .toList();
  }
}
