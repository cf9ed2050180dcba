package dev.slurmloom.cluster.gres;

import dev.slurmloom.cluster.nodes.Hardware;
import java.util.BitSet;
import java.util.OptionalInt;

/** The value of Cores= in gres.conf: logical core numbers, socket by socket, and never threads. */
public final class CoreList {
  /** How a list suits a node. */
  public enum Fit {
    SOUND,
    /** It has a number that no core of the node has. */
    BEYOND_CORES,
    PART_OF_SOCKET,
    /** It is whole sockets: more than one, but not all. */
    SOME_SOCKETS
  }

  private static final int BEYOND_ANY_NODE = Hardware.MAX_COUNT + 1;

  private final BitSet cores = new BitSet();

  /** Slurm passes over any character but digits, hyphens and commas. */
  public CoreList(String value) {
    for (String range : value.replaceAll("[^-,\\d]", "").split(",")) {
      int from = number(range.replaceFirst("-.*", ""));
      int to = number(range.substring(range.lastIndexOf('-') + 1));
      cores.set(Math.min(from, to), Math.max(from, to) + 1);
    }
  }

  private static int number(String digits) {
    return digits.length() > 6
        ? BEYOND_ANY_NODE
        : Math.min(Integer.parseInt("0" + digits), BEYOND_ANY_NODE);
  }

  public int highest() {
    return cores.length() - 1;
  }

  public Fit fit(Hardware node) {
    if (highest() >= node.sockets() * (long) node.coresPerSocket()) {
      return Fit.BEYOND_CORES;
    }
    long sockets = cores.stream().map(core -> core / node.coresPerSocket()).distinct().count();
    if (sockets * node.coresPerSocket() != cores.cardinality()) {
      return Fit.PART_OF_SOCKET;
    }
    return sockets > 1 && sockets < node.sockets() ? Fit.SOME_SOCKETS : Fit.SOUND;
  }

  /**
   * The socket that the list means, if it means one. Numbers beyond the cores are taken for Linux's
   * second threads, as nvidia-smi prints them.
   */
  public OptionalInt socket(Hardware node) {
    long all = node.sockets() * (long) node.coresPerSocket();
    int[] sockets =
        cores.stream().map(core -> (int) (core % all) / node.coresPerSocket()).distinct().toArray();
    return sockets.length == 1
            && cores.nextSetBit(0) < all
            && highest() < all * node.threadsPerCore()
        ? OptionalInt.of(sockets[0])
        : OptionalInt.empty();
  }

  /** The list of all of a socket's cores. */
  public static String ofSocket(int socket, Hardware node) {
    int first = socket * node.coresPerSocket();
    return first + (node.coresPerSocket() == 1 ? "" : "-" + (first + node.coresPerSocket() - 1));
  }
}
