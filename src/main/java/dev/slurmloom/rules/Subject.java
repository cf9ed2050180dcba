package dev.slurmloom.rules;

import dev.slurmloom.analysis.Analysis;
import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.nodes.NodeTable;
import dev.slurmloom.cluster.topology.Topologies;
import dev.slurmloom.design.Design;
import dev.slurmloom.release.Release;

/**
 * What the rules look at.
 *
 * @param releaseAssumed whether nobody has stated the release, so that it is a guess
 */
public record Subject(Design design, Analysis analysis, boolean releaseAssumed) {
  public Subject(Design design, Analysis analysis) {
    this(design, analysis, false);
  }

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
