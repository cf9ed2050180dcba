package dev.slurmloom.analysis;

import dev.slurmloom.analysis.fit.JobSizes;
import dev.slurmloom.analysis.fit.TopologyFit;
import dev.slurmloom.analysis.fit.TreeBypass;
import dev.slurmloom.analysis.following.Following;
import dev.slurmloom.analysis.islands.Fabric;
import dev.slurmloom.analysis.islands.Island;
import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.hosts.DaemonVersions;
import dev.slurmloom.cluster.nodes.NodeGroup;
import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.cluster.nodes.NodeTable;
import dev.slurmloom.cluster.partitions.Partition;
import dev.slurmloom.cluster.state.StateListing;
import dev.slurmloom.cluster.topology.Topology;
import dev.slurmloom.cluster.topology.Tree;
import dev.slurmloom.design.notes.Notes;
import dev.slurmloom.syntax.Pair;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The figures of a cluster: its fabrics, and the jobs that Slurm would run on it when idle. */
public final class Analysis {
  private final Cluster cluster;
  private final Map<Topology, Fabric> fabrics;
  private final IdentityHashMap<Partition, JobSizes> partitionSizes;
  private final JobSizes clusterSizes;
  private final DaemonVersions versions;
  private final NodeSet working;
  private final Notes notes;
  private final Map<String, Map<String, List<String>>> realSwitches = new ConcurrentHashMap<>();
  private @Nullable ClusterNow now;

  public Analysis(Cluster cluster, Notes notes) {
    this.notes = notes;
    this.cluster = cluster;
    this.fabrics = new LinkedHashMap<>();
    this.partitionSizes = new IdentityHashMap<>();
    this.versions = new DaemonVersions(cluster, notes);
    this.working = working(cluster.nodes());
    for (Topology topology : cluster.topologies().all()) {
      fabrics.put(topology, new Fabric(topology, cluster.nodes(), notes.topology(topology.name())));
    }
    for (Partition partition : cluster.partitions()) {
      partitionSizes.put(partition, jobSizes(partition, partition.nodes()));
    }
    this.clusterSizes = jobSizes(cluster.nodes().present());
  }

  private Analysis(Analysis same) {
    this.notes = same.notes;
    this.cluster = same.cluster;
    this.fabrics = same.fabrics;
    this.partitionSizes = same.partitionSizes;
    this.versions = same.versions;
    this.working = same.working;
    this.clusterSizes = same.clusterSizes;
  }

  /** The same figures, beside those for a state of the running cluster, or for none. */
  public Analysis withState(@Nullable StateListing listing) {
    if (listing == null && now == null) {
      return this;
    }
    Analysis copy = new Analysis(this);
    copy.now = listing == null ? null : new ClusterNow(copy, listing);
    return copy;
  }

  /** Empty unless a listing was given. No other figure, and no finding, depends on it. */
  public Optional<ClusterNow> now() {
    return Optional.ofNullable(now);
  }

  /** For each unit that stands for several real switches of the networks that it follows, those. */
  public Map<String, List<String>> realSwitches(Topology topology) {
    return realSwitches.computeIfAbsent(
        topology.name(), _ -> Following.of(cluster, notes, topology).mergedSwitches());
  }

  public Cluster cluster() {
    return cluster;
  }

  public DaemonVersions versions() {
    return versions;
  }

  /** One for each topology, in file order. */
  public List<Fabric> fabrics() {
    return List.copyOf(fabrics.values());
  }

  public Fabric fabric(Topology topology) {
    return Objects.requireNonNull(fabrics.get(topology), "a topology of another cluster");
  }

  /** The fabric of the cluster's default topology. */
  public Fabric standardFabric() {
    return fabric(cluster.topologies().standard());
  }

  /** The named topology's fabric, else the default one's. */
  public Fabric fabric(String topologyName) {
    return cluster
        .topologies()
        .named(topologyName)
        .map(this::fabric)
        .orElseGet(this::standardFabric);
  }

  /** FUTURE nodes left out. */
  public int nodeCount() {
    return cluster.nodes().present().size();
  }

  /** The nodes that can take the smallest job. */
  public NodeSet workingNodes() {
    return working;
  }

  /** FUTURE nodes left out. */
  public int nodeCount(Partition partition) {
    return partition.nodes().countShared(cluster.nodes().present());
  }

