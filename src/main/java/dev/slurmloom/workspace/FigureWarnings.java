package dev.slurmloom.workspace;

import dev.slurmloom.analysis.Analysis;
import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.partitions.Partition;
import dev.slurmloom.cluster.topology.Topology;
import dev.slurmloom.cluster.topology.TopologyUnit;
import dev.slurmloom.design.Design;
import dev.slurmloom.text.Words;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.stream.Collectors;

/** What must be said beside the figures for them not to mislead. */
public final class FigureWarnings {
  private FigureWarnings() {}

  /** That a configuration manager will undo any change, if a file's header says so. */
  public static Optional<String> onManagedFiles(Design design) {
    SortedMap<String, String> managed = ManagedFiles.of(design);
    return managed.values().stream()
        .findFirst()
        .map(
            manager ->
                manager
                    + " manages "
                    + Words.brief(String.join(", ", managed.keySet()))
                    + ", and will undo edits made here.");
  }

  /** That the figures leave out the nodes that join while the cluster runs, if any may. */
  public static Optional<String> onDynamicNodes(Cluster cluster) {
    long room = cluster.settings().number("MaxNodeCount").orElse(0) - cluster.nodes().size();
    return cluster.expectsDynamicNodes()
        ? Optional.of(
            "MaxNodeCount leaves room for "
                + Words.count(room, "dynamic node")
                + ", which the files cannot show and the figures leave out.")
        : Optional.empty();
  }

  /** Why the largest jobs ignore the topology that is drawn, if they do. */
  public static Optional<String> onTopology(Analysis analysis) {
    Cluster cluster = analysis.cluster();
    Topology topology = cluster.topologies().standard();
    String upshot = ", so jobs may span islands and the largest -N ignores them.";
    if (topology.units().stream().allMatch(TopologyUnit::draft)) {
      return Optional.empty();
    }
    if (!analysis.schedulesBy(topology)) {
      return Optional.of("Slurm does not schedule by this topology" + upshot);
    }
    if (analysis.bypass().isPresent()) {
      return Optional.of(analysis.bypass().get().words() + " bypasses the topology" + upshot);
    }
    List<Partition> bypassing =
        cluster.partitions().stream()
            .filter(partition -> analysis.bypass(partition).isPresent())
            .toList();
    return bypassing.stream()
        .findFirst()
        .flatMap(analysis::bypass)
        .map(
            bypass ->
                bypass.words()
                    + " bypasses the topology in "
                    + Words.brief(
                        bypassing.stream().map(Partition::name).collect(Collectors.joining(", ")))
                    + upshot);
  }

  /** Whether jobs can span the islands of a topology, in a few words. */
  public static String onSpanning(Analysis analysis, Topology topology) {
    if (!analysis.schedulesBy(topology) || analysis.bypass().isPresent()) {
      return "jobs may span them";
    }
    boolean exceptions =
        analysis.cluster().partitions().stream()
            .anyMatch(partition -> analysis.bypass(partition).isPresent());
    return exceptions ? "some jobs span them" : "no job can span them";
  }

  /** What would be fatal if the cluster runs an older release than the one that is assumed. */
  public static List<String> onAssumedRelease(Snapshot snapshot) {
    return OlderReleaseFailures.fatalOn(snapshot).stream()
        .map(
            fatal ->
                "Slurm "
                    + snapshot.release()
                    + " is only assumed. On "
                    + fatal.range()
                    + " this would be fatal: "
                    + fatal.finding().message()
                    + ".")
        .toList();
  }
}
