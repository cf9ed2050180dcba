package dev.slurmloom.analysis.job.placement;

import dev.slurmloom.analysis.Analysis;
import dev.slurmloom.analysis.fit.TopologyFit;
import dev.slurmloom.analysis.job.request.JobOption;
import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.cluster.topology.Blocks;
import dev.slurmloom.cluster.topology.Flat;
import dev.slurmloom.cluster.topology.Rings;
import dev.slurmloom.cluster.topology.Topology;
import dev.slurmloom.cluster.topology.Toruses;
import dev.slurmloom.cluster.topology.Tree;
import dev.slurmloom.release.Behaviour;
import dev.slurmloom.release.Release;
import dev.slurmloom.text.Words;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Optional;
import java.util.SortedMap;

/** Finds nodes for a job where its partition's topology allows it to lie. */
final class TopologyPlacer {
  private final JobNeeds job;
  private final Analysis analysis;
  private final NodeCapacities inventory;
  private final UsableNodes offers;
  private final Topology topology;

  TopologyPlacer(JobNeeds job, Analysis analysis, NodeCapacities inventory, UsableNodes offers) {
    this.job = job;
    this.analysis = analysis;
    this.inventory = inventory;
    this.offers = offers;
    this.topology = analysis.cluster().topologies().of(job.partition);
  }

  /** The CPUs set aside on each node. */
  Optional<SortedMap<Integer, Integer>> place() {
    if (!followsTopology()) {
      return placeAnywhere();
    }
    return topology instanceof Tree tree ? inTree(tree) : inShapes();
  }

  Optional<SortedMap<Integer, Integer>> placeAnywhere() {
    return holds(offers.usable(), job.maxNodes)
        ? new NodePicker(job, inventory, offers, null)
            .pick(offers.usable(), job.wantedNodes, job.maxNodes)
        : Optional.empty();
  }

  private boolean followsTopology() {
    Cluster cluster = analysis.cluster();
    boolean asksForSwitches = job.submission.request().count(JobOption.SWITCHES) > 0;
    boolean bypassed =
        analysis
            .bypass(job.partition)
            .filter(
                bypass ->
                    !(asksForSwitches && bypass.setting().is("TopologyParam"))
                        || job.partition.attributes().isYes("LLN"))
            .isPresent();
    boolean free =
        switch (topology) {
          case Tree _ ->
              job.cpus == 1
                  && job.wantedNodes == 1
                  && cluster.settings().mentions("SchedulerParameters", "pack_serial_at_end");
          case Blocks _, Rings _, Toruses _, Flat _ ->
              !topology.covered().intersects(offers.usable());
        };
    boolean oneNode =
        job.maxNodes == 1
            && !(topology instanceof Toruses)
            && cluster.release().has(Behaviour.ONE_NODE_JOB_SKIPS_TOPOLOGY);
    return analysis.schedulesBy(topology) && !bypassed && !free && !oneNode;
  }

  private boolean holds(NodeSet region, int maxNodes) {
    return Math.min(region.size(), maxNodes) >= job.minNodes
        && offers.mostCpus(region, maxNodes) >= job.cpus;
  }

  /** Under the lowest switch that has the most of the nodes wanted, and the lightest. */
  private Optional<SortedMap<Integer, Integer>> inTree(Tree tree) {
    NodePicker picker = pickerByUnit();
    return TopologyFit.of(tree)
        .regions(job.minNodes, offers.usable(), job.submission.required())
        .filter(region -> holds(region, job.maxNodes))
        .map(this::choice)
        .sorted(
            Comparator.comparingInt((Choice choice) -> -choice.nodes)
                .thenComparingLong(Choice::weight)
                .thenComparingLong(Choice::lightNodes))
        .flatMap(choice -> picker.pick(choice.region, job.wantedNodes, job.maxNodes).stream())
        .findFirst();
  }

  /**
   * A region, with the heaviest weight that the job needs there and the nodes that are no heavier.
   */
  private record Choice(NodeSet region, int nodes, long weight, long lightNodes) {}

  private Choice choice(NodeSet region) {
    int nodes = Math.min(region.size(), job.wantedNodes);
    if (inventory.weighsAllAlike()) {
      return new Choice(region, nodes, 0, region.size());
    }
    long[] weights = region.stream().mapToLong(inventory::weight).sorted().toArray();
    long heaviest = weights[nodes - 1];
    return new Choice(
        region,
        nodes,
        heaviest,
        Arrays.stream(weights).filter(weight -> weight <= heaviest).count());
  }

  private NodePicker pickerByUnit() {
    int[] unitOf = new int[inventory.size()];
    for (int i = 0; i < topology.units().size(); i++) {
      for (int node : topology.units().get(i).nodes().toArray()) {
        unitOf[node] = i;
      }
    }
    return new NodePicker(job, inventory, offers, unitOf);
  }

  /** Blocks, rings and toruses are chosen by node count, which must therefore be settled first. */
  private Optional<SortedMap<Integer, Integer>> inShapes() {
    int segment = segment();
    int size = job.minNodes;
    if (segment > 0 && segment < size) {
      return size % segment == 0 ? inSegments(segment) : Optional.empty();
    }
    int most = topology instanceof Blocks ? job.maxNodes : size;
    NodePicker picker = pickerByUnit();
    // The size of a block comes from the nodes that the job states, not from those that its tasks
    // need.
    int stated =
        topology instanceof Blocks ? Math.max(job.statedNodes, job.partition.minNodes()) : size;
    return TopologyFit.of(topology)
        .regions(stated, offers.usable(), job.submission.required())
        .filter(region -> holds(region, most))
        .flatMap(region -> picker.pick(region, size, most).stream())
        .findFirst();
  }

  private int segment() {
    return job.submission.request().count(JobOption.SEGMENT);
  }

  /** Why the topology refuses --segment outright, if it does. */
  Optional<String> segmentFault() {
    int segment = followsTopology() && !(topology instanceof Tree) ? segment() : 0;
    Release release = analysis.cluster().release();
    if (topology instanceof Blocks blocks
        && segment > blocks.baseSize()
        && !release.has(Behaviour.SEGMENT_MAY_EXCEED_BLOCK)) {
      return Optional.of(
          "--segment=" + segment + " is more than a block of " + blocks.baseSize() + ".");
    }
    boolean ignored =
        segment == 0
            || (segment > job.minNodes && release.has(Behaviour.OVERSIZED_SEGMENT_IGNORED));
    return ignored || job.minNodes % segment == 0
        ? Optional.empty()
        : Optional.of(
            "--segment=" + segment + " does not divide " + Words.count(job.minNodes, "node") + ".");
  }

  private Optional<SortedMap<Integer, Integer>> inSegments(int segment) {
    NodeSet required = job.submission.required();
    NodeSet pool = required.isEmpty() ? offers.usable() : required.intersect(offers.usable());
    NodeSet free = pool;
    while (pool.size() - free.size() < job.minNodes) {
      NodeSet region =
          TopologyFit.of(topology).regions(segment, free, NodeSet.EMPTY).findFirst().orElse(null);
      if (region == null) {
        return Optional.empty();
      }
      int whole =
          Math.min(region.size() / segment * segment, job.minNodes - (pool.size() - free.size()));
      free = free.minus(NodeSet.of(region.stream().limit(whole).toArray()));
    }
    return pickerByUnit().pick(pool.minus(free), job.minNodes, job.minNodes);
  }
}
