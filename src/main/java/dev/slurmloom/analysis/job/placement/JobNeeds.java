package dev.slurmloom.analysis.job.placement;

import static dev.slurmloom.analysis.job.request.JobOption.CPUS_PER_GPU;
import static dev.slurmloom.analysis.job.request.JobOption.EXCLUSIVE;
import static dev.slurmloom.analysis.job.request.JobOption.GRES_FLAGS;
import static dev.slurmloom.analysis.job.request.JobOption.MEM_PER_GPU;
import static dev.slurmloom.analysis.job.request.JobOption.MINCPUS;
import static dev.slurmloom.analysis.job.request.JobOption.NTASKS_PER_GPU;
import static dev.slurmloom.analysis.job.request.JobOption.TMP;

import dev.slurmloom.analysis.job.request.CpuLayout;
import dev.slurmloom.analysis.job.request.GresRequest;
import dev.slurmloom.analysis.job.request.JobRequest;
import dev.slurmloom.analysis.job.request.JobSize;
import dev.slurmloom.analysis.job.request.SubmittedJob;
import dev.slurmloom.analysis.memory.MemoryAmount;
import dev.slurmloom.analysis.memory.MemorySetting;
import dev.slurmloom.analysis.memory.NodeCapacity;
import dev.slurmloom.analysis.sharing.PartitionSharing;
import dev.slurmloom.analysis.sharing.SelectMode;
import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.cluster.partitions.Partition;
import dev.slurmloom.cluster.topology.Toruses;
import dev.slurmloom.release.Behaviour;
import dev.slurmloom.release.Release;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * What a job needs in one partition, once that partition's defaults and memory limit have shaped
 * it.
 */
final class JobNeeds {
  /**
   * One of the searches that Slurm makes for a job's nodes.
   *
   * @param nodes the one of a choice such as -N 2,4,8 that is tried; 0 for any other job
   * @param relaxed whether it no longer tries to spread a job's tasks evenly over its GPUs
   */
  record Search(int nodes, boolean relaxed) {
    static final Search PLAIN = new Search(0, true);
  }

  final Release release;
  final SubmittedJob submission;
  final JobRequest request;
  final JobSize size;
  final CpuLayout layout;
  final Partition partition;
  final SelectMode select;
  final Search search;
  final boolean wholeNodes;

  /** Whether whole nodes come from the job or the partition, not from select/linear alone. */
  final boolean exclusive;

  /** Whether OverSubscribe=FORCE may put other jobs on its cores. */
  final boolean oversubscribed;

  /** Whether a node with more CPUs than MaxCPUsPerNode is closed to the job. */
  final boolean barredByCpuLimit;

  /** The node count that the partition's limits are held against. */
  final int statedNodes;

  final int minNodes;
  final int maxNodes;

  /** More than the least only for a range such as -N 2-4. */
  final int wantedNodes;

  /** 0 if any number will do, as for the next two. */
  final int tasksPerNode;

  final int tasksPerCore;
  final int tasksPerGpu;
  final List<GresRequest> gres;

  /** --cpus-per-gpu or DefCpuPerGPU; 0 if CPUs are not counted by GPU. */
  final int cpusPerGpu;

  /** --mem-per-gpu or DefMemPerGPU. It limits a node's GPUs even where --mem is given. */
  final long memoryPerGpu;

  /** Whether the job's CPUs must lie on the sockets of its GRES. */
  final boolean bindsGres;

  /** In MiB. */
  final long tmpDisk;

  final List<String> notes = new ArrayList<>();
  int cpusPerTask;
  int cpusPerNode;
  long cpus;
  MemoryAmount memory;

  /** Whether MaxMemPerCPU has raised {@link #cpusPerNode}. */
  boolean raisedForMemory;

  /** How the job breaks MaxMemPerNode; empty if it does not. */
  String memoryBreach = "";

  private final Cluster cluster;
  private final Map<NodeCapacity, NodeSet> types;

