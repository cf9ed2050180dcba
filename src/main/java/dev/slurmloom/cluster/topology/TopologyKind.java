package dev.slurmloom.cluster.topology;

import dev.slurmloom.release.Behaviour;
import dev.slurmloom.release.Release;
import java.util.List;
import java.util.Optional;

/** The kinds of topology, with the words that each file format uses for them. */
public enum TopologyKind {
  TREE("tree", "switch", "SwitchName", "switches", "switch"),
  BLOCK("block", "block", "BlockName", "blocks", "block"),
  RING("ring", "ring", "RingName", "rings", "ring"),
  TORUS("torus3d", "torus", "", "toruses", "name"),
  FLAT("flat", "group", "", "", "");

  private final String plugin;
  private final String unitNoun;
  private final String recordKey;
  private final String yamlListKey;
  private final String yamlNameKey;

  TopologyKind(
      String plugin, String unitNoun, String recordKey, String yamlListKey, String yamlNameKey) {
    this.plugin = plugin;
    this.unitNoun = unitNoun;
    this.recordKey = recordKey;
    this.yamlListKey = yamlListKey;
    this.yamlNameKey = yamlNameKey;
  }

  /** The kinds that topology.conf can describe. */
  public static List<TopologyKind> inConf() {
    return List.of(TREE, BLOCK, RING);
  }

  /** The plugin's name without {@code topology/}, which is also the kind's key in YAML. */
  public String plugin() {
    return plugin;
  }

  public String unitNoun() {
    return unitNoun;
  }

  /** The key that starts a unit's line in topology.conf. */
  public String recordKey() {
    return recordKey;
  }

  /** The key of the list of units in topology.yaml. */
  public String yamlListKey() {
    return yamlListKey;
  }

  /** The key of a unit's name in topology.yaml. */
  public String yamlNameKey() {
    return yamlNameKey;
  }

  /** What nodes are put on: a leaf, a block, a ring or a torus. */
  public String leafNoun() {
    return hasLinks() ? "leaf" : unitNoun;
  }

  /** Nodes are "under" a switch, and "in" the others. */
  public String preposition() {
    return hasLinks() ? "under" : "in";
  }

  /** Whether its units can have other units under them. */
  public boolean hasLinks() {
    return this == TREE;
  }

  /** Whether a node's position in its unit matters. */
  public boolean isOrdered() {
    return this == RING || this == TORUS;
  }

  /** Whether a unit has room for a set number of nodes, so that new ones do not simply join it. */
  public boolean hasFixedSize() {
    return this == TORUS;
  }

  /** The first release that has this kind, unless all do. */
  public Optional<Release> since() {
    return switch (this) {
      case TREE, FLAT -> Optional.empty();
      case BLOCK -> Optional.of(Behaviour.BLOCKS.since());
      case RING -> Optional.of(Behaviour.RINGS.since());
      case TORUS -> Optional.of(Behaviour.TORUSES.since());
    };
  }

  public boolean existsOn(Release release) {
    return since().map(release::atLeast).orElse(true);
  }
}
