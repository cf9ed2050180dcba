package dev.slurmloom.change.live;

import dev.slurmloom.hostlist.Hostlist;
import dev.slurmloom.text.Words;
import java.util.List;

/**
 * One fact in which the running cluster differs from the files. No value holds a secret.
 *
 * @param scope cluster, node, partition, switch, block or ring
 * @param names those of which it is true; none for the cluster
 * @param key empty if the files lack the thing itself
 */
public record LiveDifference(
    String scope, List<String> names, String key, String inFiles, String inCluster) {

  /** Such as {@code Node n1: RealMemory is 32000 in the cluster, 64000 in the files}. */
  public String message() {
    String who =
        Words.capitalised(names.size() == 1 ? scope : Words.plural(scope))
            + " "
            + (scope.equals("node") ? Hostlist.fold(names) : String.join(", ", names));
    String what =
        key.isEmpty()
            ? "in the cluster, and not in the files"
            : key + " is " + inCluster + " in the cluster, " + inFiles + " in the files";
    return names.isEmpty() ? what : who + ": " + what;
  }
}
