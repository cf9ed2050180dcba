package dev.slurmloom.diagram.scene;

import java.util.Locale;

/** The three pictures of one design. */
public enum DesignView {
  TOPOLOGY("Topology"),
  CABLING("Cabling"),
  RACKS("Racks");

  private final String label;

  DesignView(String label) {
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
