package dev.slurmloom.cluster.topology;

import dev.slurmloom.text.Span;

/**
 * Something in a topology that could not be read or applied, for the rules to report.
 *
 * @param cause a clause such as "switches must be a list"
 */
public record TopologyFlaw(Kind kind, Span span, String cause) {
  /** Where reading went wrong. */
  public enum Kind {
    /** topology.yaml is not YAML, or not of Slurm's schema. */
    YAML_SCHEMA,
    /** A key in topology.yaml that Slurm ignores; the cause is the nearby valid keys, by commas. */
    YAML_UNKNOWN_KEY,
    /** A key that its mapping already has; the cause is the key. */
    YAML_REPEATED_KEY,
    /** A Topology= on a node line that names no topology; the cause is that name. */
    NODE_TOPOLOGY_NAME,
    /** A Topology= on a node line whose switch, block, ring or torus cannot take the node. */
    NODE_PLACEMENT
  }
}
