package dev.slurmloom.change.jobs;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;

/** As much of a job's state as decides whether a change can end it. */
enum JobState {
  /** It holds nodes, even if it is suspended. */
  RUNNING("R S ST CF SI RS", "RUNNING SUSPENDED STOPPED CONFIGURING SIGNALING POWER_UP_NODE"),
  PENDING(
      "PD RQ RH RF RD SE",
      "PENDING REQUEUE_HOLD REQUEUE_FED RESV_DEL_HOLD SPECIAL_EXIT EXPEDITING"),
  FINISHED(
      "CD CG CA F TO NF PR BF DL OOM RV SO",
      "COMPLETED COMPLETING CANCELLED FAILED TIMEOUT NODE_FAIL PREEMPTED BOOT_FAIL DEADLINE"
          + " OUT_OF_MEMORY REVOKED STAGE_OUT"),
  UNKNOWN("", "");

  private static final Map<String, JobState> BY_WORD = new HashMap<>();

  static {
    for (JobState state : values()) {
      for (String name : state.names.split(" ", -1)) {
        // A narrow column shows only the start.
        for (int length = 3; length <= name.length(); length++) {
          BY_WORD.merge(name.substring(0, length), state, (a, b) -> a == b ? a : UNKNOWN);
        }
      }
    }
    for (JobState state : values()) {
      for (String code : state.codes.split(" ", -1)) {
        BY_WORD.put(code, state);
      }
    }
  }

  private final String codes;
  private final String names;

  JobState(String codes, String names) {
    this.codes = codes;
    this.names = names;
  }

  static JobState of(JobRow row) {
    String text = row.text(JobField.STATE);
    if (text.isEmpty()) {
      return unstated(row);
    }
    int end = 0;
    while (end < text.length() && text.charAt(end) != ' ' && text.charAt(end) != '+') {
      end++;
    }
    String word = text.substring(0, end).toUpperCase(Locale.ROOT);
    // sacct gives these two to a record that it has closed, and opens another for the job.
    return switch (word) {
      case "REQUEUED" -> row.isQueued() ? PENDING : FINISHED;
      case "RESIZING" -> row.isQueued() ? RUNNING : FINISHED;
      default -> BY_WORD.getOrDefault(word, UNKNOWN);
    };
  }

  private static JobState unstated(JobRow row) {
    if (!row.isQueued()) {
      String end = row.text(JobField.END);
      if (!end.equals("Unknown")) {
        return !end.isEmpty() && Character.isDigit(end.charAt(0)) ? FINISHED : UNKNOWN;
      }
    }
    JobField field = row.nodesField();
    String nodes = row.text(field);
    if (nodes.isEmpty()) {
      return row.whole(field) == null ? UNKNOWN : PENDING;
    }
    // A job whose prolog runs shows a reason although it holds nodes.
    return nodes.startsWith("(Prolog") || !nodes.startsWith("(") ? RUNNING : PENDING;
  }
}
