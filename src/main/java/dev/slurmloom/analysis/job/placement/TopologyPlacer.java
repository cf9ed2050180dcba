package dev.slurmloom.analysis.job.placement;

import dev.slurmloom.analysis.Analysis;
import dev.slurmloom.analysis.fit.TopologyFit;
import dev.slurmloom.analysis.job.request.FeatureConstraint;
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
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** Finds nodes for a job where its partition's topology allows it to lie. */
final class TopologyPlacer {
  private final JobNeeds job;
  private final Analysis analysis;
  private final NodeCapacities capacities;
  private final UsableNodes usable;
  private final Topology topology;

  TopologyPlacer(JobNeeds job, Analysis analysis, NodeCapacities capacities, UsableNodes usable) {
    this.job = job;
    this.analysis = analysis;
    this.capacities = capacities;
    this.usable = usable;
    this.topology = analysis.cluster().topologies().of(job.partition);
  }

  /** What is set aside on each node. */
  Optional<SortedMap<Integer, NodeShare>> place() {
    if (!followsTopology()) {
      return placeAnywhere();
    }
    return topology instanceof Tree tree ? inTree(tree) : inShapes();
  }

  Optional<SortedMap<Integer, NodeShare>> placeAnywhere() {
    if (job.addsUpGpus()) {
      return new OneNodeSearch(job, capacities, usable).pick();
    }
    NodePicker picker = new NodePicker(job, capacities, usable, null);
    return (job.request.has(JobOption.CONTIGUOUS) ? consecutiveRuns() : List.of(usable.nodes()))
        .stream()
            .filter(region -> holds(region, job.maxNodes))
            .flatMap(region -> picker.pick(region, job.wantedNodes, job.maxNodes).stream())
            .findFirst();
  }

  private List<NodeSet> consecutiveRuns() {
    BitSet nodes = new BitSet();
    usable.nodes().stream().forEach(nodes::set);
    List<NodeSet> runs = new ArrayList<>();
    for (int first = nodes.nextSetBit(0); first >= 0; ) {
      int end = nodes.nextClearBit(first);
      runs.add(NodeSet.of(IntStream.range(first, end).toArray()));
      first = nodes.nextSetBit(end);
    }
    return runs;
  }

