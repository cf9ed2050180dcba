package dev.slurmloom.change.jobs;

import dev.slurmloom.analysis.job.request.JobOption;
import dev.slurmloom.analysis.job.request.JobRequest;
import dev.slurmloom.cluster.nodes.Gres;
import dev.slurmloom.release.NumberNotation;
import dev.slurmloom.release.TimeNotation;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * What a row says that its job asked for.
 *
 * @param spread whether it was given more nodes than it asked for, so that it named no exact count
 * @param cpusAreGiven whether the CPUs are those that it got, which may be more than it needs
 * @param memory null if it is not listed, as for the time and the constraint
 * @param minutes 0 if it left that to the partition
 * @param gres on each node, but for GPUs
 */
record ListedRequest(
    String partitions,
    long nodes,
    boolean spread,
    long cpus,
    boolean cpusAreGiven,
    long cpusPerTask,
    @Nullable Size memory,
    @Nullable Long minutes,
    @Nullable String constraint,
    String required,
    String excluded,
    String gres,
    ListedGpus gpus) {

  /** Those that {@link #of} reads, but for the time limit. */
  static final List<JobField> FIELDS =
      List.of(
          JobField.PARTITION,
          JobField.ASKED_TRES,
          JobField.GIVEN_TRES,
          JobField.NODES,
          JobField.ASKED_NODES,
          JobField.CPUS,
          JobField.ASKED_CPUS,
          JobField.CPUS_PER_TASK,
          JobField.MEMORY,
          JobField.LEAST_MEMORY,
          JobField.CONSTRAINT,
          JobField.REQUIRED,
          JobField.EXCLUDED,
          JobField.GRES);

  enum Per {
    JOB,
    NODE,
    CPU,
    NODE_OR_CPU
  }

  record Size(long mebibytes, Per per) {}

  /** Empty if the row lacks the job's partitions, nodes or CPUs. */
  static Optional<ListedRequest> of(JobRow row, JobState state, ListedPartitions partitions) {
    boolean waiting = state == JobState.PENDING;
    String asked = whole(row, JobField.ASKED_TRES);
    String given = whole(row, JobField.GIVEN_TRES);
    // Until a job starts, squeue prints its request in place of what it was given.
    String tres = asked.isEmpty() && waiting ? given : asked;
    long givenNodes = either(count(whole(row, JobField.NODES)), count(item(given, "node")));
    long nodes =
        either(
            either(count(item(tres, "node")), count(whole(row, JobField.ASKED_NODES))), givenNodes);
    long askedCpus = either(count(item(tres, "cpu")), count(whole(row, JobField.ASKED_CPUS)));
    long cpus =
        either(either(askedCpus, count(whole(row, JobField.CPUS))), count(item(given, "cpu")));
    if (!partitions.isExact() || nodes <= 0 || cpus <= 0) {
      return Optional.empty();
    }
    return Optional.of(
        new ListedRequest(
            String.join(",", partitions.certain()),
            nodes,
            givenNodes > nodes,
            cpus,
            askedCpus <= 0 && !waiting,
            count(whole(row, JobField.CPUS_PER_TASK)),
            memory(row, tres),
            minutes(row.whole(JobField.TIME_LIMIT)),
            row.whole(JobField.CONSTRAINT),
            whole(row, JobField.REQUIRED),
            whole(row, JobField.EXCLUDED),
            gres(tres, nodes),
            ListedGpus.of(whole(row, JobField.GRES), tres, given)));
  }

  /**
   * What the user may have typed, likeliest first: a listing keeps totals, not options. Within one
   * of the lists nothing tells the requests apart.
   */
  List<List<JobRequest>> readings() {
    JobRequest base = JobRequest.EMPTY.with(JobOption.PARTITION, partitions);
    base = with(base, JobOption.CONSTRAINT, constraint == null ? "" : constraint);
    base = with(base, JobOption.NODELIST, required);
    base = with(base, JobOption.EXCLUDE, excluded);
    base = with(base, JobOption.GRES, gres);
    if (minutes != null && minutes > 0) {
      base =
          base.with(
              JobOption.TIME, minutes == NumberNotation.UNLIMITED ? "UNLIMITED" : clock(minutes));
    }
    List<JobRequest> shapes = new ArrayList<>();
    if (!spread) {
      shapes.add(base.with(JobOption.NODES, "" + nodes));
    }
    if (spread || nodes == 1) {
      shapes.add(base);
    }
    List<List<JobRequest>> readings = new ArrayList<>();
    for (JobRequest shape : shapes) {
      List<JobRequest> sized =
          cpusAreGiven
              ? List.of(tasks(shape), shape.with(JobOption.NTASKS, "" + nodes))
              : List.of(tasks(shape));

      // One CPU is what Slurm records of a job that names only its GPUs.
      List<JobRequest> likeliest = cpus == 1 && !gpus.counts().isEmpty() ? List.of(shape) : sized;
      readings.addAll(withMemory(withGpus(likeliest)));
      if (!gpus.counts().isEmpty() && cpusPerTask <= 1) {
        // -c turns DefCpuPerGPU off.
        readings.addAll(
            withMemory(
                withGpus(
                    sized.stream().map(one -> one.with(JobOption.CPUS_PER_TASK, "1")).toList())));
      }
    }
    return readings;
  }

  private List<JobRequest> withGpus(List<JobRequest> requests) {
    return requests.stream().flatMap(request -> gpus.readings(request, nodes).stream()).toList();
  }

  private static String clock(long minutes) {
    String time = minutes / 60 % 24 + (minutes % 60 < 10 ? ":0" : ":") + minutes % 60 + ":00";
    return minutes < 24 * 60 ? time : minutes / (24 * 60) + "-" + time;
  }

  private JobRequest tasks(JobRequest request) {
    return cpusPerTask > 1 && cpus % cpusPerTask == 0
        ? request
            .with(JobOption.NTASKS, "" + cpus / cpusPerTask)
            .with(JobOption.CPUS_PER_TASK, "" + cpusPerTask)
        : request.with(JobOption.NTASKS, "" + cpus);
  }

  private List<List<JobRequest>> withMemory(List<JobRequest> requests) {
    Size size = memory == null ? new Size(1, Per.NODE) : memory;
    boolean total = size.per == Per.JOB;
    List<JobRequest> perNode =
        each(requests, JobOption.MEM, total ? Math.ceilDiv(size.mebibytes, nodes) : size.mebibytes);
    if (size.per == Per.NODE || size.mebibytes == 0) {
      return List.of(perNode);
    }
    List<JobRequest> perCpu =
        each(
            requests,
            JobOption.MEM_PER_CPU,
            total ? Math.ceilDiv(size.mebibytes, cpus) : size.mebibytes);
    if (size.per == Per.NODE_OR_CPU) {
      perNode.addAll(perCpu);
      return List.of(perNode);
    }
    return !total ? List.of(perCpu) : spread ? List.of(perCpu, perNode) : List.of(perNode, perCpu);
  }

  private static List<JobRequest> each(List<JobRequest> requests, JobOption option, long size) {
    List<JobRequest> sized = new ArrayList<>();
    requests.forEach(request -> sized.add(request.with(option, size + "M")));
    return sized;
  }

  private static JobRequest with(JobRequest request, JobOption option, String value) {
    return value.isEmpty() ? request : request.with(option, value);
  }

  private static @Nullable Size memory(JobRow row, String tres) {
    String own = whole(row, JobField.MEMORY);
    if (own.endsWith("n") || own.endsWith("c")) {
      return size(own.substring(0, own.length() - 1), own.endsWith("n") ? Per.NODE : Per.CPU);
    }
    Size size = size(item(tres, "mem"), Per.JOB);
    size = size != null ? size : size(own, Per.JOB);
    size = size != null ? size : size(whole(row, JobField.LEAST_MEMORY), Per.NODE_OR_CPU);
    // Slurm leaves memory out of a request that has none.
    return size == null && !tres.isEmpty() ? new Size(1, Per.NODE) : size;
  }

  private static @Nullable Size size(String text, Per per) {
    double mebibytes = scaled(text, "MGTP", 0);
    mebibytes = mebibytes < 0 ? scaled(text, "K", -1) : mebibytes;
    return mebibytes < 0 ? null : new Size((long) Math.ceil(mebibytes), per);
  }

  static @Nullable Long minutes(@Nullable String limit) {
    if (limit == null) {
      return null;
    }
    if (limit.isEmpty() || limit.equalsIgnoreCase("Partition_Limit") || limit.equals("NOT_SET")) {
      return 0L;
    }
    long minutes = TimeNotation.minutes(limit).orElse(-1);
    return minutes < 0 ? null : Long.valueOf(minutes);
  }

  private static String gres(String tres, long nodes) {
    if (!tres.contains("gres/")) {
      return "";
    }
    String items =
        Arrays.stream(tres.split(",", -1))
            .filter(item -> item.startsWith("gres/"))
            .collect(Collectors.joining(","));
    return ListedGpus.typedOnly(Gres.parse(items.replace('=', ':'))).stream()
        .filter(gres -> !gres.isGpu())
        .map(
            gres ->
                new Gres(gres.name(), gres.type(), Math.ceilDiv(gres.count(), nodes)).toString())
        .collect(Collectors.joining(","));
  }

  /** The value of one item of a list such as {@code cpu=4,mem=8G}; empty if it has none. */
  private static String item(String tres, String name) {
    char first = name.charAt(0);
    for (int at = tres.indexOf(first); at >= 0; at = tres.indexOf(first, at + 1)) {
      int value = at + name.length() + 1;
      if ((at == 0 || tres.charAt(at - 1) == ',')
          && tres.startsWith(name, at)
          && tres.startsWith("=", value - 1)) {
        int end = tres.indexOf(',', value);
        return tres.substring(value, end < 0 ? tres.length() : end);
      }
    }
    return "";
  }

  /** sacct writes 2,048 nodes as 2K. Negative if the text is no count. */
  private static long count(String text) {
    return (long) scaled(text, "KMG", 1);
  }

  /**
   * Reads a number such as 1.5G; negative if it is none. The first of the units stands for 1024 to
   * the given power, and each next one for 1024 times more.
   */
  private static double scaled(String text, String units, int firstPower) {
    int unit = text.isEmpty() ? -1 : units.indexOf(text.charAt(text.length() - 1));
    int digits = text.length() - (unit < 0 ? 0 : 1);
    double number = 0;
    double divisor = 0;
    for (int i = 0; i < digits; i++) {
      char c = text.charAt(i);
      if (c == '.' && divisor == 0) {
        divisor = 1;
      } else if (c >= '0' && c <= '9') {
        number = number * 10 + (c - '0');
        divisor *= 10;
      } else {
        return -1;
      }
    }
    return digits == 0
        ? -1
        : Math.scalb(number / Math.max(1, divisor), unit < 0 ? 0 : 10 * (unit + firstPower));
  }

  private static long either(long count, long otherwise) {
    return count > 0 ? count : otherwise;
  }

  private static String whole(JobRow row, JobField field) {
    return row.mayBeCut(field) ? "" : row.text(field);
  }
}
