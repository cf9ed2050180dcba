package dev.slurmloom.change;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.Versions;
import dev.slurmloom.design.Design;
import java.util.SortedMap;
import java.util.TreeMap;

/** One side of a change: a design, and the cluster that Slurm reads from it. */
public record Configuration(Design design, Cluster cluster) {
  Versions versions() {
    return new Versions(cluster, design.notes());
  }

  /** The text of each file, by the path under which Slurm finds it. */
  public SortedMap<String, String> contents() {
    SortedMap<String, String> contents = new TreeMap<>();
    design.files().values().forEach(file -> contents.put(file.deployedPath(), file.source().raw()));
    return contents;
  }
}
