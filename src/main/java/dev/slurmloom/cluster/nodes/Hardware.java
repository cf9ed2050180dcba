package dev.slurmloom.cluster.nodes;

import dev.slurmloom.release.Behaviour;
import dev.slurmloom.release.NumberNotation;
import dev.slurmloom.release.Release;
import dev.slurmloom.syntax.Pair;
import dev.slurmloom.text.Words;
import java.util.OptionalLong;

/**
 * A node's CPUs, memory and GRES after Slurm's own arithmetic.
 *
 * @param sockets on all boards together
 * @param realMemory in MiB, as is the reserved {@code memSpecLimit}
 */
public record Hardware(
    int sockets,
    int coresPerSocket,
    int threadsPerCore,
    int cpus,
    long realMemory,
    long memSpecLimit,
    String gres) {
  /** What Slurm takes a node to be when nothing is said. */
  public static final Hardware UNSPECIFIED = new Hardware(1, 1, 1, 1, 1, 0, "");

  public static final int MAX_COUNT = 65_535;

  public static Hardware of(LineAttributes line, Release release) {
    int boards = Math.max(1, count(line.number("Boards")));
    int cores = Math.max(1, count(line.number("CoresPerSocket")));
    int threads = Math.max(1, count(line.number("ThreadsPerCore")));
    int written =
        count(NumberNotation.integer(line.pair("CPUs", "Procs").map(Pair::value).orElse("")));
    long perSocket = (long) cores * threads;
    long sockets = (long) boards * count(line.number("SocketsPerBoard"));
    if (sockets == 0) {
      sockets =
          (long) count(line.number("Sockets"))
              * (release.has(Behaviour.SOCKETS_MEAN_PER_BOARD) ? boards : 1);
    }
    if (sockets == 0) {
      sockets = written > 0 && written % perSocket == 0 ? written / perSocket : boards;
    }
    sockets = Math.min(sockets, MAX_COUNT);
    boolean matches = written == sockets || written == sockets * cores;
    int cpus = matches ? written : (int) Math.min(sockets * perSocket, MAX_COUNT);
    long memory = line.number("RealMemory").orElse(1);
    long reserved = line.number("MemSpecLimit").orElse(0);
    return new Hardware(
        (int) sockets,
        cores,
        threads,
        cpus,
        memory,
        reserved < memory ? reserved : 0,
        line.text("Gres").orElse(""));
  }

  private static int count(OptionalLong written) {
    return (int) Math.min(written.orElse(0), MAX_COUNT);
  }

  /** On all sockets together. */
  public long cores() {
    return (long) sockets * coresPerSocket;
  }

  public long usableMemory() {
    return realMemory - memSpecLimit;
  }

  public int gpus() {
    return Gres.parse(gres).stream()
        .filter(Gres::isGpu)
        .mapToInt(gpu -> (int) Math.min(gpu.count(), MAX_COUNT))
        .sum();
  }

  /** Such as {@code 96 CPUs · 1 TiB · 4 GPUs}. */
  public String label() {
    String memory = realMemory > 1 ? " · " + Words.memory(realMemory) : "";
    return Words.count(cpus, "CPU")
        + memory
        + (gpus() > 0 ? " · " + Words.count(gpus(), "GPU") : "");
  }
}
