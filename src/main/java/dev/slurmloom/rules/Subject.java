package dev.slurmloom.rules;

import dev.slurmloom.analysis.Analysis;
import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.nodes.NodeTable;
import dev.slurmloom.cluster.topology.Topologies;
import dev.slurmloom.design.Design;
import dev.slurmloom.release.Release;

/** What the rules look at. */
public record Subject(Design design, Analysis analysis) {
  public Cluster cluster() {
    return analysis.cluster();
  }

  public Release release() {
    return cluster().release();
  }

  public NodeTable nodes() {
    return cluster().nodes();
  }

  public Topologies topologies() {
    return cluster().topologies();
  }

  /** A mistake in a topology stops slurmctld only if it is in force; until then it is a warning. */
  public Severity fatalIfInForce() {
    return topologies().inForce() ? Severity.FATAL : Severity.WARNING;
  }
}
