package dev.slurmloom.analysis.job.request;

import static dev.slurmloom.analysis.job.request.JobOption.ARRAY;
import static dev.slurmloom.analysis.job.request.JobOption.CONSTRAINT;
import static dev.slurmloom.analysis.job.request.JobOption.CONTIGUOUS;
import static dev.slurmloom.analysis.job.request.JobOption.CPUS_PER_GPU;
import static dev.slurmloom.analysis.job.request.JobOption.EXCLUDE;
import static dev.slurmloom.analysis.job.request.JobOption.MEM_PER_GPU;
import static dev.slurmloom.analysis.job.request.JobOption.NODELIST;
import static dev.slurmloom.analysis.job.request.JobOption.PREFER;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.cluster.nodes.NodeTable;
import dev.slurmloom.cluster.partitions.Partition;
import dev.slurmloom.release.Behaviour;
import dev.slurmloom.text.Words;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * A request that the controller has accepted as valid, before any partition has a say.
 *
 * @param required the nodes that it must have
 * @param allowed the nodes that -w and -x leave
 */
public record SubmittedJob(
    JobRequest request,
    JobSize size,
    NodeSet required,
    NodeSet allowed,
    FeatureConstraint constraint) {
  private static final Pattern INDEXES = Pattern.compile("(?:^|,)(\\d+)(?:-(\\d+))?");
  private static final long DEFAULT_MAX_ARRAY_SIZE = 1001;

  /**
   * Throws {@link JobRejected} if the request contradicts itself, or names what the cluster lacks.
   */
  public static SubmittedJob of(JobRequest request, Cluster cluster) {
    OptionConflicts.check(request, cluster.release());
    NodeTable nodes = cluster.nodes();
    NodeSet listed = named(request, NODELIST, nodes);
    NodeSet excluded = named(request, EXCLUDE, nodes);
    JobSize size = new JobSize(request, listed.size(), cluster.release());
    checkGres(request, size.gres(), cluster);
    checkArray(request, cluster);
    new LicenseRequest(request, cluster).check();
    if (!cluster.settings().mentions("SchedulerParameters", "ignore_prefer_validation")) {
      FeatureConstraint.parse(request.text(PREFER), cluster);
    }
    int min = size.minNodes();
    if (!cluster.release().has(Behaviour.NODELIST_MAY_EXCEED_JOB) && listed.size() > min) {
      listed = NodeSet.of(listed.stream().limit(min).toArray());
    }
    if (request.has(CONTIGUOUS) && !listed.isEmpty()) {
      int last = listed.stream().max().orElseThrow();
      listed = NodeSet.of(IntStream.rangeClosed(listed.first(), last).toArray());
    }
    // A list of more nodes than the job needs is one to choose from.
    NodeSet required = listed.size() > min ? NodeSet.EMPTY : listed;
    if (required.intersects(excluded)) {
      throw new JobRejected(
          "It both asks for and excludes "
              + Words.brief(nodes.fold(required.intersect(excluded)))
              + ".");
    }
    return new SubmittedJob(
        request,
        size,
        required,
        (listed.size() > min ? listed : nodes.all()).minus(excluded),
        FeatureConstraint.parse(request.text(CONSTRAINT), cluster));
  }

  /** Slurm raises a job to the least MinNodes of its partitions, if its range reaches that far. */
  public int nodesAmong(List<Partition> partitions) {
    int least = partitions.stream().mapToInt(Partition::minNodes).min().orElse(1);
    return size.maxNodes() == 0 || size.maxNodes() >= least
        ? Math.max(size.minNodes(), least)
        : size.minNodes();
  }

  private static void checkGres(JobRequest request, List<GresRequest> asked, Cluster cluster) {
    List<String> known = List.of(cluster.settings().text("GresTypes").orElse("").split(","));
    for (GresRequest gres : asked) {
      if (!known.contains(gres.name())) {
        throw new JobRejected("GresTypes does not list " + gres.name() + ".");
      }
      if (!gres.type().isEmpty()
          && asked.stream()
              .anyMatch(other -> other.name().equals(gres.name()) && other.type().isEmpty())) {
        throw new JobRejected("It asks for " + gres.name() + " both with and without a type.");
      }
    }
    List<String> names = asked.stream().map(GresRequest::name).toList();
    if (names.contains("gpu") && (names.contains("shard") || names.contains("mps"))) {
      throw new JobRejected("A job cannot have both whole GPUs and shares of them.");
    }
    boolean countsGpus =
        asked.stream()
            .anyMatch(
                gres -> gres.isGpu() && gres.perJob() + gres.perNode() + gres.perSocket() > 0);
    if (!countsGpus && request.mebibytes(MEM_PER_GPU) > 0) {
      throw new JobRejected("--mem-per-gpu needs a request for GPUs.");
    }
    if (!names.contains("gpu") && request.has(CPUS_PER_GPU)) {
      throw new JobRejected("--cpus-per-gpu needs a request for GPUs.");
    }
    boolean onlyPerNode =
        asked.stream().allMatch(gres -> gres.perJob() + gres.perSocket() + gres.perTask() == 0)
            && !request.has(CPUS_PER_GPU)
            && !request.has(MEM_PER_GPU);
    if (!onlyPerNode && !cluster.selectType().equals("cons_tres")) {
      throw new JobRejected(
          "select/%s counts GRES only for each node; its other GPU options need select/cons_tres."
              .formatted(cluster.selectType()));
    }
  }

  private static void checkArray(JobRequest request, Cluster cluster) {
    long limit = cluster.settings().number("MaxArraySize").orElse(DEFAULT_MAX_ARRAY_SIZE);
    INDEXES
        .matcher(request.text(ARRAY))
        .results()
        .forEach(
            range -> {
              long first = Long.parseLong(range.group(1));
              long last = range.group(2) == null ? first : Long.parseLong(range.group(2));
              if (last < first) {
                throw new JobRejected("A range of --array runs backwards.");
              } else if (last >= limit) {
                throw new JobRejected(
                    "The indexes of --array must be below MaxArraySize=" + limit + ".");
              }
            });
  }

  private static NodeSet named(JobRequest request, JobOption option, NodeTable nodes) {
    List<String> names = request.hosts(option);
    List<String> unknown = names.stream().filter(name -> nodes.indexOf(name) < 0).toList();
    if (!unknown.isEmpty()) {
      throw new JobRejected(
          option.flag() + " names " + Words.hosts(unknown) + ", which slurm.conf does not define.");
    }
    return nodes.setOf(names);
  }
}
