package dev.slurmloom.analysis.query;

import java.util.Locale;

/** A column of the node table, in the window and in CSV. */
public enum NodeColumn {
  NAME("Name"),
  CPUS("CPUs"),
  MEMORY("Memory"),
  GRES("GRES"),
  FEATURES("Features"),
  WEIGHT("Weight"),
  PARTITIONS("Partitions"),
  LEAF("Leaf"),
  RACK("Rack"),
  VERSION("Version"),
  STATE("State"),
  REASON("Reason");

  private final String label;

  NodeColumn(String label) {
    this.label = label;
  }

  public String label() {
    return label;
  }

  /** As the header of a CSV file has it. */
  public String key() {
    return this == MEMORY ? "memory_mib" : name().toLowerCase(Locale.ROOT);
  }

  public boolean isNumber() {
    return this == CPUS || this == MEMORY || this == WEIGHT;
  }
}