  /** The islands of its topology that hold some of its nodes, the fullest first. */
  public List<Island> islands(Partition partition) {
    return fabric(cluster.topologies().of(partition)).islandsOf(partition.nodes());
  }

  /** What a partition of all nodes, with no limits, would get. */
  public JobSizes jobSizes() {
    return clusterSizes;
  }

  /** What a partition of all nodes would get when only some of them can be used. */
  public JobSizes jobSizes(NodeSet usable) {
    return jobSizes(usable, false);
  }

  /**
   * {@code exclusive} is for jobs that take whole nodes, for which Slurm's search of blocks
   * differs.
   */
  JobSizes jobSizes(NodeSet usable, boolean exclusive) {
    return sizes(
        cluster.topologies().standard(),
        usable.intersect(working),
        bypass().isPresent(),
        exclusive);
  }

  public int largestJob() {
    return clusterSizes.largest();
  }

  /** The sizes that run in a partition, within its MinNodes and MaxNodes. */
  public JobSizes jobSizes(Partition partition) {
    return Objects.requireNonNull(partitionSizes.get(partition), "a partition of another cluster");
  }

  public int largestJob(Partition partition) {
    return jobSizes(partition).largest();
  }

  /** The sizes that run in a partition when only some of its nodes can be used. */
  public JobSizes jobSizes(Partition partition, NodeSet candidates) {
    return jobSizes(partition, candidates, false);
  }

  JobSizes jobSizes(Partition partition, NodeSet candidates, boolean exclusive) {
    if (cpuLimitOfNothing(partition).isPresent()) {
      return JobSizes.NONE;
    }
    NodeSet usable = partition.nodes().intersect(candidates).intersect(working);
    return sizes(
            cluster.topologies().of(partition), usable, bypass(partition).isPresent(), exclusive)
        .within(partition.minNodes(), partition.maxNodes());
  }

  /** The CPU limit of 0 that keeps every job out of a partition; 0 does not mean unlimited. */
  public Optional<Pair> cpuLimitOfNothing(Partition partition) {
    return Stream.of("MaxCPUsPerNode", "MaxCPUsPerSocket")
        .filter(key -> key.endsWith("Node") || !cluster.selectType().equals("linear"))
        .filter(key -> partition.attributes().number(key).orElse(1) == 0)
        .flatMap(key -> partition.attributes().pair(key).stream())
        .findFirst();
  }

  /** The setting that lets every job ignore the default tree, if there is one. */
  public Optional<TreeBypass> bypass() {
    return TreeBypass.of(cluster).filter(_ -> isTreeInForce(cluster.topologies().standard()));
  }

  /** The setting that lets a partition's jobs ignore its tree, if there is one. */
  public Optional<TreeBypass> bypass(Partition partition) {
    return TreeBypass.of(cluster, partition)
        .filter(_ -> isTreeInForce(cluster.topologies().of(partition)));
  }

  /** Whether Slurm consults a topology at all, bypasses aside. */
  public boolean schedulesBy(Topology topology) {
    return cluster.topologies().inForce() && TopologyFit.of(topology).isConsulted(cluster);
  }

  /** The sizes that a topology allows on some nodes when nothing bypasses it. */
  public JobSizes allowedBy(Topology topology, NodeSet usable) {
    return TopologyFit.of(topology).sizesFound(cluster, usable, false);
  }

  private static NodeSet working(NodeTable nodes) {
    return nodes
        .present()
        .minus(
            NodeSet.unionOf(
                nodes.runs().stream()
                    .filter(group -> group.hardware().realMemory() == 0)
                    .map(NodeGroup::nodes)
                    .toList()));
  }

  private boolean isTreeInForce(Topology topology) {
    return topology instanceof Tree && schedulesBy(topology);
  }

  private JobSizes sizes(Topology topology, NodeSet usable, boolean bypassed, boolean exclusive) {
    // Unlike a tree, the others step aside for a job that could use none of their nodes.
    boolean outside = !(topology instanceof Tree) && !topology.scheduledNodes().intersects(usable);
    if (bypassed || outside || usable.isEmpty() || !schedulesBy(topology)) {
      return JobSizes.upTo(usable.size());
    }
    JobSizes sizes = TopologyFit.of(topology).sizesFound(cluster, usable, exclusive);
    return TopologyFit.of(topology).skipsOneNodeJobs(cluster) ? sizes.withOneNode() : sizes;
  }
}
