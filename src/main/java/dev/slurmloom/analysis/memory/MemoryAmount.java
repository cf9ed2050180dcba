package dev.slurmloom.analysis.memory;

import dev.slurmloom.text.Words;

/** An amount of memory, for each CPU or for each node. 0 for each node means all that it has. */
public record MemoryAmount(long mebibytes, boolean perCpu) {
  public static final MemoryAmount ALL = new MemoryAmount(0, false);

  public static MemoryAmount perCpu(long mebibytes) {
    return mebibytes == 0 ? ALL : new MemoryAmount(mebibytes, true);
  }

  public static MemoryAmount perNode(long mebibytes) {
    return new MemoryAmount(mebibytes, false);
  }

  public boolean isAll() {
    return mebibytes == 0;
  }

  /** What a job holds on a node where it has some CPUs. */
  public long on(NodeCapacity node, int cpus) {
    return isAll() ? node.memory() : perCpu ? times(cpus) : mebibytes;
  }

  /** Stops at the largest long, since a file may hold any number. */
  public long times(long count) {
    return count > 0 && mebibytes > Long.MAX_VALUE / count ? Long.MAX_VALUE : mebibytes * count;
  }

  public String label() {
    return isAll()
        ? "all of each node"
        : Words.number(mebibytes) + (perCpu ? " MiB per CPU" : " MiB per node");
  }
}
