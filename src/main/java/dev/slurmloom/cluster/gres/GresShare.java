package dev.slurmloom.cluster.gres;

import dev.slurmloom.cluster.nodes.Gres;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;

/**
 * One name and type of a node's Gres=, with the records that Slurm takes for it.
 *
 * @param taken how much it takes of each record, in its order; a surplus is cut off
 */
public record GresShare(Gres wanted, List<Taken> taken) {
  /** So much of a record. */
  public record Taken(GresRecord record, long count) {
    /** Those of the record's files that are not cut off. */
    public List<String> files() {
      List<String> files = record.files();
      return record.has("MultipleFiles") || count >= files.size()
          ? files
          : files.subList(0, (int) count);
    }
  }

  /** Whether a resource is a way to divide GPUs among jobs. */
  public static boolean dividesGpus(String name) {
    return name.equals("shard") || name.equals("mps");
  }

  /** Takes records out of a list until the count is reached. */
  static GresShare take(Gres wanted, List<GresRecord> unused) {
    List<Taken> taken = new ArrayList<>();
    long missing = wanted.count();
    for (Iterator<GresRecord> records = unused.iterator(); records.hasNext() && missing > 0; ) {
      GresRecord record = records.next();
      if (record.name().equalsIgnoreCase(wanted.name())
          && (wanted.type().isEmpty() || wanted.type().equalsIgnoreCase(record.type()))) {
        long count = Math.min(missing, record.count().orElse(0));
        taken.add(new Taken(record, count));
        missing -= count;
        records.remove();
      }
    }
    return new GresShare(wanted, List.copyOf(taken));
  }

  /** How much the records give. Slurm makes up the rest, as a record without a file. */
  public long counted() {
    return taken.stream().mapToLong(Taken::count).sum();
  }

  /** How much the records with files give. */
  public long withFiles() {
    return taken.stream().filter(each -> !each.files().isEmpty()).mapToLong(Taken::count).sum();
  }
}
