package dev.slurmloom.analysis.job.placement;

import dev.slurmloom.analysis.memory.NodeCapacity;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * What a job holds of one node where whole sockets are given out. It is charged for every socket
 * that it touches, but a socket whose eligible cores run out on the way is not filled up, and
 * memory follows the cores.
 *
 * @param charged the CPUs of those sockets
 * @param bound the CPUs that per-CPU memory is counted for
 */
record SocketAllocation(int charged, int bound) {
  /**
   * Wide tasks first fill each socket as far as whole tasks go; the rest go round the sockets.
   *
   * @param eligible how many CPUs the job may choose from, counted from the first socket on
   */
  static SocketAllocation of(NodeCapacity node, int eligible, int cpus, int cpusPerTask) {
    int threads = node.cpusPerCore();
    int perSocket = node.cpusPerSocket();
    int sockets = node.hardware().sockets();
    int[] room =
        IntStream.range(0, sockets)
            .map(
                socket ->
                    Math.clamp(
                        (long) Math.ceilDiv(eligible, threads) * threads
                            - (long) socket * perSocket,
                        0,
                        perSocket))
            .toArray();
    int[] taken = new int[sockets];
    boolean[] exhausted = new boolean[sockets];
    int left = cpus;
    for (int socket = 0; cpusPerTask > 1 && socket < sockets && left > 0; socket++) {
      taken[socket] =
          Math.ceilDiv(Math.min(left, room[socket] - room[socket] % cpusPerTask), threads)
              * threads;
      left -= taken[socket];
    }
    for (int round = 0; left > 0 && round < perSocket; round++) {
      for (int socket = 0; socket < sockets && left > 0; socket++) {
        exhausted[socket] = taken[socket] >= room[socket];
        if (!exhausted[socket]) {
          taken[socket] += threads;
          left -= threads;
        }
      }
    }
    int[] touched = IntStream.range(0, sockets).filter(socket -> taken[socket] > 0).toArray();
    int bound =
        Arrays.stream(touched).map(socket -> exhausted[socket] ? taken[socket] : perSocket).sum();
    return new SocketAllocation(
        Math.min(node.cpus(), touched.length * perSocket), Math.min(node.cpus(), bound));
  }
}
