package dev.slurmloom.report;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.slurmloom.analysis.Analysis;
import dev.slurmloom.analysis.islands.Fabric;
import dev.slurmloom.analysis.islands.Island;
import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.cluster.nodes.NodeTable;
import dev.slurmloom.cluster.partitions.Partition;
import dev.slurmloom.cluster.topology.Topology;
import dev.slurmloom.cluster.topology.TopologyUnit;
import dev.slurmloom.release.Release;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.syntax.Json;
import dev.slurmloom.text.Span;
import dev.slurmloom.workspace.Snapshot;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** {@code check --format json}. Scripts depend on these names: add to them, never change them. */
public final class JsonReport {
  record Result(
      int schemaVersion,
      List<ClusterEntry> clusters,
      List<FindingEntry> findings,
      List<AcceptedEntry> accepted,
      List<OlderEntry> fatalOnOlderReleases) {}

  record ClusterEntry(
      String name,
      String release,
      boolean releaseAssumed,
      boolean loads,
      int nodeCount,
      int largestJob,
      @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Integer largestJobInService,
      @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Integer largestJobNow,
      @JsonInclude(JsonInclude.Include.NON_NULL) StateReport.@Nullable Entry state,
      String unplacedNodes,
      List<IslandEntry> islands,
      List<SwitchEntry> switches,
      List<PartitionEntry> partitions,
      List<String> filesNotRead) {}

  record IslandEntry(
      String topology, String name, String kind, String nodes, int nodeCount, int largestJob) {}

  record SwitchEntry(String topology, String name, int level, String nodes, int largestJob) {}

  record PartitionEntry(
      String name,
      int nodeCount,
      int largestJob,
      @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Integer largestJobInService,
      @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Integer largestJobNow,
      String jobSizes) {}

  record FindingEntry(
      String rule,
      String severity,
      String message,
      String consequence,
      String cluster,
      @Nullable String file,
      @Nullable Integer line,
      @Nullable Integer column,
      String nodes,
      List<String> devices,
      List<FixEntry> fixes) {}

  record FixEntry(String label, boolean safe) {}

  record AcceptedEntry(FindingEntry finding, String reason) {}

  record OlderEntry(List<String> releases, FindingEntry finding) {}

  private JsonReport() {}

  public static String of(List<CheckedCluster> clusters) {
    Result result =
        new Result(1, new ArrayList<>(), new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
    for (CheckedCluster checked : clusters) {
      Snapshot snapshot = checked.snapshot();
      String name = snapshot.cluster().name();
      result.clusters.add(cluster(snapshot));
      checked.findings().forEach(finding -> result.findings.add(finding(finding, name)));
      for (var accepted : snapshot.report().accepted()) {
        result.accepted.add(
            new AcceptedEntry(finding(accepted.finding(), name), accepted.reason()));
      }
      for (var fatal : checked.onOlderReleases()) {
        List<String> releases = fatal.releases().stream().map(Release::label).toList();
        result.fatalOnOlderReleases.add(new OlderEntry(releases, finding(fatal.finding(), name)));
      }
    }
    return Json.write(result);
  }

  private static ClusterEntry cluster(Snapshot snapshot) {
    Analysis analysis = snapshot.analysis();
    NodeTable nodes = snapshot.cluster().nodes();
    List<IslandEntry> islands = new ArrayList<>();
    List<SwitchEntry> switches = new ArrayList<>();
    // Equivalent switches of a large fabric share their nodes, which are slow to fold.
    Map<NodeSet, String> folded = new HashMap<>();
    for (Fabric fabric : analysis.fabrics()) {
      Topology topology = fabric.topology();
      for (Island island : fabric.islands()) {
        islands.add(
            new IslandEntry(
                topology.name(),
                island.name(),
                island.kind(),
                folded.computeIfAbsent(island.nodes(), nodes::fold),
                island.nodes().size(),
                island.largestJob()));
      }
      for (TopologyUnit unit : topology.units()) {
        if (!unit.draft()) {
          String name = unit.name();
          String under = folded.computeIfAbsent(fabric.under(name), nodes::fold);
          switches.add(
              new SwitchEntry(
                  topology.name(),
                  name,
                  topology.graph().level(name),
                  under,
                  fabric.largestJob(name)));
        }
      }
    }
    List<PartitionEntry> partitions = new ArrayList<>();
    for (Partition partition : snapshot.cluster().partitions()) {
      partitions.add(
          new PartitionEntry(
              partition.name(),
              analysis.nodeCount(partition),
              analysis.largestJob(partition),
              analysis.now().map(now -> now.largestJob(partition).inService()).orElse(null),
              analysis.now().map(now -> now.largestJob(partition).now()).orElse(null),
              analysis.jobSizes(partition).toString()));
    }
    return new ClusterEntry(
        snapshot.cluster().name(),
        snapshot.release().label(),
        snapshot.releaseAssumed(),
        snapshot.report().loads(),
        analysis.nodeCount(),
        analysis.largestJob(),
        analysis.now().map(now -> now.largestJob().inService()).orElse(null),
        analysis.now().map(now -> now.largestJob().now()).orElse(null),
        analysis.now().map(now -> StateReport.entry(now, nodes)).orElse(null),
        nodes.fold(analysis.standardFabric().unplaced()),
        islands,
        switches,
        partitions,
        snapshot.report().filesNotRead());
  }

  static FindingEntry finding(Finding finding, String cluster) {
    Span span = finding.span();
    return new FindingEntry(
        finding.rule(),
        finding.severity().word(),
        finding.message(),
        finding.consequence(),
        cluster,
        span == null ? null : span.file(),
        span == null ? null : span.line(),
        span == null ? null : span.column(),
        finding.foldedNodes(),
        finding.target().devices(),
        finding.fixes().stream().map(fix -> new FixEntry(fix.label(), fix.safe())).toList());
  }
}
