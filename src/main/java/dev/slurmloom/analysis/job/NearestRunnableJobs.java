package dev.slurmloom.analysis.job;

import static dev.slurmloom.analysis.job.request.JobOption.CONSTRAINT;
import static dev.slurmloom.analysis.job.request.JobOption.CPUS_PER_TASK;
import static dev.slurmloom.analysis.job.request.JobOption.EXCLUDE;
import static dev.slurmloom.analysis.job.request.JobOption.EXCLUSIVE;
import static dev.slurmloom.analysis.job.request.JobOption.GPUS;
import static dev.slurmloom.analysis.job.request.JobOption.GPUS_PER_NODE;
import static dev.slurmloom.analysis.job.request.JobOption.GPUS_PER_TASK;
import static dev.slurmloom.analysis.job.request.JobOption.GRES;
import static dev.slurmloom.analysis.job.request.JobOption.MEM;
import static dev.slurmloom.analysis.job.request.JobOption.MEM_PER_CPU;
import static dev.slurmloom.analysis.job.request.JobOption.MEM_PER_GPU;
import static dev.slurmloom.analysis.job.request.JobOption.NODELIST;
import static dev.slurmloom.analysis.job.request.JobOption.NODES;
import static dev.slurmloom.analysis.job.request.JobOption.NTASKS;
import static dev.slurmloom.analysis.job.request.JobOption.NTASKS_PER_NODE;
import static dev.slurmloom.analysis.job.request.JobOption.OVERSUBSCRIBE;
import static dev.slurmloom.analysis.job.request.JobOption.PARTITION;
import static dev.slurmloom.analysis.job.request.JobOption.TIME;

import dev.slurmloom.analysis.Analysis;
import dev.slurmloom.analysis.job.request.JobOption;
import dev.slurmloom.analysis.job.request.JobRequest;
import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.nodes.Gres;
import dev.slurmloom.cluster.partitions.Partition;
import dev.slurmloom.hostlist.Hostlist;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.LongFunction;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Finds a request that runs and is as like the given one as can be. It starts from the smallest job
 * of a partition, and gives back one option at a time, each at the largest value that still runs.
 */
public record NearestRunnableJobs(Analysis analysis, Predicate<JobRequest> runs, JobRequest asked) {
  /** What a job needs of a node comes before how many it would like. */
  private static final List<JobOption> FIRST =
      List.of(
          CONSTRAINT,
          GRES,
          GPUS_PER_NODE,
          EXCLUDE,
          NODELIST,
          MEM,
          MEM_PER_CPU,
          CPUS_PER_TASK,
          NTASKS_PER_NODE,
          EXCLUSIVE,
          OVERSUBSCRIBE,
          GPUS,
          NODES,
          NTASKS,
          GPUS_PER_TASK,
          MEM_PER_GPU);

  private static final List<JobOption> ORDER =
      Stream.concat(FIRST.stream(), Arrays.stream(JobOption.values()))
          .filter(option -> option != PARTITION)
          .distinct()
          .toList();

  private static final int MOST_OTHER_PARTITIONS = 3;

  public List<JobRequest> find() {
    Cluster cluster = analysis.cluster();
    Optional<Partition> own =
        asked.has(PARTITION)
            ? asked.partitions().stream()
                .flatMap(name -> cluster.partition(name).stream())
                .findFirst()
            : cluster.defaultPartition();
    Stream<JobRequest> elsewhere =
        cluster.partitions().stream()
            .filter(partition -> !partition.name().isEmpty())
            .map(partition -> asked.with(PARTITION, partition.name()))
            .filter(runs)
            .limit(MOST_OTHER_PARTITIONS);
    return Stream.concat(own.flatMap(this::within).stream(), elsewhere).distinct().toList();
  }

