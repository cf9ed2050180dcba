package dev.slurmloom.diagram.scene;

import java.util.Locale;

/** What the colour of a node's cell stands for. */
public enum ColourMode {
  ISLAND("Island"),
  PARTITION("Partition"),
  FAMILY("Node family"),
  FEATURE("Feature"),
  GRES("GRES"),
  WEIGHT("Weight"),
  RACK("Rack"),
  RAIL("Rail"),
  VERSION("Slurm version"),
  STATE("State");

  private final String label;

  ColourMode(String label) {
    this.label = label;
  }

  public String label() {
    return label;
  }

  /** As the command line takes it. */
  public String word() {
    return name().toLowerCase(Locale.ROOT);
  }
}
