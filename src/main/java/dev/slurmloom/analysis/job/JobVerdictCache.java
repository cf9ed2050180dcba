package dev.slurmloom.analysis.job;

import dev.slurmloom.analysis.Analysis;
import dev.slurmloom.analysis.job.placement.IdleCluster;
import dev.slurmloom.analysis.job.request.JobOption;
import dev.slurmloom.analysis.job.request.JobRequest;
import dev.slurmloom.analysis.memory.MemorySetting;
import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.partitions.Partition;
import dev.slurmloom.release.NumberNotation;
import dev.slurmloom.release.TimeNotation;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/**
 * Says of very many requests whether they run on the idle cluster. Those whose time and --mem lie
 * between the same limits fare alike, so {@link IdleCluster} is asked about one of them.
 */
public final class JobVerdictCache {
  private static final int REMEMBERED = 100_000;

  private final IdleCluster idle;
  private final NavigableSet<Long> timeLimits = new TreeSet<>(Set.of(0L, NumberNotation.UNLIMITED));
  private final NavigableSet<Long> memoryLimits = new TreeSet<>(Set.of(0L));
  private final Set<Long> memoryLimitsPerCpu = new HashSet<>();
  private final Map<String, Long> maxTimes = new HashMap<>();
  private final Map<String, Boolean> answers = new HashMap<>();

  public JobVerdictCache(Analysis analysis) {
    this.idle = new IdleCluster(analysis);
    Cluster cluster = analysis.cluster();
    for (var nodes : cluster.nodes().runs()) {
      memoryLimits.add(nodes.hardware().realMemory());
      memoryLimits.add(nodes.hardware().usableMemory());
    }
    for (Partition partition : cluster.partitions()) {
      long maxTime = partition.maxMinutes();
      timeLimits.add(maxTime);
      // An Alternate may take the job, under a limit of its own.
      maxTimes.merge(
          partition.name(),
          partition.attributes().text("Alternate").isEmpty() ? maxTime : 0,
          Math::min);
      MemorySetting.limitOf(cluster, partition)
          .map(MemorySetting::amount)
          .filter(limit -> limit.mebibytes() > 0)
          .ifPresent(
              limit -> (limit.perCpu() ? memoryLimitsPerCpu : memoryLimits).add(limit.mebibytes()));
    }
  }

  /** Each MaxTime in minutes, with 0 and no limit. */
  public Set<Long> timeLimits() {
    return Set.copyOf(timeLimits);
  }

  public boolean runs(JobRequest request) {
    Map<JobOption, String> alike = new TreeMap<>(request.options());
    alike.computeIfPresent(
        JobOption.TIME, (_, time) -> isWithinLimits(time, request) ? null : roundedTime(time));
    alike.computeIfPresent(
        JobOption.MEM, (_, _) -> roundedMemory(request.mebibytes(JobOption.MEM)) + "M");
    if (answers.size() > REMEMBERED) {
      answers.clear();
    }
    return answers.computeIfAbsent(
        alike.toString(), _ -> idle.submit(new JobRequest(alike)).runs());
  }

  /** Why a request does not run, or where it does. */
  public String reason(JobRequest request) {
    return idle.submit(request).reason();
  }

  /** Such a time is as good as none. A time of 0 asks for no limit. */
  private boolean isWithinLimits(String time, JobRequest request) {
    long minutes = TimeNotation.minutes(time).orElse(0);
    List<String> partitions = request.partitions();
    return minutes > 0
        && !partitions.isEmpty()
        && partitions.stream().allMatch(name -> minutes <= maxTimes.getOrDefault(name, 0L));
  }

  private String roundedTime(String time) {
    Long limit = timeLimits.ceiling(TimeNotation.minutes(time).orElse(0));
    return limit == null || limit == NumberNotation.UNLIMITED ? "UNLIMITED" : limit.toString();
  }

  private long roundedMemory(long mebibytes) {
    Long limit = memoryLimits.ceiling(mebibytes);
    if (limit == null) {
      return memoryLimits.last() + 1;
    }
    long rounded = limit;
    for (long perCpu : memoryLimitsPerCpu) {
      rounded = Math.min(rounded, Math.ceilDiv(mebibytes, perCpu) * perCpu);
    }
    return rounded;
  }
}
