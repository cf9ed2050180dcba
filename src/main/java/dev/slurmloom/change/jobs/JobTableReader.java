package dev.slurmloom.change.jobs;

import dev.slurmloom.syntax.InputException;
import dev.slurmloom.syntax.Listing;
import java.util.Iterator;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads the text that squeue and sacct print: a header, then a line for each job or step. */
final class JobTableReader {
  /** How far down the header is looked for. */
  static final int TITLE_LINES = 50;

  private static final Pattern HEADER = Pattern.compile("(?i)(?<![\\w=])JobID(Raw)?(?![\\w=])");
  private static final Pattern RULE = Pattern.compile("[ -]*+");
  private static final Pattern SQUEUE = Pattern.compile("JOBID|NODELIST\\(REASON\\)");

  /** squeue prints the date with -l, and the cluster with -M. */
  private static final Pattern CAPTION =
      Pattern.compile("CLUSTER: \\S+\\s*|\\w{3} \\w{3} [ \\d]\\d [\\d:]{8} \\d{4}\\s*");

  private static final Pattern SWF = Pattern.compile("\\s*+(?:-?[\\d.]++(?:\\s++|$)){18}");
  private static final Pattern PLAIN_ROW =
      Pattern.compile(" *\\d\\S*(?<=^.{18}) .{9} .{8} .{8} [ A-Z][A-Z] +[\\d:A-Z-]+ +\\d+ \\S");
  private static final String PLAIN_HEADER =
      "             JOBID PARTITION     NAME     USER ST       TIME  NODES NODELIST(REASON)";

  private final String name;
  private final Consumer<JobRow> jobs;
  private boolean queued;

  JobTableReader(String name, Consumer<JobRow> jobs) {
    this.name = name;
    this.jobs = jobs;
  }

  static boolean isHeader(String line) {
    return HEADER.matcher(line).find();
  }

  /** Returns whether squeue printed any of it. Listings may follow one another. */
  boolean read(Iterator<Listing.Line> lines) {
    Listing.Line line = next(lines);
    if (line == null) {
      throw new InputException(
          name + ": is empty. Even for an empty queue, squeue prints a header unless given -h.");
    }
    int first = line.number();
    for (int title = 1; !isHeader(line.text()); title++) {
      if (PLAIN_ROW.matcher(line.text()).lookingAt()) {
        queued = true;
        line = rows(new PaddedColumns(PLAIN_HEADER), true, line, lines);
        break;
      }
      refuseOtherFormat(line);
      line = title < TITLE_LINES ? next(lines) : null;
      if (line == null) {
        throw new InputException(
            name
                + ":"
                + first
                + ": has no header with a JobID column, so its columns cannot be told. Run squeue"
                + " without -h, or sacct without -n.");
      }
    }
    while (line != null) {
      line = table(line.text(), lines);
    }
    return queued;
  }

  /** Returns the next header, if there is one. */
  private Listing.@Nullable Line table(String header, Iterator<Listing.Line> lines) {
    Listing.Line line = next(lines);
    if (line != null && RULE.matcher(line.text()).matches()) {
      return rows(new RuledColumns(header, line.text()), false, next(lines), lines);
    }
    boolean squeue = SQUEUE.matcher(header).find();
    queued |= squeue;
    JobColumns columns =
        SeparatedColumns.separatorOf(header)
            .<JobColumns>map(separator -> new SeparatedColumns(header, separator))
            .orElseGet(() -> new PaddedColumns(header));
    return rows(columns, squeue, line, lines);
  }

  private Listing.@Nullable Line rows(
      JobColumns columns,
      boolean squeue,
      Listing.@Nullable Line first,
      Iterator<Listing.Line> lines) {
    for (Listing.Line line = first; line != null; line = next(lines)) {
      JobRow row = new JobRow(squeue);
      columns.fill(row, line.text());
      if (isId(row.id())) {
        if (row.id().indexOf('.') < 0) {
          jobs.accept(row);
        }
      } else if (isHeader(line.text())) {
        return line;
      } else if (!CAPTION.matcher(line.text()).matches()
          && line.text().chars().anyMatch(Character::isLetterOrDigit)) {
        throw new InputException(
            name + ":" + line.number() + ": is no job: no job id stands under the header's JobID.");
      }
    }
    return null;
  }

  private static boolean isId(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (text.charAt(i) < '0' || text.charAt(i) > '9') {
        return JobField.ID.admits(text);
      }
    }
    return !text.isEmpty();
  }

  private void refuseOtherFormat(Listing.Line line) {
    String text = line.text().strip();
    String what =
        SWF.matcher(text).lookingAt() || text.matches("; *(Version|Computer|MaxJobs|MaxNodes):.*")
            ? "is in the Standard Workload Format, which names neither partitions nor nodes"
            : text.startsWith("JobId=")
                ? "is what scontrol show job prints"
                : text.startsWith("STEPID") ? "lists steps (squeue -s), not jobs" : "";
    if (!what.isEmpty()) {
      throw new InputException(
          name + ":" + line.number() + ": " + what + ". Give what squeue or sacct prints of jobs.");
    }
  }

  private static Listing.@Nullable Line next(Iterator<Listing.Line> lines) {
    return lines.hasNext() ? lines.next() : null;
  }
}
