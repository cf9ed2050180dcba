package dev.slurmloom.change.live;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.design.Design;
import dev.slurmloom.importing.listing.ShownCluster;
import dev.slurmloom.release.Release;
import dev.slurmloom.syntax.InputException;
import dev.slurmloom.text.Words;
import java.util.List;
import java.util.Optional;

/**
 * A design against what scontrol printed. Only what the listings hold is compared.
 *
 * @param compared how much, such as {@code 4 nodes}
 * @param notCompared what is on one side only, or is printed in a form that does not tell
 * @param cutShort where a listing breaks off
 */
public record LiveComparison(
    List<String> compared,
    List<LiveDifference> differences,
    List<String> notCompared,
    List<String> cutShort) {

  /**
   * Throws {@link InputException} if a listing holds a broken host list.
   *
   * @param releaseAssumed whether the cluster's release is a guess, which a listing may replace
   */
  public static LiveComparison of(
      Design design, Cluster cluster, boolean releaseAssumed, ShownCluster shown) {
    LiveTally tally = new LiveTally();
    Optional<Release> running =
        shown.configs().stream()
            .flatMap(config -> Release.parse(config.getOrDefault("SLURM_VERSION", "")).stream())
            .findFirst()
            .filter(release -> release != cluster.controllerRelease());
    if (running.isPresent() && !releaseAssumed) {
      tally.differs(
          "cluster",
          "",
          "Slurm's release",
          cluster.controllerRelease().label(),
          running.get().label());
    }
    Cluster files = running.map(release -> Cluster.resolve(design, release)).orElse(cluster);
    if (files.hasSlurmConf()) {
      shown.configs().forEach(config -> new LiveSettings(files, tally).compare(config));
      new LiveNodes(files, tally).compare(shown.nodes());
      new LivePartitions(files, tally).compare(shown.partitions(), shown.nodes());
    } else if (shown.topologies().isEmpty()) {
      throw new InputException("The design has no slurm.conf to compare these listings with.");
    } else if (shown.configs().size() + shown.nodes().size() + shown.partitions().size() > 0) {
      tally.skip("The design has no slurm.conf", "settings, nodes and partitions");
    }
    shown.topologies().forEach(plan -> new LiveTopology(files, tally).compare(plan));
    shown.unread().forEach(part -> tally.skip("Parts of the listing that are not read", part));
    return tally.close(shown.cutShort());
  }

  /** False also if a listing is cut short, or nothing could be compared. */
  public boolean agrees() {
    return differences.isEmpty() && cutShort.isEmpty() && !compared.isEmpty();
  }

  /** One or two sentences. */
  public String summary() {
    String found =
        differences.isEmpty() ? "No difference" : Words.count(differences.size(), "difference");
    return (compared.isEmpty()
            ? "Nothing could be compared."
            : found + " in what was compared: " + String.join(", ", compared) + ".")
        + (cutShort.isEmpty() ? "" : " A listing is cut short.");
  }
}