  private Optional<JobRequest> within(Partition partition) {
    int[] sizes = analysis.jobSizes(partition).stream().toArray();
    JobRequest bare =
        asked.has(PARTITION)
            ? JobRequest.EMPTY.with(PARTITION, partition.name())
            : JobRequest.EMPTY;
    JobRequest smallest = bare.with(NODES, Integer.toString(sizes.length > 0 ? sizes[0] : 1));
    Optional<JobRequest> start =
        first(bare, smallest, bare.with(MEM, "1"), smallest.with(MEM, "1"));
    return start.map(
        request -> {
          JobRequest best = request;
          for (JobOption option : ORDER) {
            best = asked.has(option) ? restore(best, option, partition, sizes).orElse(best) : best;
          }
          return best;
        });
  }

  private Optional<JobRequest> restore(
      JobRequest sofar, JobOption option, Partition partition, int[] sizes) {
    JobRequest base =
        (option == MEM_PER_CPU || option == MEM_PER_GPU) && !asked.has(MEM)
            ? sofar.without(MEM)
            : sofar;
    return first(base.with(option, asked.text(option)))
        .or(() -> reduced(base, option, partition, sizes));
  }

  /** With less of the option than was asked for. */
  private Optional<JobRequest> reduced(
      JobRequest base, JobOption option, Partition partition, int[] sizes) {
    return switch (option) {
      case NODES -> {
        int[] smaller =
            Arrays.stream(sizes)
                .filter(size -> size <= Math.max(asked.maxNodes(), sizes[0]))
                .toArray();
        yield largest(
            smaller.length, index -> base.with(NODES, Integer.toString(smaller[(int) index - 1])));
      }
      case NTASKS,
          NTASKS_PER_NODE,
          NTASKS_PER_GPU,
          CPUS_PER_TASK,
          CPUS_PER_GPU,
          MINCPUS,
          SOCKETS_PER_NODE,
          CORES_PER_SOCKET,
          THREADS_PER_CORE ->
          largest(
              Math.min(asked.count(option), 999_999),
              count -> base.with(option, Long.toString(count)));
      case MEM, MEM_PER_CPU, MEM_PER_GPU, TMP ->
          largest(
              Math.min(asked.mebibytes(option), 999_999_999),
              size -> base.with(option, size + "M"));
      case GRES, GPUS, GPUS_PER_NODE, GPUS_PER_TASK, LICENSES -> fewer(base, option);
      case TIME ->
          partition
              .attributes()
              .text("MaxTime")
              .filter(time -> time.matches("(\\d{1,4}-)?\\d{1,6}(:\\d\\d?){0,2}"))
              .flatMap(time -> first(base.with(TIME, time)));
      case EXCLUSIVE ->
          first(base.without(MEM_PER_CPU).with(EXCLUSIVE, asked.text(option)).with(MEM, "0"));
      case NODELIST -> {
        List<String> hosts = asked.hosts(NODELIST);
        yield largest(
            hosts.size(),
            count -> base.with(NODELIST, Hostlist.fold(hosts.subList(0, (int) count))));
      }
      default -> Optional.empty();
    };
  }

  private Optional<JobRequest> fewer(JobRequest base, JobOption option) {
    String value = asked.text(option);
    int start = Math.max(value.lastIndexOf(':'), value.lastIndexOf(',')) + 1;
    return largest(
        Math.min(Gres.count(value.substring(start)).orElse(0), 999_999_999),
        count -> base.with(option, value.substring(0, start) + count));
  }

  /** The request for the largest value from 1 up that runs, taking it that smaller ones do too. */
  private Optional<JobRequest> largest(long most, LongFunction<JobRequest> request) {
    long works = 0;
    long fails = most + 1;
    while (fails - works > 1) {
      long middle = (works + fails) / 2;
      if (runs.test(request.apply(middle))) {
        works = middle;
      } else {
        fails = middle;
      }
    }
    return works == 0 ? Optional.empty() : Optional.of(request.apply(works));
  }

  private Optional<JobRequest> first(JobRequest... requests) {
    return Arrays.stream(requests).filter(runs).findFirst();
  }
}
