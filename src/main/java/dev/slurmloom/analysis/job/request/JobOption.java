package dev.slurmloom.analysis.job.request;

import dev.slurmloom.hostlist.Hostlist;
import dev.slurmloom.hostlist.HostlistException;
import dev.slurmloom.text.ShellQuoting;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/** The options of sbatch, salloc and srun that are modelled. */
public enum JobOption {
  PARTITION("-p", Form.TEXT),
  NODES("-N", Form.RANGE),
  NTASKS("-n", Form.COUNT),
  NTASKS_PER_NODE("", Form.COUNT),
  NTASKS_PER_SOCKET("", Form.COUNT),
  NTASKS_PER_CORE("", Form.COUNT),
  NTASKS_PER_GPU("", Form.COUNT),
  CPUS_PER_TASK("-c", Form.COUNT),
  CPUS_PER_GPU("", Form.COUNT),
  MINCPUS("", Form.COUNT),
  SOCKETS_PER_NODE("", Form.COUNT),
  CORES_PER_SOCKET("", Form.COUNT),
  THREADS_PER_CORE("", Form.COUNT),
  EXTRA_NODE_INFO("-B", Form.SHAPE),
  HINT("", Form.HINT),
  NODELIST("-w", Form.HOSTS),
  EXCLUDE("-x", Form.HOSTS),
  CONSTRAINT("-C", Form.TEXT),
  PREFER("", Form.TEXT),
  GRES("", Form.TEXT),
  GPUS("", Form.TEXT),
  GPUS_PER_NODE("", Form.TEXT),
  GPUS_PER_SOCKET("", Form.TEXT),
  GPUS_PER_TASK("", Form.TEXT),
  TRES_PER_TASK("", Form.TEXT),
  GRES_FLAGS("", Form.GRES_FLAGS),
  EXCLUSIVE("", Form.OWNER),
  OVERSUBSCRIBE("", Form.FLAG),
  MEM("", Form.SIZE),
  MEM_PER_CPU("", Form.SIZE),
  MEM_PER_GPU("", Form.SIZE),
  TMP("", Form.SIZE),
  LICENSES("-L", Form.TEXT),
  TIME("-t", Form.TIME),
  TIME_MIN("", Form.TIME),
  DEADLINE("", Form.MOMENT),
  ARRAY("", Form.INDEXES),
  CONTIGUOUS("", Form.FLAG),
  USE_MIN_NODES("", Form.FLAG),
  SWITCHES("", Form.SWITCHES),
  SEGMENT("", Form.COUNT),
  SPREAD_SEGMENTS("", Form.FLAG);

  private enum Form {
    TEXT(".+", "a value"),
    HOSTS(".+", "a host list"),
    COUNT("\\d{1,6}[kK]?", "a number"),
    RANGE(
        "\\d{1,6}[kK]?(-\\d{1,6}[kK]?)?|\\d{1,5}-\\d{1,5}:[1-9]\\d{0,4}"
            + "|(\\d{1,5}(-\\d{1,5})?,){1,99}(\\d{1,5}(-\\d{1,5})?)?",
        "a number, a range such as 2-4, or a choice such as 2,4,8 or 2-8:2"),
    SHAPE(
        "(\\*|[1-9]\\d{0,4}(-\\d{1,5})?)?(:(\\*|[1-9]\\d{0,4}(-\\d{1,5})?)?){0,2}",
        "sockets:cores:threads, each a number or *"),
    HINT(
        "(?i)(,?(compute_bound|memory_bound|(no)?multithread)){1,4}",
        "compute_bound, memory_bound, multithread or nomultithread"),
    GRES_FLAGS(
        "(?i)(,?((enforce|disable)-binding|(one-task|multiple-tasks)-per-sharing"
            + "|allow-task-sharing)){1,4}",
        "flags such as enforce-binding or disable-binding"),
    SIZE("(?i)\\d{1,9}([kmgt]b?)?", "a size such as 4000M or 4G"),
    TIME(
        "(?i)(\\d{1,6}-)?\\d{1,8}(:\\d{1,6}){0,2}|-1|infinite|unlimited",
        "minutes, hours:minutes:seconds or days-hours"),
    MOMENT(JobTime.MOMENT, "a time such as now+2hours, 16:00 or 2030-01-31T16:00"),
    INDEXES(
        "(,?\\d{1,9}+(-\\d{1,9}+(:[1-9]\\d{0,8}+)?)?)++(%\\d{1,9})?",
        "indexes such as 0-15, 1,3,7 or 0-99:2%10"),
    SWITCHES("0*[1-9]\\d{0,5}(@[-:\\d]+)?", "a number from 1, or number@time"),
    OWNER("(?i)|exclusive|user|mcs|topo", "user, mcs, topo or nothing"),
    FLAG("", "no value");

    private final Pattern pattern;
    private final String expected;

    Form(String pattern, String expected) {
      this.pattern = Pattern.compile(pattern);
      this.expected = expected;
    }
  }

  private static final Pattern NEEDS_NO_QUOTES = Pattern.compile("[\\w.,:@=/+-]*");

  private final String shortName;
  private final Form form;

  JobOption(String shortName, Form form) {
    this.shortName = shortName;
    this.form = form;
  }

  static Optional<JobOption> named(String longName) {
    String usual =
        switch (longName) {
          case "tasks-per-node" -> "ntasks-per-node";
          case "ntasks-per-tres" -> "ntasks-per-gpu";
          default -> longName;
        };
    return Arrays.stream(values()).filter(option -> option.longName().equals(usual)).findFirst();
  }

  String longName() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  /** Such as {@code --mem-per-cpu}. */
  public String flag() {
    return "--" + longName();
  }

  /** Whether an empty value, as {@code --exclude=$BAD} may give, is as good as no option. */
  boolean isClearedByEmptyValue() {
    return this == EXCLUDE || (form == Form.TEXT && this != PARTITION);
  }

  boolean mustBePositive() {
    return form == Form.COUNT && this != SEGMENT;
  }

  void check(String value) {
    if (!form.pattern.matcher(value).matches()) {
      throw new BadJobOption(flag() + " takes " + form.expected + ", not \"" + value + "\".");
    }
    if (form == Form.HOSTS) {
      try {
        Hostlist.expand(value);
      } catch (HostlistException invalid) {
        throw new BadJobOption(flag() + ": " + invalid.getMessage());
      }
    }
  }

  /** As a user would type it into a shell. */
  public String spell(String value) {
    String word = ShellQuoting.word(value, NEEDS_NO_QUOTES);
    return !shortName.isEmpty()
        ? shortName + " " + word
        : flag() + (value.isEmpty() ? "" : "=" + word);
  }
}