  JobNeeds(
      SubmittedJob submission,
      int statedNodes,
      Cluster cluster,
      Partition partition,
      Map<NodeCapacity, NodeSet> types,
      Search search) {
    this.cluster = cluster;
    this.types = types;
    this.search = search;
    this.release = cluster.release();
    this.submission = submission;
    this.request = submission.request();
    this.size = submission.size();
    this.layout = size.layout();
    this.partition = partition;
    this.select = SelectMode.of(cluster, partition);
    PartitionSharing sharing = PartitionSharing.of(cluster, partition);
    this.wholeNodes = request.asksWholeNodes() || sharing.givesWholeNodes(select);
    this.exclusive = request.asksWholeNodes() || sharing.mode() == PartitionSharing.Mode.EXCLUSIVE;
    this.oversubscribed = sharing.forcesStacking();
    this.barredByCpuLimit =
        wholeNodes
            || (request.has(EXCLUSIVE) && release.has(Behaviour.CPU_LIMIT_BARS_ANY_EXCLUSIVE));
    this.gres = size.gres();
    this.tasksPerNode = size.tasksPerNode();
    this.tasksPerCore =
        layout.tasksPerCore() == 0 && select.oneTaskPerCore() && !layout.allThreads()
            ? 1
            : layout.tasksPerCore();
    this.tasksPerGpu = request.count(NTASKS_PER_GPU);
    this.tmpDisk = request.mebibytes(TMP);
    this.bindsGres = bindsGres(request, cluster);

    this.statedNodes = statedNodes;
    NodeRange range = NodeRange.of(this);
    this.minNodes = range.least();
    this.maxNodes = range.most();
    this.wantedNodes = range.wanted();
    this.cpusPerTask = Math.max(1, size.cpusPerTask());
    this.cpusPerNode =
        Math.max(
            request.count(MINCPUS),
            bounded((long) cpusPerTask * (size.tasks() > 1 ? Math.max(1, tasksPerNode) : 1)));
    this.cpus = size.cpus();
    this.memory =
        request
            .memory()
            .or(() -> MemorySetting.defaultOf(cluster, partition).map(MemorySetting::amount))
            .orElse(MemoryAmount.ALL);
    MemorySetting.limitOf(cluster, partition)
        .ifPresent(limit -> new MaxMemLimit(this, limit, release, types).apply());

    boolean byGpu = gpus().findAny().isPresent() && cluster.selectType().equals("cons_tres");
    int defaultCpus = byGpu && size.cpusPerTask() == 0 ? defaultCpusPerGpu() : 0;
    this.cpusPerGpu =
        byGpu && request.has(CPUS_PER_GPU) ? request.count(CPUS_PER_GPU) : defaultCpus;
    long gpusPerTask = gpus().mapToLong(GresRequest::perTask).max().orElse(0);
    this.cpusPerTask = Math.max(cpusPerTask, bounded((long) defaultCpus * bounded(gpusPerTask)));
    this.memoryPerGpu =
        !byGpu
            ? 0
            : request.mebibytes(MEM_PER_GPU) > 0
                ? request.mebibytes(MEM_PER_GPU)
                : MemorySetting.defaultPerGpu(cluster, partition).orElse(0);
  }

  /** The same job for each search that Slurm makes, in their order. */
  Stream<JobNeeds> searches() {
    List<Integer> sizes =
        !size.nodeChoices().isEmpty()
            ? size.nodeChoices().reversed().stream()
                .filter(
                    nodes ->
                        nodes >= minNodes && nodes <= Math.min(maxNodes, partition.nodes().size()))
                .toList()
            : List.of(0);
    List<Boolean> passes = countsGresInAll() ? List.of(false, true) : List.of(true);
    return sizes.stream()
        .flatMap(nodes -> passes.stream().map(relaxed -> new Search(nodes, relaxed)))
        .map(next -> next.equals(search) ? this : in(next));
  }

  /** The same job, held to one of its sizes. */
  JobNeeds onNodes(int nodes) {
    return in(new Search(nodes, true));
  }

