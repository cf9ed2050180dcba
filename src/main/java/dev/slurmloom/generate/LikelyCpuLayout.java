package dev.slurmloom.generate;

/** Sockets, cores and threads for a count of CPUs. Slurm takes a bare count for as many sockets. */
record LikelyCpuLayout(int sockets, int coresPerSocket, int threadsPerCore) {
  private static final int MOST_ON_ONE_SOCKET = 8;
  private static final int MOST_CORES = 192;

  /** Two sockets, as most servers have; threads and more sockets only where no chip is that big. */
  static LikelyCpuLayout likely(int cpus) {
    if (cpus <= MOST_ON_ONE_SOCKET || cpus % 2 != 0) {
      return new LikelyCpuLayout(1, cpus, 1);
    }
    int threads = cpus / 2 > MOST_CORES && cpus % 4 == 0 ? 2 : 1;
    int cores = cpus / threads;
    int sockets = 2;
    while (sockets < 8 && cores / sockets > MOST_CORES && cores % (2 * sockets) == 0) {
      sockets *= 2;
    }
    return new LikelyCpuLayout(sockets, cores / sockets, threads);
  }
}
