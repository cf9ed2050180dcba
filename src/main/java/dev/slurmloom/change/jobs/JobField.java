package dev.slurmloom.change.jobs;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** What a listing can say of a job, and the headings under which squeue and sacct print it. */
enum JobField {
  ID(Forms.ID, "JOBID"),
  RAW_ID(Forms.ID, "JOBIDRAW"),
  /** The first component of a heterogeneous job, where the id does not show it. */
  HET_ID("\\d*|N/A", "HET_JOB_ID"),
  PARTITION("[^\\s|]*", "PARTITION"),
  /** All that a running job was submitted to, which only squeue's JSON keeps. */
  SUBMITTED_TO(""),
  STATE("[A-Za-z_]+( by \\d*)?\\+?", "STATE", "ST"),
  END("[\\d: T./-]*|[A-Za-z/]+", "END"),
  NODE_LIST(Forms.HOSTS + "|None assigned", "NODELIST"),
  NODES_OR_REASON(Forms.HOSTS + "|\\(.*", "NODELIST(REASON)"),
  REQUIRED(Forms.HOSTS, "REQ_NODES"),
  EXCLUDED(Forms.HOSTS, "EXC_NODES"),
  /** What the job was given or, until it starts, what it asks for. So is {@link #CPUS}. */
  NODES(Forms.COUNT, "NODES", "NNODES", "ALLOCNODES"),
  CPUS(Forms.COUNT, "CPUS", "NCPUS", "ALLOCCPUS"),
  GIVEN_TRES(Forms.TRES, "ALLOCTRES", "TRES_ALLOC"),
  ASKED_NODES(Forms.COUNT, "REQNODES"),
  ASKED_CPUS(Forms.COUNT, "REQCPUS"),
  ASKED_TRES(Forms.TRES, "REQTRES"),
  CPUS_PER_TASK(Forms.COUNT, "CPUS_PER_TASK"),
  /** In all, unless it ends in n or c. */
  MEMORY(Forms.SIZE, "REQMEM"),
  /** For each node or for each CPU: squeue does not say which. */
  LEAST_MEMORY(Forms.SIZE, "MIN_MEMORY"),
  TIME_LIMIT("[\\d:-]*|[A-Za-z_]+", "TIMELIMIT", "TIME_LIMIT", "TIMELIMITRAW"),
  CONSTRAINT("[^\\s=]*", "CONSTRAINTS", "FEATURES"),
  GRES("[^\\s|]*", "TRES_PER_NODE", "REQGRES", "GRES");

  private static final class Forms {
    static final String ID = "\\d+([_+.][^\\s|]*)?";
    static final String HOSTS = "\\(null\\)|[\\w.,+\\[\\]-]*";
    static final String COUNT = "[\\d.-]*[KM]?";
    static final String SIZE = "[\\d.]*[KMGTP]?[nc?]?";
    static final String TRES = "|\\(null\\)|N/A|[^\\s|,=]+=[^\\s|]*=?\\d[\\d.]*[KMGTP]?|\\w+=\\d";
  }

  private static final Map<String, JobField> BY_HEADING = new HashMap<>();

  static {
    for (JobField field : values()) {
      field.headings.forEach(heading -> BY_HEADING.put(heading, field));
    }
    // As squeue cuts them in its own formats.
    BY_HEADING.put("TIME_LIMI", TIME_LIMIT);
    BY_HEADING.put("MIN_MEM", LEAST_MEMORY);
  }

  private final Pattern form;

  @SuppressWarnings("ImmutableEnumChecker")
  private final List<String> headings;

  JobField(String form, String... headings) {
    this.form = Pattern.compile(form);
    this.headings = List.of(headings);
  }

  static Optional<JobField> headed(String heading) {
    String word = heading.toUpperCase(Locale.ROOT);
    return Optional.ofNullable(
        word.length() >= 4 && "PARTITION".startsWith(word) ? PARTITION : BY_HEADING.get(word));
  }

  /** Whether a cell looks like a value of this field. */
  boolean admits(String cell) {
    return form.matcher(cell).matches();
  }
}
