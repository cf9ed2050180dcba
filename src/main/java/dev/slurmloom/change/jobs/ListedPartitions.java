package dev.slurmloom.change.jobs;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.partitions.Partition;
import java.util.List;
import java.util.stream.Stream;

/**
 * The partitions of a job, as far as its row shows them.
 *
 * @param certain those that it lists for sure
 * @param oneOf those that a cut name could stand for, if there are several
 * @param open whether it could list any other, too
 */
record ListedPartitions(List<String> certain, List<String> oneOf, boolean open) {
  /** Where squeue cuts unless told otherwise; a header does not always show the width. */
  private static final int USUAL_WIDTH = 9;

  static ListedPartitions of(JobRow row, JobState state, Cluster cluster) {
    String text = row.text(JobField.PARTITION);
    if (text.isEmpty()) {
      return new ListedPartitions(List.of(), List.of(), true);
    }
    List<String> names = List.of(text.split(",", -1));
    String last = names.getLast();
    boolean unknown = cluster.partition(last).isEmpty();
    if (!row.mayBeCut(JobField.PARTITION)
        && !(unknown && row.isQueued() && text.length() >= USUAL_WIDTH)) {
      return new ListedPartitions(names, List.of(), false);
    }
    List<String> whole = names.subList(0, names.size() - 1);
    List<String> meant =
        cluster.partitions().stream()
            .map(Partition::name)
            .filter(name -> name.startsWith(last) && !whole.contains(name))
            .toList();
    // A job that has started shows only the partition where it did.
    boolean open = meant.isEmpty() || state == JobState.PENDING || state == JobState.UNKNOWN;
    return meant.size() == 1
        ? new ListedPartitions(
            Stream.concat(whole.stream(), meant.stream()).toList(), List.of(), open)
        : new ListedPartitions(whole, meant, open);
  }

  boolean isExact() {
    return !open && oneOf.isEmpty();
  }

  Stream<String> possible() {
    return Stream.concat(certain.stream(), oneOf.stream());
  }
}
