package dev.slurmloom.discovery.generate;

import static dev.slurmloom.discovery.generate.Parameter.BLOCKING;
import static dev.slurmloom.discovery.generate.Parameter.BLOCK_NAMES;
import static dev.slurmloom.discovery.generate.Parameter.CORE_NAMES;
import static dev.slurmloom.discovery.generate.Parameter.CPUS;
import static dev.slurmloom.discovery.generate.Parameter.GPUS;
import static dev.slurmloom.discovery.generate.Parameter.GROUPS;
import static dev.slurmloom.discovery.generate.Parameter.GROUP_NAMES;
import static dev.slurmloom.discovery.generate.Parameter.LEAF_NAMES;
import static dev.slurmloom.discovery.generate.Parameter.MEMORY;
import static dev.slurmloom.discovery.generate.Parameter.NODES;
import static dev.slurmloom.discovery.generate.Parameter.NODES_PER_RACK;
import static dev.slurmloom.discovery.generate.Parameter.NODES_PER_SWITCH;
import static dev.slurmloom.discovery.generate.Parameter.NODE_NAMES;
import static dev.slurmloom.discovery.generate.Parameter.PARTITION;
import static dev.slurmloom.discovery.generate.Parameter.PORTS;
import static dev.slurmloom.discovery.generate.Parameter.RACKS;
import static dev.slurmloom.discovery.generate.Parameter.RAILS;
import static dev.slurmloom.discovery.generate.Parameter.SPINES;
import static dev.slurmloom.discovery.generate.Parameter.SPINE_NAMES;
import static dev.slurmloom.discovery.generate.Parameter.SWITCHES_PER_GROUP;
import static dev.slurmloom.discovery.generate.Parameter.TIERS;

import java.util.EnumMap;
import java.util.Map;

/** The fabrics that can be generated. */
public enum FabricKind {
  FLAT("flat", "One switch", "All nodes on one switch."),
  FAT_TREE("fat-tree", "Fat tree", "Leaves under spines, and those under cores if need be."),
  RAIL_OPTIMISED("rails", "Rail-optimised GPU fabric", "GPU nodes with one leaf for each rail."),
  DRAGONFLY("dragonfly", "Dragonfly", "Groups of switches, all cabled to one another."),
  NVLINK("nvlink", "NVLink racks", "One block for each rack.");

  private final String id;
  private final String label;
  private final String summary;

  FabricKind(String id, String label, String summary) {
    this.id = id;
    this.label = label;
    this.summary = summary;
  }

  public String id() {
    return id;
  }

  public String summary() {
    return summary;
  }

  @Override
  public String toString() {
    return label;
  }

  /** Every parameter that it takes, in order, with its usual value. */
  public Map<Parameter, String> defaults() {
    Map<Parameter, String> all =
        new EnumMap<>(
            this == RAIL_OPTIMISED || this == NVLINK
                ? Map.of(NODE_NAMES, "gpu###", CPUS, "112", MEMORY, "1000000", PARTITION, "gpu")
                : Map.of(NODE_NAMES, "node###", CPUS, "64", MEMORY, "256000", PARTITION, "batch"));
    all.put(GPUS, "0");
    all.putAll(
        switch (this) {
          case FLAT -> Map.of(NODES, "32", LEAF_NAMES, "switch#");
          case FAT_TREE -> withTiers(Map.of(NODES, "160", PORTS, "40", BLOCKING, "1:1"), "leaf##");
          case RAIL_OPTIMISED ->
              withTiers(Map.of(NODES, "128", PORTS, "64", RAILS, "8", GPUS, "8"), "unit#");
          case DRAGONFLY ->
              Map.of(
                  GROUPS, "4",
                  SWITCHES_PER_GROUP, "4",
                  NODES_PER_SWITCH, "16",
                  LEAF_NAMES, "g#s#",
                  GROUP_NAMES, "group#",
                  CORE_NAMES, "global");
          case NVLINK -> Map.of(RACKS, "4", NODES_PER_RACK, "18", GPUS, "4", BLOCK_NAMES, "rack##");
        });
    return all;
  }

  private static Map<Parameter, String> withTiers(Map<Parameter, String> own, String leaves) {
    Map<Parameter, String> all = new EnumMap<>(own);
    all.putAll(
        Map.of(
            TIERS, "auto",
            SPINES, "merged",
            LEAF_NAMES, leaves,
            SPINE_NAMES, "spine#",
            CORE_NAMES, "core#"));
    return all;
  }
}
