package dev.slurmloom.ui.outline;

import dev.slurmloom.analysis.islands.Fabric;
import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.partitions.Partition;
import dev.slurmloom.design.DesignFile;
import dev.slurmloom.diagram.scene.IslandColours;
import dev.slurmloom.network.DeviceTable;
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
  private final OutlineFolds folds;
  private final OutlineSeverities severities;
  private final List<OutlineRow> rows = new ArrayList<>();

  private OutlineRows(Snapshot snapshot, Fabric fabric, OutlineFolds folds) {
    this.snapshot = snapshot;
    this.cluster = snapshot.cluster();
    this.folds = folds;
    severities = new OutlineSeverities(snapshot, fabric.topology());
  }

  /**
   * @param sought a switch or node whose row is to be listed, whatever was closed above it
   */
  static List<OutlineRow> of(
      Snapshot snapshot,
      Fabric fabric,
      IslandColours colours,
      OutlineFolds folds,
      Selection sought) {
    OutlineRows outline = new OutlineRows(snapshot, fabric, folds);
    outline.section(
        "Fabrics",
        new FabricRows(fabric, snapshot.cluster().nodes(), outline.severities, folds, sought)
            .list(colours));
    outline.section("Networks", outline.networks());
    outline.section("Partitions", outline.partitions());
    outline.section("Node families", outline.families());
    outline.section("Files", outline.files());
    return outline.rows;
  }

  private void section(String title, List<OutlineRow> members) {
    if (members.isEmpty()) {
      return;
    }
    OutlineRow heading =
        new OutlineRow(title, 0, new OutlineItem.Section(), title.toUpperCase(Locale.ROOT), "")
            .folded(folds.of(title, true));
    if (heading.isOpen()) {
      rows.add(heading);
      rows.addAll(members);
    } else {
      rows.add(
          heading.marked(
              members.stream()
                  .map(OutlineRow::mark)
                  .filter(Objects::nonNull)
                  .min(Comparator.naturalOrder())
                  .orElse(null)));
    }
  }

  private List<OutlineRow> partitions() {
    String standard = cluster.defaultPartition().map(Partition::name).orElse(null);
    Map<String, OutlineRow> byName = new LinkedHashMap<>();
    for (Partition partition : cluster.partitions()) {
      String name = partition.name();
      // As sinfo marks it, which leaves the room to the name.
      String label = name + (name.equals(standard) ? "*" : "");
      int largest = snapshot.analysis().largestJob(partition);
      byName.putIfAbsent(
          name,
          new OutlineRow(
                  "partition " + name,
                  1,
                  new OutlineItem.PartitionItem(name),
                  label,
                  largest == 0 ? "no job" : "-N " + largest)
              .marked(severities.onPartition(name)));
    }
    return List.copyOf(byName.values());
  }

  private List<OutlineRow> families() {
    if (!cluster.hasSlurmConf()) {
      return List.of();
    }
    return cluster.nodes().families().stream()
        .map(
            family ->
                new OutlineRow(
                        "family " + family.label(),
                        1,
                        new OutlineItem.NodesItem(family.nodes()),
                        family.label(),
                        Words.number(family.nodes().size()))
                    .marked(severities.onType(family.nodes())))
        .toList();
  }

  private String figure(DesignFile file) {
    return switch (file.role()) {
      case CABLES -> Words.number(cluster.cabling().cables().size());
      case DEVICES -> Words.number(DeviceTable.of(snapshot.design()).rows().size());
      default -> file.isReadOnly() ? "read-only" : file.isCarried() ? "not read" : "";
    };
  }

  private List<OutlineRow> networks() {
    return cluster.cabling().networks().stream()
        .map(
            network ->
                new OutlineRow(
                    "network " + network.name(),
                    1,
                    new OutlineItem.NetworkItem(network.name()),
                    network.name(),
                    Words.count(network.cables().size(), "cable")))
        .toList();
  }

  private List<OutlineRow> files() {
    return snapshot.design().files().values().stream()
        .sorted(Comparator.comparing(DesignFile::role))
        .map(
            file ->
                new OutlineRow(
                        "file " + file.path(),
                        1,
                        new OutlineItem.FileItem(file.path()),
                        file.path(),
                        figure(file))
                    .marked(severities.onFile(file.path())))
        .toList();
  }
}
