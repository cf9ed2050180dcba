package dev.slurmloom.analysis.sharing;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.nodes.LineAttributes;
import dev.slurmloom.cluster.partitions.Partition;
import dev.slurmloom.release.Behaviour;
import dev.slurmloom.syntax.Pair;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A partition's OverSubscribe and exclusivity settings, as Slurm takes them.
 *
 * @param count how many jobs may hold one core or node
 * @param oneUser whether a node runs the jobs of only one user at a time
 */
public record PartitionSharing(Mode mode, int count, boolean oneUser) {
  public enum Mode {
    NO,
    YES,
    FORCE,
    EXCLUSIVE
  }

  private static final int USUAL_COUNT = 4;
  private static final Pattern STACKING = Pattern.compile("(YES|FORCE)(?::(\\d{1,5}))?");

  public static PartitionSharing of(Cluster cluster, Partition partition) {
    LineAttributes line = partition.attributes();
    String value = upper(line.pair("OverSubscribe", "Shared").map(Pair::value).orElse("NO"));
    String exclusive =
        cluster.release().has(Behaviour.PARTITION_EXCLUSIVE_KEY)
            ? upper(line.text("Exclusive").orElse(""))
            : "";
    boolean oneUser = exclusive.isEmpty() ? line.isYes("ExclusiveUser") : exclusive.equals("USER");
    if (exclusive.equals("NODE")
        || exclusive.equals("TOPO")
        || (exclusive.isEmpty() && value.equals("EXCLUSIVE"))) {
      return new PartitionSharing(Mode.EXCLUSIVE, 1, oneUser);
    }
    Matcher stacking = STACKING.matcher(value);
    if (stacking.matches()) {
      Mode mode = Mode.valueOf(stacking.group(1));
      int count = stacking.group(2) == null ? USUAL_COUNT : Integer.parseInt(stacking.group(2));
      if (count > (mode == Mode.YES ? 1 : 0)) {
        return new PartitionSharing(mode, count, oneUser);
      }
    }
    return new PartitionSharing(Mode.NO, 1, oneUser);
  }

  private static String upper(String text) {
    return text.toUpperCase(Locale.ROOT);
  }

  /** Whether every job is stacked with others, whatever it asks for. */
  public boolean forcesStacking() {
    return mode == Mode.FORCE && count > 1;
  }

  /** Whether a job that asks for nothing special is given whole nodes. */
  public boolean givesWholeNodes(SelectMode select) {
    return select.isLinear() || mode == Mode.EXCLUSIVE;
  }

  /** A few words for a table cell. */
  public String label(SelectMode select) {
    String base = givesWholeNodes(select) ? "Whole nodes" : "By " + select.unit().noun();
    String stacked =
        switch (mode) {
          case NO, EXCLUSIVE -> "";
          case YES -> ", " + count + "× on request";
          case FORCE -> count > 1 ? ", " + count + "×" : ", FORCE:1";
        };
    return base + stacked + (oneUser ? ", one user" : "");
  }
}
