package dev.slurmloom.analysis.job.request;

import dev.slurmloom.hostlist.Hostlist;
import dev.slurmloom.hostlist.HostlistException;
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
  CPUS_PER_TASK("-c", Form.COUNT),
  NODELIST("-w", Form.HOSTS),
  EXCLUDE("-x", Form.HOSTS),
  CONSTRAINT("-C", Form.TEXT),
  GRES("", Form.TEXT),
  GPUS_PER_NODE("", Form.TEXT),
  EXCLUSIVE("", Form.OWNER),
  OVERSUBSCRIBE("", Form.FLAG),
  MEM("", Form.SIZE),
  MEM_PER_CPU("", Form.SIZE),
  MEM_PER_GPU("", Form.SIZE),
  TIME("-t", Form.TIME),
  SWITCHES("", Form.SWITCHES),
  SEGMENT("", Form.COUNT);

  private enum Form {
    TEXT(".+", "a value"),
    HOSTS(".+", "a host list"),
    COUNT("\\d{1,6}[kK]?", "a number"),
    RANGE(
        "\\d{1,6}[kK]?(-\\d{1,6}[kK]?)?|\\d{1,5}-\\d{1,5}:[1-9]\\d{0,4}|\\d{1,6}(,\\d{1,6}){1,99}",
        "a number, a range such as 2-4, or a choice such as 2,4,8 or 2-8:2"),
    SIZE("(?i)\\d{1,9}([kmgt]b?)?", "a size such as 4000M or 4G"),
    TIME(
        "(?i)(\\d{1,6}-)?\\d{1,8}(:\\d{1,6}){0,2}|-1|infinite|unlimited",
        "minutes, hours:minutes:seconds or days-hours"),
    SWITCHES("\\d{1,6}(@[-:\\d]+)?", "a number, or number@time"),
    OWNER("(?i)|user|mcs|topo", "user, mcs, topo or nothing"),
    FLAG("", "no value");

    private final Pattern pattern;
    private final String expected;

    Form(String pattern, String expected) {
      this.pattern = Pattern.compile(pattern);
      this.expected = expected;
    }
  }

  private final String shortName;
  private final Form form;

  JobOption(String shortName, Form form) {
    this.shortName = shortName;
    this.form = form;
  }

  static Optional<JobOption> named(String longName) {
    String usual = longName.equals("tasks-per-node") ? "ntasks-per-node" : longName;
    return Arrays.stream(values()).filter(option -> option.longName().equals(usual)).findFirst();
  }

  String longName() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  void check(String value) {
    if (!form.pattern.matcher(value).matches()) {
      throw new BadJobOption(
          "--" + longName() + " takes " + form.expected + ", not \"" + value + "\".");
    }
    if (form == Form.HOSTS) {
      try {
        Hostlist.expand(value);
      } catch (HostlistException invalid) {
        throw new BadJobOption("--" + longName() + ": " + invalid.getMessage());
      }
    }
  }

  /** As a user would type it into a shell. */
  public String spell(String value) {
    String word = value.matches("[\\w.,:@=/+-]*") ? value : "'" + value.replace("'", "'\\''") + "'";
    return !shortName.isEmpty()
        ? shortName + " " + word
        : "--" + longName() + (value.isEmpty() ? "" : "=" + word);
  }
}
