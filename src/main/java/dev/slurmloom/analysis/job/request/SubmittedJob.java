package dev.slurmloom.analysis.job.request;

import static dev.slurmloom.analysis.job.request.JobOption.CONSTRAINT;
import static dev.slurmloom.analysis.job.request.JobOption.CPUS_PER_TASK;
import static dev.slurmloom.analysis.job.request.JobOption.EXCLUDE;
import static dev.slurmloom.analysis.job.request.JobOption.EXCLUSIVE;
import static dev.slurmloom.analysis.job.request.JobOption.MEM;
import static dev.slurmloom.analysis.job.request.JobOption.MEM_PER_CPU;
import static dev.slurmloom.analysis.job.request.JobOption.MEM_PER_GPU;
import static dev.slurmloom.analysis.job.request.JobOption.NODELIST;
import static dev.slurmloom.analysis.job.request.JobOption.NODES;
import static dev.slurmloom.analysis.job.request.JobOption.NTASKS;
import static dev.slurmloom.analysis.job.request.JobOption.NTASKS_PER_NODE;
import static dev.slurmloom.analysis.job.request.JobOption.OVERSUBSCRIBE;
import static dev.slurmloom.analysis.job.request.JobOption.SEGMENT;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.nodes.Gres;
import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.cluster.nodes.NodeTable;
import dev.slurmloom.cluster.partitions.Partition;
import dev.slurmloom.hostlist.Hostlist;
import dev.slurmloom.release.Behaviour;
import dev.slurmloom.release.Release;
import dev.slurmloom.text.Words;
import java.util.List;
import java.util.stream.Stream;

/**
 * A request as it reaches the controller, before any partition has a say.
 *
 * @param minNodes 0 if it leaves that to the partition
 * @param maxNodes 0 for no bound
 * @param tasks 0 if it leaves that to the allocation
 * @param cpus the least number in all
 * @param allowed the nodes that -w and -x leave
 */
public record SubmittedJob(
    JobRequest request,
    int minNodes,
    int maxNodes,
    int tasks,
    long cpus,
    NodeSet required,
    NodeSet allowed,
    FeatureConstraint constraint) {

  /**
   * Throws {@link JobRejected} if the request contradicts itself, or names what the cluster lacks.
   */
  public static SubmittedJob of(JobRequest request, Cluster cluster) {
    refuseContradictions(request, cluster.release());
    refuseUnknownGres(request, cluster);
    NodeTable nodes = cluster.nodes();
    NodeSet listed = named(request, NODELIST, nodes);
    NodeSet excluded = named(request, EXCLUDE, nodes);
    int tasks = request.count(NTASKS);
    int perNode = request.count(NTASKS_PER_NODE);
    boolean pool = cluster.release().has(Behaviour.NODELIST_MAY_EXCEED_JOB);
    int min =
        request.has(NODES) && pool
            ? request.count(NODES)
            : Math.max(request.count(NODES), listed.size());
    int max = request.maxNodes();
    if (max > 0 && min > max) {
      throw new JobRejected(
          "It asks for at least " + Words.count(min, "node") + " and at most " + max + ".");
    }
    if (tasks > 0 && min > 0) {
      max = tasks < min ? tasks : Math.min(max, tasks);
      min = Math.min(min, tasks);
    } else if (tasks > 0 && perNode > 0 && cluster.release().has(Behaviour.NODE_COUNT_FROM_TASKS)) {
      min = Math.ceilDiv(tasks, perNode);
    }
    if (!pool && listed.size() > min) {
      listed = NodeSet.of(listed.stream().limit(min).toArray());
    }
    boolean counted = max == 0 || max == min || !pool;
    long planned =
        tasks > 0
            ? tasks
            : perNode > 0 && counted
                ? (long) Math.max(1, min) * perNode
                : max == 0 || max == min ? Math.max(1, min) : 1;
    long cpus = planned * Math.max(1, request.count(CPUS_PER_TASK));
    if (tasks == 0 && perNode > 0) {
      tasks = (int) Math.min(Integer.MAX_VALUE, (long) Math.max(1, min) * perNode);
    }
    NodeSet required = listed.size() > min ? NodeSet.EMPTY : listed;
    if (required.intersects(excluded)) {
      throw new JobRejected(
          "It both asks for and excludes "
              + Words.brief(nodes.fold(required.intersect(excluded)))
              + ".");
    }
    NodeSet allowed = (listed.size() > min ? listed : nodes.all()).minus(excluded);
    return new SubmittedJob(
        request,
        min,
        max,
        tasks,
        cpus,
        required,
        allowed,
        FeatureConstraint.parse(request.text(CONSTRAINT), nodes));
  }

  /** Slurm raises a job to the least MinNodes of its partitions, if its range reaches that far. */
  public int nodesAmong(List<Partition> partitions) {
    int least = partitions.stream().mapToInt(Partition::minNodes).min().orElse(1);
    return maxNodes == 0 || maxNodes >= least ? Math.max(minNodes, least) : minNodes;
  }

  private static void refuseContradictions(JobRequest request, Release release) {
    for (JobOption option : List.of(NODES, NTASKS, CPUS_PER_TASK, NTASKS_PER_NODE)) {
      if (request.has(option) && request.count(option) == 0) {
        throw new JobRejected("--" + option.longName() + " must be at least 1.");
      }
    }
    if (Stream.of(MEM, MEM_PER_CPU, MEM_PER_GPU).filter(request::has).count() > 1) {
      throw new JobRejected("Only one of --mem, --mem-per-cpu and --mem-per-gpu may be given.");
    }
    if (request.has(EXCLUSIVE)
        && request.has(OVERSUBSCRIBE)
        && release.has(Behaviour.SHARING_OPTIONS_CONFLICT)) {
      throw new JobRejected("--exclusive and --oversubscribe cannot both be given.");
    }
    if (request.namesGpusTwice() && release.has(Behaviour.GPU_OPTIONS_CONFLICT)) {
      throw new JobRejected("--gpus-per-node and --gres=gpu cannot both be given.");
    }
    if (request.has(SEGMENT) && !release.has(Behaviour.SEGMENTS)) {
      throw new JobRejected("--segment needs Slurm " + Behaviour.SEGMENTS.since() + ".");
    }
    int segment = request.count(SEGMENT);
    int size = request.count(NODES);
    if (segment > 0
        && size > segment
        && size % segment != 0
        && release.has(Behaviour.SEGMENT_CHECKED_BY_COMMAND)) {
      throw new JobRejected(
          "--segment=" + segment + " does not divide " + Words.count(size, "node") + ".");
    }
  }

  private static void refuseUnknownGres(JobRequest request, Cluster cluster) {
    List<String> known = List.of(cluster.settings().text("GresTypes").orElse("").split(","));
    for (Gres gres : request.gres()) {
      if (!known.contains(gres.name())) {
        throw new JobRejected("GresTypes does not list " + gres.name() + ".");
      }
    }
    if (request.has(MEM_PER_GPU) && request.gres().stream().noneMatch(Gres::isGpu)) {
      throw new JobRejected("--mem-per-gpu needs a request for GPUs.");
    }
  }

  private static NodeSet named(JobRequest request, JobOption option, NodeTable nodes) {
    List<String> names = request.hosts(option);
    List<String> unknown = names.stream().filter(name -> nodes.indexOf(name) < 0).toList();
    if (!unknown.isEmpty()) {
      throw new JobRejected(
          "--"
              + option.longName()
              + " names "
              + Words.brief(Hostlist.fold(unknown))
              + ", which slurm.conf does not define.");
    }
    return nodes.setOf(names);
  }
}
