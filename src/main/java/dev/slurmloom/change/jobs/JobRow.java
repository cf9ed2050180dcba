package dev.slurmloom.change.jobs;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** One job of a listing, with each value spelt as squeue or sacct prints it. */
@SuppressWarnings("EnumOrdinal") // arrays, since a history has millions of rows
final class JobRow {
  private static final int FIELDS = JobField.values().length;

  private final @Nullable String[] values = new String[FIELDS];
  private final boolean[] cut = new boolean[FIELDS];
  private final boolean queued;

  /** A row of squeue is queued; one of sacct is not. */
  JobRow(boolean queued) {
    this.queued = queued;
  }

  /**
   * Of two columns with the same heading, the first counts.
   *
   * @param mayBeCut whether this may be only the start of the value
   */
  void put(JobField field, String value, boolean mayBeCut) {
    boolean nothing =
        !value.isEmpty()
            && (value.charAt(0) == '(' || value.charAt(0) == 'N')
            && (value.equals("(null)") || value.equals("N/A") || value.equals("None assigned"));
    if (!has(field)) {
      values[field.ordinal()] = nothing ? "" : value;
      cut[field.ordinal()] = mayBeCut && !nothing;
    }
  }

  /** Empty if it is not listed. */
  String text(JobField field) {
    String value = values[field.ordinal()];
    return value == null ? "" : value;
  }

  /** Null if it is not listed, or may be cut. */
  @Nullable String whole(JobField field) {
    return cut[field.ordinal()] ? null : values[field.ordinal()];
  }

  boolean has(JobField field) {
    return values[field.ordinal()] != null;
  }

  boolean mayBeCut(JobField field) {
    return cut[field.ordinal()];
  }

  /**
   * Appends what the row holds in some fields, so that rows which are alike there give one text.
   */
  void appendTo(StringBuilder key, List<JobField> fields) {
    for (int i = 0; i < fields.size(); i++) {
      int field = fields.get(i).ordinal();
      if (values[field] != null) {
        key.append((char) ('A' + i)).append(values[field]).append(cut[field] ? '\r' : '\n');
      }
    }
  }

  /** The column that has the job's nodes, if either has. */
  JobField nodesField() {
    return has(JobField.NODE_LIST) ? JobField.NODE_LIST : JobField.NODES_OR_REASON;
  }

  boolean isQueued() {
    return queued;
  }

  String id() {
    return text(has(JobField.ID) ? JobField.ID : JobField.RAW_ID);
  }

  /** What the components of a heterogeneous job share; empty for any other job. */
  String hetId() {
    int plus = id().indexOf('+');
    return plus > 0 && plus < id().length() - 1 ? id().substring(0, plus) : text(JobField.HET_ID);
  }
}
