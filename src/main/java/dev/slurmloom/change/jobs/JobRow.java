package dev.slurmloom.change.jobs;

import java.util.EnumMap;
import java.util.EnumSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One job of a listing, with each value spelt as squeue or sacct prints it. */
final class JobRow {
  private final Map<JobField, String> values = new EnumMap<>(JobField.class);
  private final Set<JobField> cut = EnumSet.noneOf(JobField.class);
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
        value.equals("(null)") || value.equals("N/A") || value.equals("None assigned");
    if (values.putIfAbsent(field, nothing ? "" : value) == null && mayBeCut && !nothing) {
      cut.add(field);
    }
  }

  /** Empty if it is not listed. */
  String text(JobField field) {
    return values.getOrDefault(field, "");
  }

  /** Null if it is not listed, or may be cut. */
  @Nullable String whole(JobField field) {
    return cut.contains(field) ? null : values.get(field);
  }

  boolean has(JobField field) {
    return values.containsKey(field);
  }

  boolean mayBeCut(JobField field) {
    return cut.contains(field);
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
