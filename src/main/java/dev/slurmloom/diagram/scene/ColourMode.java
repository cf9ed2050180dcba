package dev.slurmloom.diagram.scene;

import java.util.Locale;

/** What the colour of a node's cell stands for. */
public enum ColourMode {
  ISLAND("Island"),
  PARTITION("Partition"),
  NODE_TYPE("Node type"),
  VERSION("Slurm version");

  private final String label;

  ColourMode(String label) {
    this.label = label;
  }

  public String label() {
    return label;
  }

  /** As the command line takes it. */
  public String word() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
