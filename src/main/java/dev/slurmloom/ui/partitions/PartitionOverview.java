package dev.slurmloom.ui.partitions;

import dev.slurmloom.analysis.Analysis;
import dev.slurmloom.analysis.ClusterNow;
import dev.slurmloom.analysis.islands.Island;
import dev.slurmloom.analysis.memory.MemoryPlan;
import dev.slurmloom.analysis.sharing.PartitionSharing;
import dev.slurmloom.analysis.sharing.SelectMode;
import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.nodes.NodeFamily;
import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.cluster.partitions.Partition;
import dev.slurmloom.text.Words;
import dev.slurmloom.workspace.Snapshot;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * What the pane shows of one state of the design, worked out off the UI thread.
 *
 * @param sources the sets of nodes that a new partition can be made of
 */
record PartitionOverview(Snapshot snapshot, List<PartitionRow> rows, List<Source> sources) {
  /** One partition. */
  record PartitionRow(
      MemoryPlan plan,
      boolean isDefault,
      NodeSet nodes,
      String hosts,
      List<String> families,
      List<String> islands,
      int largestJob,
      Optional<ClusterNow.Largest> left,
      String sharing) {
    String title() {
      return name() + (isDefault ? " (default)" : "");
    }

    String name() {
      return plan.partition().name();
    }
  }

  /**
   * Nodes that belong together.
   *
   * @param kind "Island", "Node family" or "Feature"
   * @param name to suggest for their partition
   */
  record Source(String kind, String label, String name, NodeSet nodes) {}

  static PartitionOverview of(Snapshot snapshot) {

    return new PartitionOverview(
        snapshot,
        MemoryPlan.all(snapshot.cluster()).stream()
            .map(plan -> row(snapshot.analysis(), plan))
            .toList(),
        sources(snapshot.analysis()));
  }

  Optional<PartitionRow> row(String name) {
    return rows.stream().filter(row -> row.name().equals(name)).findFirst();
  }

  private static PartitionRow row(Analysis analysis, MemoryPlan plan) {
    Cluster cluster = analysis.cluster();
    Partition partition = plan.partition();
    NodeSet present = partition.nodes().intersect(cluster.nodes().present());
    return new PartitionRow(
        plan,
        cluster.defaultPartition().filter(partition::equals).isPresent(),
        present,
        Words.brief(cluster.nodes().fold(present)),
        cluster.nodes().families().stream()
            .filter(family -> family.nodes().intersects(present))
            .map(NodeFamily::label)
            .toList(),
        analysis.islands(partition).stream().map(Island::label).toList(),
        analysis.largestJob(partition),
        analysis.now().map(now -> now.largestJob(partition)),
        PartitionSharing.of(cluster, partition).label(SelectMode.of(cluster, partition)));
  }

  private static List<Source> sources(Analysis analysis) {
    List<Source> sources = new ArrayList<>();
    analysis.fabrics().stream()
        .flatMap(fabric -> fabric.islands().stream())
        .forEach(
            island ->
                sources.add(
                    new Source(
                        "Island",
                        island.kind().isEmpty()
                            ? island.name()
                            : island.kind() + " (" + island.name() + ")",
                        island.name(),
                        island.nodes())));
    analysis
        .cluster()
        .nodes()
        .families()
        .forEach(
            family ->
                sources.add(
                    new Source(
                        "Node family",
                        family.label(),
                        family.usual().gpus() > 0 ? "gpu" : "cpu" + family.usual().cpus(),
                        family.nodes())));
    Map<String, List<NodeSet>> features = new TreeMap<>();
    analysis
        .cluster()
        .nodes()
        .runs()
        .forEach(
            group ->
                group
                    .features()
                    .forEach(
                        feature ->
                            features
                                .computeIfAbsent(feature, _ -> new ArrayList<>())
                                .add(group.nodes())));
    features.forEach(
        (feature, sets) ->
            sources.add(new Source("Feature", feature, feature, NodeSet.unionOf(sets))));
    return sources;
  }

  /** Room for the longest name, since a site's partitions often differ only at their ends. */
  double nameWidth() {
    return Math.clamp(
        rows.stream().mapToInt(row -> row.title().length()).max().orElse(0) * 7.2 + 14, 90, 180);
  }
}
