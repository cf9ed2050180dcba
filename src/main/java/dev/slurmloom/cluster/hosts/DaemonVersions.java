package dev.slurmloom.cluster.hosts;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.design.notes.Notes;
import dev.slurmloom.release.Release;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;

/** The release of every daemon. One that the notes do not list runs slurmctld's. */
public final class DaemonVersions {
  private final VersionNotes notes;
  private final Release slurmctld;
  private final SortedMap<Release, NodeSet> slurmd = new TreeMap<>();

  public DaemonVersions(Cluster cluster, Notes designNotes) {
    this.notes = new VersionNotes(designNotes);
    this.slurmctld = cluster.controllerRelease();
    notes.slurmd().forEach((release, names) -> slurmd.put(release, cluster.nodes().setOf(names)));
    slurmd.merge(
        slurmctld, cluster.nodes().all().minus(NodeSet.unionOf(slurmd.values())), NodeSet::union);
    slurmd.values().removeIf(NodeSet::isEmpty);
  }

  /** What is written, as opposed to what follows from it. */
  public VersionNotes notes() {
    return notes;
  }

  public Release slurmdbd() {
    return notes.slurmdbd().orElse(slurmctld);
  }

  public Release slurmctld() {
    return slurmctld;
  }

  /** Every node under its release, oldest first. */
  public SortedMap<Release, NodeSet> slurmd() {
    return Collections.unmodifiableSortedMap(slurmd);
  }

  /** Some nodes by release, oldest first. */
  public SortedMap<Release, NodeSet> slurmdAmong(NodeSet nodes) {
    SortedMap<Release, NodeSet> parts = new TreeMap<>(slurmd);
    parts.replaceAll((_, all) -> all.intersect(nodes));
    parts.values().removeIf(NodeSet::isEmpty);
    return parts;
  }

  public Release slurmdOf(int node) {
    for (Map.Entry<Release, NodeSet> group : slurmd.entrySet()) {
      if (group.getValue().contains(node)) {
        return group.getKey();
      }
    }
    return slurmctld;
  }

  /** Only the hosts that the notes list. */
  public SortedMap<Release, List<String>> commands() {
    return notes.commands();
  }

  /** The releases that slurmctld and the slurmds run, oldest first. */
  public SortedSet<Release> daemons() {
    SortedSet<Release> daemons = new TreeSet<>(slurmd.keySet());
    daemons.add(slurmctld);
    return daemons;
  }

  /** The releases that parse slurm.conf, oldest first; slurmdbd has a file of its own. */
  public SortedSet<Release> readers() {
    SortedSet<Release> readers = daemons();
    readers.addAll(commands().keySet());
    return readers;
  }
}
