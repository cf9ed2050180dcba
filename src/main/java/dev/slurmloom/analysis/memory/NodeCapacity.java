package dev.slurmloom.analysis.memory;

import dev.slurmloom.analysis.sharing.AllocationUnit;
import dev.slurmloom.cluster.nodes.Hardware;
import dev.slurmloom.cluster.nodes.LineAttributes;
import dev.slurmloom.cluster.nodes.NodeGroup;
import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.cluster.nodes.NodeTable;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * What one type of node offers to jobs.
 *
 * @param reservedCores withheld by CoreSpecCount or CPUSpecList
 * @param tmpDisk in MiB
 */
public record NodeCapacity(Hardware hardware, int reservedCores, long tmpDisk) {
  private static final Pattern RANGE = Pattern.compile("(\\d{1,5})(?:-(\\d{1,5}))?");

  public static NodeCapacity of(NodeGroup group) {
    Hardware hardware = group.hardware();
    LineAttributes line = group.attributes();
    long reserved =
        line.text("CPUSpecList")
            .map(list -> (long) coresOf(list, hardware).cardinality())
            .orElseGet(() -> line.number("CoreSpecCount").orElse(0));
    return new NodeCapacity(
        hardware,
        reserved < allCores(hardware) ? (int) reserved : 0,
        line.number("TmpDisk").orElse(0));
  }

  /** The nodes of each capacity in order of first definition, FUTURE ones left out. */
  public static Map<NodeCapacity, NodeSet> types(NodeTable nodes) {
    Map<NodeCapacity, List<NodeSet>> parts = new LinkedHashMap<>();
    nodes
        .runs()
        .forEach(
            group -> parts.computeIfAbsent(of(group), _ -> new ArrayList<>()).add(group.nodes()));
    Map<NodeCapacity, NodeSet> types = new LinkedHashMap<>();
    parts.forEach((capacity, sets) -> types.put(capacity, NodeSet.unionOf(sets)));
    return within(types, nodes.present());
  }

  /** The types that some nodes belong to, each with its share of them. */
  public static Map<NodeCapacity, NodeSet> within(Map<NodeCapacity, NodeSet> types, NodeSet nodes) {
    Map<NodeCapacity, NodeSet> kept = new LinkedHashMap<>();
    types.forEach(
        (capacity, all) -> {
          if (all.intersects(nodes)) {
            kept.put(capacity, all.intersect(nodes));
          }
        });
    return kept;
  }

  /** A core is withheld whole if the list names any of its threads. */
  public static BitSet coresOf(String cpuList, Hardware hardware) {
    BitSet cores = new BitSet();
    RANGE
        .matcher(cpuList)
        .results()
        .forEach(
            range -> {
              int low = Integer.parseInt(range.group(1));
              int high =
                  range.group(2) == null ? low : Math.max(low, Integer.parseInt(range.group(2)));
              cores.set(low / hardware.threadsPerCore(), high / hardware.threadsPerCore() + 1);
            });
    return cores;
  }

  private static int allCores(Hardware hardware) {
    return (int) Math.min((long) hardware.sockets() * hardware.coresPerSocket(), hardware.cpus());
  }

  public int cores() {
    return allCores(hardware) - reservedCores;
  }

  /** More than 1 only where threads count as CPUs. */
  public int cpusPerCore() {
    return hardware.cpus() / allCores(hardware);
  }

  public int cpus() {
    return cores() * cpusPerCore();
  }

  public int cpusPerSocket() {
    return Math.max(1, hardware.cpus() / hardware.sockets());
  }

  /** The CPUs that come together when a job is given one. */
  public int cpusPer(AllocationUnit grain) {
    return switch (grain) {
      case NODE -> cpus();
      case SOCKET -> Math.min(cpus(), cpusPerSocket());
      case CORE -> cpusPerCore();
      case CPU -> 1;
    };
  }

  /** In MiB, after MemSpecLimit. */
  public long memory() {
    return hardware.usableMemory();
  }

  public long memoryPerCpu() {
    return memory() / cpus();
  }

  /** False where RealMemory is left at Slurm's default of 1 MiB. */
  public boolean statesMemory() {
    return hardware.realMemory() > 1;
  }
}
