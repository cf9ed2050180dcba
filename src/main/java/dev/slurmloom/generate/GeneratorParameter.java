package dev.slurmloom.generate;

import java.util.List;
import java.util.Locale;

/** What a generator asks for. The command line and the dialog both show these. */
public enum GeneratorParameter {
  NODES("Nodes", Type.COUNT, "How many nodes."),
  PORTS("Switch ports", Type.COUNT, "The ports of each switch."),
  BLOCKING("Blocking", Type.TEXT, "A leaf's ports to nodes over its uplinks, such as 2:1."),
  TIERS("Tiers", Type.TEXT, "2, 3, or auto for the fewest that will do.", "auto", "2", "3"),
  RAILS("Rails", Type.COUNT, "The adapters of each node, each on a leaf of its own."),
  SPINES(
      "Spines",
      Type.TEXT,
      "Whether equivalent switches are merged into one line, or each is written.",
      "merged",
      "each"),
  GROUPS("Groups", Type.COUNT, "How many groups of switches."),
  SWITCHES_PER_GROUP("Switches per group", Type.COUNT, "The switches of each group."),
  NODES_PER_SWITCH("Nodes per switch", Type.COUNT, "The nodes on each switch."),
  RACKS("Racks", Type.COUNT, "How many racks; each is one block."),
  NODES_PER_RACK("Nodes per rack", Type.COUNT, "The nodes of each rack."),
  CABLES("Cables and racks", Type.FLAG, "Writes every cable and switch, and a rack plan."),
  MANAGEMENT("Management Ethernet", Type.FLAG, "Gives every node a cable to an Ethernet network."),
  ETHERNET_NODES(
      "Ethernet-only nodes",
      Type.COUNT,
      "Further nodes, without GPUs, in an Ethernet island and a partition of their own."),
  NODE_NAMES(
      "Node names",
      Type.TEXT,
      "node### counts up; r##n## counts leaves, then their nodes; or a host list."),
  ETHERNET_NAMES("Ethernet node names", Type.TEXT, "A pattern or host list for those nodes."),
  LEAF_NAMES("Leaf names", Type.TEXT, "A pattern or host list for the leaves."),
  SPINE_NAMES("Spine names", Type.TEXT, "A pattern or host list for the second tier."),
  GROUP_NAMES("Group names", Type.TEXT, "A pattern or host list for the groups."),
  CORE_NAMES("Core names", Type.TEXT, "A pattern or host list for the top tier."),
  BLOCK_NAMES("Block names", Type.TEXT, "A pattern or host list for the blocks."),
  CPUS("CPUs", Type.COUNT, "The CPUs of each node. Its sockets and cores are a guess from this."),
  MEMORY("Memory (MiB)", Type.COUNT, "Each node's RealMemory, in MiB."),
  GPUS("GPUs", Type.COUNT, "The GPUs of each node."),
  PARTITION("Partition", Type.TEXT, "The partition that gets the nodes.");

  private enum Type {
    COUNT,
    FLAG,
    TEXT
  }

  private final String label;
  private final Type type;
  private final String help;
  private final String choices;

  GeneratorParameter(String label, Type type, String help, String... choices) {
    this.label = label;
    this.type = type;
    this.help = help;
    this.choices = String.join(" ", choices);
  }

  /** Such as {@code nodes-per-rack}. */
  public String id() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  public String label() {
    return label;
  }

  public String help() {
    return help;
  }

  public boolean isCount() {
    return type == Type.COUNT;
  }

  /** Whether its value is true or false. */
  public boolean isFlag() {
    return type == Type.FLAG;
  }

  /** The values that it can have; none if it is free. */
  public List<String> choices() {
    return choices.isEmpty() ? List.of() : List.of(choices.split(" "));
  }

  /** Whether it shapes the fabric, rather than naming things or describing a node. */
  public boolean isShape() {
    return compareTo(NODE_NAMES) < 0;
  }

  public boolean isNames() {
    return !isShape() && compareTo(CPUS) < 0;
  }
}
