package dev.slurmloom.analysis.job.request;

import dev.slurmloom.analysis.memory.MemoryAmount;
import dev.slurmloom.cluster.nodes.Gres;
import dev.slurmloom.hostlist.Hostlist;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The modelled options of one job, with their values as written and known to be well formed. */
public record JobRequest(Map<JobOption, String> options) {
  public static final JobRequest EMPTY = new JobRequest(Map.of());

  /** Throws {@link BadJobOption} if the value is malformed. */
  public JobRequest with(JobOption option, String value) {
    option.check(value);
    Map<JobOption, String> changed = new HashMap<>(options);
    changed.put(option, value);
    return new JobRequest(Map.copyOf(changed));
  }

  public JobRequest without(JobOption option) {
    Map<JobOption, String> changed = new HashMap<>(options);
    changed.remove(option);
    return new JobRequest(Map.copyOf(changed));
  }

  public boolean has(JobOption option) {
    return options.containsKey(option);
  }

  /** Empty if it is not given. */
  public String text(JobOption option) {
    return options.getOrDefault(option, "");
  }

  /** The number that the value starts with; 0 if it is not given. */
  public int count(JobOption option) {
    return number(text(option).split("[-@,]", -1)[0]);
  }

  public int maxNodes() {
    List<Integer> choices = nodeChoices();
    String range = text(JobOption.NODES).replaceFirst(":.*", "");
    return choices.isEmpty() ? number(range.substring(range.indexOf('-') + 1)) : choices.getLast();
  }

  /** The sizes of -N 2,4,8 or -N 2-8:2, smallest first; none for a number or a plain range. */
  public List<Integer> nodeChoices() {
    String text = text(JobOption.NODES);
    List<Integer> numbers = Arrays.stream(text.split("[-,:]")).map(JobRequest::number).toList();
    if (text.contains(":")) {
      return IntStream.iterate(
              numbers.get(0), size -> size <= numbers.get(1), size -> size + numbers.get(2))
          .boxed()
          .toList();
    }
    return text.contains(",") ? numbers.stream().sorted().toList() : List.of();
  }

  private static int number(String text) {
    return (int) Gres.count(text).orElse(0);
  }

  /** A size is in MiB unless it has a unit, and is rounded up. */
  public long mebibytes(JobOption option) {
    String size = text(option).toLowerCase(Locale.ROOT).replace("b", "");
    return Math.ceilDiv(Gres.count(size.matches("\\d+") ? size + "m" : size).orElse(0), 1L << 20);
  }

  public Optional<MemoryAmount> memory() {
    if (has(JobOption.MEM)) {
      return Optional.of(MemoryAmount.perNode(mebibytes(JobOption.MEM)));
    }
    return has(JobOption.MEM_PER_CPU)
        ? Optional.of(MemoryAmount.perCpu(mebibytes(JobOption.MEM_PER_CPU)))
        : Optional.empty();
  }

  public List<String> partitions() {
    return Arrays.stream(text(JobOption.PARTITION).split(","))
        .filter(name -> !name.isEmpty())
        .distinct()
        .toList();
  }

  public List<String> hosts(JobOption option) {
    return has(option) ? Hostlist.expand(text(option)) : List.of();
  }

  /** What it needs on each node. GPUs in --gres override --gpus-per-node. */
  public List<Gres> gres() {
    String gpus =
        has(JobOption.GPUS_PER_NODE) && !namesGpusTwice()
            ? "gpu:" + text(JobOption.GPUS_PER_NODE).replace(",", ",gpu:")
            : "";
    return Gres.parse(gpus + "," + text(JobOption.GRES)).stream()
        .filter(gres -> gres.count() > 0)
        .toList();
  }

  boolean namesGpusTwice() {
    return has(JobOption.GPUS_PER_NODE)
        && Gres.parse(text(JobOption.GRES)).stream().anyMatch(Gres::isGpu);
  }

  /** With a value, --exclusive only keeps others away and allocates no more. */
  public boolean asksWholeNodes() {
    return has(JobOption.EXCLUSIVE) && text(JobOption.EXCLUSIVE).isEmpty();
  }

  /** Like {@link #toString}, but never empty. */
  public String label() {
    return options.isEmpty() ? "(no options)" : toString();
  }

  /** The options as a user would type them. */
  @Override
  public String toString() {
    return new TreeMap<>(options)
        .entrySet().stream()
            .map(option -> option.getKey().spell(option.getValue()))
            .collect(Collectors.joining(" "));
  }
}
