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
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The modelled options of one job, with their values as written and known to be well formed. */
public record JobRequest(Map<JobOption, String> options) {
  public static final JobRequest EMPTY = new JobRequest(Map.of());

  private static final Pattern SEPARATOR = Pattern.compile("[-@,:]");
  private static final Pattern CPUS_ITEM = Pattern.compile("(?:^|,)cpu[=:](\\d{1,6})");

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

  /** The option with its value, as a user would type it. */
  public String spelt(JobOption option) {
    return option.spell(text(option));
  }

  /** The number that the value starts with; 0 if it is not given. */
  public int count(JobOption option) {
    return firstNumber(text(option));
  }

  static int firstNumber(String text) {
    return text.isEmpty() ? 0 : (int) Gres.count(SEPARATOR.split(text, -1)[0]).orElse(0);
  }

  /** From -c or --tres-per-task; 0 if neither says. */
  int cpusPerTask() {
    return Math.max(count(JobOption.CPUS_PER_TASK), cpusInTresPerTask());
  }

  int cpusInTresPerTask() {
    Matcher cpus = CPUS_ITEM.matcher(text(JobOption.TRES_PER_TASK));
    return cpus.find() ? Integer.parseInt(cpus.group(1)) : 0;
  }

  public int maxNodes() {
    List<Integer> choices = nodeChoices();
    String range = text(JobOption.NODES);
    return choices.isEmpty()
        ? firstNumber(range.substring(range.indexOf('-') + 1))
        : choices.getLast();
  }

  /** Whether -N is a list or has a step. */
  public boolean hasNodeChoices() {
    return text(JobOption.NODES).contains(",") || text(JobOption.NODES).contains(":");
  }

  /** The sizes of -N 2,4-6 or -N 2-8:2, smallest first. A step never reaches the upper end. */
  public List<Integer> nodeChoices() {
    if (!hasNodeChoices()) {
      return List.of();
    }
    return Arrays.stream(text(JobOption.NODES).split(","))
        .map(item -> SEPARATOR.splitAsStream(item).map(Integer::valueOf).toList())
        .flatMapToInt(
            range ->
                range.size() == 3
                    ? IntStream.iterate(
                        range.get(0), size -> size < range.get(1), size -> size + range.get(2))
                    : IntStream.rangeClosed(range.getFirst(), range.getLast()))
        .distinct()
        .sorted()
        .boxed()
        .toList();
  }

  /** A size is in MiB unless it has a unit, and is rounded up. */
  public long mebibytes(JobOption option) {
    if (!has(option)) {
      return 0;
    }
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

  /** With user, mcs or topo, --exclusive only keeps others away and allocates no more. */
  public boolean asksWholeNodes() {
    return has(JobOption.EXCLUSIVE)
        && (text(JobOption.EXCLUSIVE).isEmpty()
            || text(JobOption.EXCLUSIVE).equalsIgnoreCase("exclusive"));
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