  private JobNeeds in(Search other) {
    return new JobNeeds(submission, statedNodes, cluster, partition, types, other);
  }

  static boolean bindsGres(JobRequest request, Cluster cluster) {
    String flags = request.text(GRES_FLAGS);
    return flags.matches("(?i).*enforce.*")
        || (cluster.settings().mentions("SelectTypeParameters", "ENFORCE_BINDING_GRES")
            && !flags.matches("(?i).*disable.*"));
  }

  private int defaultCpusPerGpu() {
    return bounded(
        partition
            .attributes()
            .number("DefCpuPerGPU")
            .orElse(cluster.settings().number("DefCpuPerGPU").orElse(0)));
  }

  Stream<GresRequest> gpus() {
    return gres.stream().filter(GresRequest::isGpu);
  }

  /** Whether it asks for a GRES in all, as --gpus does, so that its nodes must add up to that. */
  boolean countsGresInAll() {
    return gres.stream().anyMatch(each -> each.perJob() > 0);
  }

  /** Whether its node is found by {@link OneNodeSearch}. */
  boolean addsUpGpus() {
    return maxNodes == 1
        && countsGresInAll()
        && release.has(Behaviour.ONE_NODE_JOB_ADDS_UP_GPUS)
        && !select.isLinear()
        && submission.constraint().quotas().isEmpty()
        && !(cluster.topologies().of(partition) instanceof Toruses);
  }

  /** Whether its memory follows its GPUs, and not its CPUs or nodes. */
  boolean holdsMemoryByGpu() {
    return memoryPerGpu > 0 && request.memory().isEmpty();
  }

  /** The CPUs that come with the least GPUs that it takes on a node. */
  int gpuCpusPerNode() {
    long gpus =
        gpus()
            .mapToLong(
                gpu ->
                    gpu.perNode() + gpu.perSocket() == 0 && gpu.perTask() > 0
                        ? gpu.perTask() * tasksPerNode
                        : gpu.leastOnNode(layout.sockets(), tasksPerNode))
            .sum();
    return bounded((long) cpusPerGpu * bounded(gpus));
  }

  /** The CPUs that come with all its GPUs on so many nodes. */
  long gpuCpus(int nodes) {
    return cpusPerGpu * gpus().mapToLong(gpu -> bounded(gpu.total(nodes, layout.sockets()))).sum();
  }

  /** How many threads of each core it uses. */
  int threadsOn(NodeCapacity node) {
    long forTasks = tasksPerCore > 0 ? (long) tasksPerCore * cpusPerTask : Integer.MAX_VALUE;
    boolean unbound = select.oneTaskPerCore() && gpuCpusPerNode() > 0;
    return unbound ? node.cpusPerCore() : (int) Math.min(forTasks, askedThreadsOn(node));
  }

  /** A node's CPUs per core, or --threads-per-core if that is fewer. */
  int askedThreadsOn(NodeCapacity node) {
    return layout.threadsPerCore() > 0
        ? Math.min(layout.threadsPerCore(), node.cpusPerCore())
        : node.cpusPerCore();
  }

  /** The CPUs of the tasks that must share one node. */
  long cpusOfLeastTasks() {
    long tasks =
        tasksPerNode > 0 ? tasksPerNode : size.maxNodes() == 1 ? Math.max(1, size.tasks()) : 1;
    return tasks * cpusPerTask;
  }

  /** Whether Slurm sets aside only the cores of the job's tasks, from the first socket on. */
  boolean packsCores() {
    return tasksPerNode > 0 && (!wholeNodes || oversubscribed) && cpusPerGpu == 0;
  }

  /** The least that a node must give. */
  int leastCpus() {
    return Math.max(cpusPerNode, gpuCpusPerNode());
  }

  /** Keeps sums of CPUs within an int; no node has nearly so many. */
  static int bounded(long cpus) {
    return (int) Math.min(cpus, 1 << 20);
  }
}
