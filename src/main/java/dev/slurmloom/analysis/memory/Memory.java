package dev.slurmloom.analysis.memory;

import dev.slurmloom.cluster.Words;

/** An amount of memory, for each CPU or for each node. 0 for each node means all that it has. */
public record Memory(long mebibytes, boolean perCpu) {
  public static final Memory ALL = new Memory(0, false);

  public static Memory perCpu(long mebibytes) {
    return mebibytes == 0 ? ALL : new Memory(mebibytes, true);
  }

  public static Memory perNode(long mebibytes) {
    return new Memory(mebibytes, false);
  }

  public boolean isAll() {
    return mebibytes == 0;
  }

  /** What a job holds on a node where it has some CPUs. */
  public long on(Capacity node, int cpus) {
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