  private boolean followsTopology() {
    Cluster cluster = analysis.cluster();
    boolean asksForSwitches = job.request.count(JobOption.SWITCHES) > 0;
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
              job.request.has(JobOption.CONTIGUOUS)
                  || (job.cpus == 1
                      && job.wantedNodes == 1
                      && cluster.settings().mentions("SchedulerParameters", "pack_serial_at_end"));
          case Blocks _, Rings _, Toruses _, Flat _ ->
              !topology.covered().intersects(usable.nodes());
        };
    boolean oneNode =
        job.maxNodes == 1
            && !(topology instanceof Toruses)
            && cluster.release().has(Behaviour.ONE_NODE_JOB_SKIPS_TOPOLOGY);
    return analysis.schedulesBy(topology) && !bypassed && !free && !oneNode;
  }

  private boolean holds(NodeSet region, int maxNodes) {
    return Math.min(region.size(), maxNodes) >= job.minNodes
        && usable.mostCpus(region, maxNodes) >= job.cpus
        && hasGres(region, maxNodes);
  }

  private boolean hasGres(NodeSet region, int maxNodes) {
    return IntStream.range(0, job.gres.size())
        .allMatch(i -> usable.mostGres(i, region, maxNodes) >= job.gres.get(i).perJob());
  }

  /** Under the lowest switch that has the most of the nodes wanted, and the lightest. */
  private Optional<SortedMap<Integer, NodeShare>> inTree(Tree tree) {
    List<NodeSet> regions =
        TopologyFit.of(tree)
            .regions(job.minNodes, usable.nodes(), job.submission.required())
            .filter(region -> holds(region, job.maxNodes))
            .toList();
    return inBestOf(regions).filter(_ -> job.gres.isEmpty() || isFoundFromTheTop(regions));
  }

  /** Slurm itself starts from the top switch, where small light nodes can hide the right ones. */
  private boolean isFoundFromTheTop(List<NodeSet> regions) {
    NodeSet top = Collections.max(regions, Comparator.comparingInt(NodeSet::size));
    return pickerByUnit().pick(top, job.wantedNodes, job.maxNodes).isPresent()
        || regions.stream().anyMatch(region -> !top.containsAll(region));
  }

  private Optional<SortedMap<Integer, NodeShare>> inBestOf(List<NodeSet> regions) {
    NodePicker picker = pickerByUnit();
    return regions.stream()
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
    if (capacities.weighsAllAlike()) {
      return new Choice(region, nodes, 0, region.size());
    }
    long[] weights = region.stream().mapToLong(capacities::weight).sorted().toArray();
    long heaviest = weights[nodes - 1];
    return new Choice(
        region,
        nodes,
        heaviest,
        Arrays.stream(weights).filter(weight -> weight <= heaviest).count());
  }

  private NodePicker pickerByUnit() {
    return new NodePicker(job, capacities, usable, capacities.unitsIn(topology));
  }

  /** Blocks, rings and toruses are chosen by node count, which must therefore be settled first. */
  private Optional<SortedMap<Integer, NodeShare>> inShapes() {
    int segment = segment();
    int size = job.minNodes;
    if (segment > 0 && segment < size) {
      boolean hasGpus =
          !job.release.has(Behaviour.FIRST_SEGMENT_NEEDS_ALL_GPUS)
              || hasGres(usable.nodes(), segment);
      return size % segment == 0 && hasGpus ? inSegments(segment) : Optional.empty();
    }
    int most = topology instanceof Blocks ? job.maxNodes : size;
    NodePicker picker = pickerByUnit();
    // The size of a block comes from the nodes that the job states, not from those that its tasks
    // need.
    int stated =
        topology instanceof Blocks ? Math.max(job.statedNodes, job.partition.minNodes()) : size;
    NodeSet fixed = fixedNodes();
    if (topology instanceof Blocks && (!job.gres.isEmpty() || job.wantedNodes > size)) {
      UnaryOperator<NodeSet> block = left -> lightestBlock(stated, left, fixed, picker);
      boolean counts = !job.submission.constraint().quotas().isEmpty();
      boolean spread = job.request.has(JobOption.SPREAD_SEGMENTS) && segment > size;
      NodeSet nodes = counts ? block.apply(usable.nodes()) : usable.nodes();
      return holds(nodes, most)
          ? picker.pick(nodes, size, spread && job.countsGresInAll() ? size : most, block)
          : Optional.empty();
    }
    return TopologyFit.of(topology)
        .regions(stated, usable.nodes(), fixed)
        .filter(region -> holds(region, most))
        .flatMap(region -> picker.pick(region, size, most).stream())
        .findFirst();
  }

  /**
   * Slurm chooses a block without counting its GPUs. For a range such as -N 4-6, it takes one to be
   * enough that is short by the width of the range.
   */
  private NodeSet lightestBlock(int stated, NodeSet left, NodeSet fixed, NodePicker picker) {
    long cpus =
        job.size.statesTasks() ? job.cpus : Math.max(job.cpus, (long) job.tasksPerNode * stated);
    long seemsEnough = Math.max(1, 2L * job.minNodes - job.wantedNodes);
    return TopologyFit.of(topology)
        .candidateRegions(stated, left, fixed)
        .map(left::intersect)
        .filter(block -> block.size() >= seemsEnough && block.containsAll(fixed))
        .filter(block -> picker.cpusOnOffer(block) >= cpus)
        .min(lightestSmallestLast())
        .orElse(NodeSet.EMPTY);
  }

  private Comparator<NodeSet> lightestSmallestLast() {
    return Comparator.comparingLong(this::lightest)
        .thenComparingInt(NodeSet::size)
        .thenComparingInt(nodes -> -nodes.first());
  }

  /**
   * The nodes that the job's block must hold. Slurm finds each feature count a block of its own,
   * the last of the lightest and smallest, without a thought for the other counts.
   */
  private NodeSet fixedNodes() {
    NodeSet fixed = job.submission.required();
    if (!(topology instanceof Blocks)) {
      return fixed;
    }
    for (FeatureConstraint.Quota quota : job.submission.constraint().quotas()) {
      NodeSet block =
          TopologyFit.of(topology)
              .regions(
                  quota.count(),
                  usable.nodes().intersect(quota.nodes()).minus(fixed),
                  NodeSet.EMPTY)
              .min(lightestSmallestLast())
              .orElse(NodeSet.EMPTY);
      fixed = fixed.union(NodeSet.of(block.stream().limit(quota.count()).toArray()));
    }
    return fixed;
  }

  private long lightest(NodeSet nodes) {
    return nodes.stream().mapToLong(usable::weight).min().orElse(0);
  }

  private int segment() {
    return job.request.count(JobOption.SEGMENT);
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
    if (segment > 0
        && segment < job.minNodes
        && !job.submission.required().isEmpty()
        && release.has(Behaviour.SEGMENTS_RULE_OUT_NODELIST)) {
      return Optional.of(
          "A job of several segments cannot name its nodes with -w on Slurm " + release + ".");
    }
    boolean ignored =
        segment == 0
            || (segment > job.minNodes && release.has(Behaviour.OVERSIZED_SEGMENT_IGNORED));
    return ignored || job.minNodes % segment == 0
        ? Optional.empty()
        : Optional.of(
            "--segment=" + segment + " does not divide " + Words.count(job.minNodes, "node") + ".");
  }

  private Optional<SortedMap<Integer, NodeShare>> inSegments(int segment) {
    NodeSet required = job.submission.required();
    NodeSet pool = required.isEmpty() ? usable.nodes() : required.intersect(usable.nodes());
    boolean spread = job.request.has(JobOption.SPREAD_SEGMENTS);
    NodeSet free = pool;
    NodeSet taken = NodeSet.EMPTY;
    while (taken.size() < job.minNodes) {
      NodeSet region =
          TopologyFit.of(topology)
              .regions(segment, free, NodeSet.EMPTY)
              .min(Comparator.comparingLong(this::lightest))
              .orElse(null);
      if (region == null) {
        return Optional.empty();
      }
      int whole = Math.min(region.size() / segment * segment, job.minNodes - taken.size());
      NodeSet segments = NodeSet.of(region.stream().limit(spread ? segment : whole).toArray());
      taken = taken.union(segments);
      free = free.minus(spread ? unitsOf(segments) : segments);
    }
    return pickerByUnit().pick(taken, job.minNodes, job.minNodes);
  }

  /** All nodes of the blocks or rings that some nodes lie in. */
  private NodeSet unitsOf(NodeSet nodes) {
    return NodeSet.unionOf(
            topology.units().stream().map(unit -> unit.nodes()).filter(nodes::intersects).toList())
        .union(nodes);
  }
}
