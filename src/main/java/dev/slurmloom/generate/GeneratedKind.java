package dev.slurmloom.generate;

import static dev.slurmloom.generate.GeneratorParameter.BLOCKING;
import static dev.slurmloom.generate.GeneratorParameter.BLOCK_NAMES;
import static dev.slurmloom.generate.GeneratorParameter.CABLES;
import static dev.slurmloom.generate.GeneratorParameter.CORE_NAMES;
import static dev.slurmloom.generate.GeneratorParameter.CPUS;
import static dev.slurmloom.generate.GeneratorParameter.ETHERNET_NAMES;
import static dev.slurmloom.generate.GeneratorParameter.ETHERNET_NODES;
import static dev.slurmloom.generate.GeneratorParameter.GPUS;
import static dev.slurmloom.generate.GeneratorParameter.GROUPS;
import static dev.slurmloom.generate.GeneratorParameter.GROUP_NAMES;
import static dev.slurmloom.generate.GeneratorParameter.LEAF_NAMES;
import static dev.slurmloom.generate.GeneratorParameter.MANAGEMENT;
import static dev.slurmloom.generate.GeneratorParameter.MEMORY;
import static dev.slurmloom.generate.GeneratorParameter.NODES;
import static dev.slurmloom.generate.GeneratorParameter.NODES_PER_RACK;
import static dev.slurmloom.generate.GeneratorParameter.NODES_PER_SWITCH;
import static dev.slurmloom.generate.GeneratorParameter.NODE_NAMES;
import static dev.slurmloom.generate.GeneratorParameter.PARTITION;
import static dev.slurmloom.generate.GeneratorParameter.PORTS;
import static dev.slurmloom.generate.GeneratorParameter.RACKS;
import static dev.slurmloom.generate.GeneratorParameter.RAILS;
import static dev.slurmloom.generate.GeneratorParameter.SPINES;
import static dev.slurmloom.generate.GeneratorParameter.SPINE_NAMES;
import static dev.slurmloom.generate.GeneratorParameter.SWITCHES_PER_GROUP;
import static dev.slurmloom.generate.GeneratorParameter.TIERS;

import java.util.EnumMap;
import java.util.Map;

/** The fabrics that can be generated. */
public enum GeneratedKind {
  FLAT("flat", "One switch", "All nodes on one switch."),
  FAT_TREE("fat-tree", "Fat tree", "Leaves under spines, and those under cores if need be."),
  RAIL_OPTIMISED("rails", "Rail-optimised GPU fabric", "GPU nodes with one leaf for each rail."),
  DRAGONFLY("dragonfly", "Dragonfly", "Groups of switches, all cabled to one another."),
  NVLINK("nvlink", "NVLink racks", "One block for each rack.");

  private final String id;
  private final String label;
  private final String summary;

  GeneratedKind(String id, String label, String summary) {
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
  public Map<GeneratorParameter, String> defaults() {
    Map<GeneratorParameter, String> all =
        new EnumMap<>(
            this == RAIL_OPTIMISED || this == NVLINK
                ? Map.of(NODE_NAMES, "gpu###", CPUS, "112", MEMORY, "1000000", PARTITION, "gpu")
                : Map.of(NODE_NAMES, "node###", CPUS, "64", MEMORY, "256000", PARTITION, "batch"));
    all.putAll(Map.of(GPUS, "0", CABLES, "true", MANAGEMENT, "false"));
    all.putAll(Map.of(ETHERNET_NODES, "0", ETHERNET_NAMES, "cpu###"));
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

  private static Map<GeneratorParameter, String> withTiers(
      Map<GeneratorParameter, String> own, String leaves) {
    Map<GeneratorParameter, String> all = new EnumMap<>(own);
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
