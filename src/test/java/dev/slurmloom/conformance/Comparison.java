package dev.slurmloom.conformance;

import dev.slurmloom.analysis.Analysis;
import dev.slurmloom.analysis.fit.JobSizes;
import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.partitions.Partition;
import dev.slurmloom.cluster.topology.Blocks;
import dev.slurmloom.cluster.topology.Topology;
import dev.slurmloom.cluster.topology.Toruses;
import dev.slurmloom.conformance.RealSlurm.Ending;
import dev.slurmloom.conformance.RealSlurm.Reply;
import dev.slurmloom.design.Design;
import dev.slurmloom.release.Release;
import dev.slurmloom.rules.Findings;
import dev.slurmloom.workspace.Snapshot;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * What slurmloom says of a design beside what a real controller does: whether it loads, how many
 * nodes it has, which are left out, each partition's nodes, and which job sizes run.
 *
 * @param disagreements one line each; none if all agree, or if the controller died
 */
record Comparison(Reply reply, int jobsAsked, List<String> disagreements) {
  /** Where sizes can have gaps, each one up to here is tried; beyond it, those at an edge. */
  private static final int EVERY_SIZE_UP_TO = 20;

  private static final String PRELUDE =
      """
      job() {
        if said=$(sbatch --test-only -p "$1" -N"$2" --mem=1 --wrap=true 2>&1); then said=runs; fi
        case $said in
          *"configuration is not available"* | *"Node count specification"* | *"More processors"*) said=refused ;;
        esac
        echo "job $1 $2:" $said
      }
      echo "nodes: $(scontrol -a -o show nodes | grep -c ^NodeName=)"
      scontrol -a -o show partitions | sed -E 's/^PartitionName=(\\S+).* TotalNodes=([0-9]+).*/partition \\1: \\2/'
      echo "unplaced: $(sed -nE 's/.*lack access to [0-9]+ nodes: *(\\S*).*/\\1/p' "$SLURMCTLD_LOG" | head -1)"
      """;

  static Comparison of(Design design, Release release) {
    Snapshot snapshot = Findings.check(design, release);
    boolean loads = snapshot.report().loads();
    Map<String, String> expected = loads ? figures(snapshot) : Map.of();
    List<String> jobs =
        expected.keySet().stream().filter(question -> question.startsWith("job ")).toList();
    // Without the limits enforced, --test-only passes jobs that would pend for ever.
    Reply reply =
        RealSlurm.of(release)
            .withSetting("EnforcePartLimits=ALL")
            .run(design, PRELUDE + String.join("\n", jobs));
    if (reply.loads() != loads) {
      String verdict =
          loads
              ? "Slurm refuses it: " + reply.output()
              : "Slurm loads it, despite " + Findings.problems(snapshot);
      return new Comparison(reply, 0, List.of(verdict));
    }
    return reply.ending() == Ending.ANSWERED
        ? new Comparison(reply, jobs.size(), differences(expected, reply.output()))
        : new Comparison(reply, 0, List.of());
  }

  boolean controllerDied() {
    return reply.ending() == Ending.DIED;
  }

  /** A design's files, for the report of a failure. */
  static String listing(Design design) {
    return design.files().values().stream()
        .map(file -> "\n--- " + file.path() + "\n" + file.source().text())
        .collect(Collectors.joining());
  }

  private static Map<String, String> figures(Snapshot snapshot) {
    Analysis analysis = snapshot.analysis();
    Cluster cluster = snapshot.cluster();
    Map<String, String> figures = new LinkedHashMap<>();
    figures.put("nodes", Integer.toString(analysis.nodeCount()));
    if (logTellsUnplaced(cluster)) {
      figures.put("unplaced", cluster.nodes().fold(analysis.standardFabric().unplaced()));
    }
    for (Partition partition : cluster.partitions()) {
      figures.put("partition " + partition.name(), Integer.toString(partition.nodes().size()));
      JobSizes sizes = analysis.jobSizes(partition);
      sizesToTry(analysis, partition)
          .forEach(
              size ->
                  figures.put(
                      "job " + partition.name() + " " + size,
                      sizes.contains(size) ? "runs" : "refused"));
    }
    return figures;
  }

  /** The log is written before node lines place nodes, and once for each topology. */
  private static boolean logTellsUnplaced(Cluster cluster) {
    Topology topology = cluster.topologies().standard();
    return cluster.topologies().inForce()
        && cluster.topologies().all().size() == 1
        && !(topology instanceof Toruses)
        && !topology.covered().isEmpty()
        && cluster.nodes().groups().stream()
            .allMatch(group -> group.attributes().pair("Topology").isEmpty());
  }

  private static IntStream sizesToTry(Analysis analysis, Partition partition) {
    JobSizes sizes = analysis.jobSizes(partition);
    Topology topology = analysis.cluster().topologies().of(partition);
    int all = topology instanceof Blocks || topology instanceof Toruses ? EVERY_SIZE_UP_TO : 2;
    int nodes = partition.nodes().size();
    return IntStream.rangeClosed(partition.minNodes(), nodes)
        .filter(
            size ->
                size <= all
                    || size == nodes
                    || sizes.contains(size) != sizes.contains(size + 1)
                    || sizes.contains(size) != sizes.contains(size - 1));
  }

  private static List<String> differences(Map<String, String> expected, String output) {
    Map<String, String> said = new HashMap<>();
    output
        .lines()
        .map(line -> line.split(":", 2))
        .filter(parts -> parts.length == 2)
        .forEach(parts -> said.put(parts[0], parts[1].strip()));
    return expected.entrySet().stream()
        .filter(figure -> !figure.getValue().equals(said.get(figure.getKey())))
        .map(
            figure ->
                "%s: slurmloom says '%s', Slurm '%s'"
                    .formatted(figure.getKey(), figure.getValue(), said.get(figure.getKey())))
        .toList();
  }
}
