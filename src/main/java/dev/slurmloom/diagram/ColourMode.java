package dev.slurmloom.diagram;

/** What the colour of a node's cell stands for. */
public enum ColourMode {
  ISLAND("Island"),
  PARTITION("Partition"),
  NODE_TYPE("Node type");

  private final String label;

  ColourMode(String label) {
    this.label = label;
  }

  public String label() {
    return label;
  }
}
