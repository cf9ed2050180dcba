package dev.slurmloom.generate;

import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * The real switches of a generated fabric, and how they are joined.
 *
 * @param hostPorts how many of a leaf's first ports are kept for nodes
 * @param upper the switches that have no nodes
 * @param trunks made as they are read, since there may be more than a design can hold
 */
record SwitchLayout(
    SwitchModel model,
    int hostPorts,
    List<LeafSet> leafSets,
    List<String> upper,
    Supplier<Stream<Trunk>> trunks) {
  /**
   * Leaves that serve the same nodes, one for each rail.
   *
   * @param rack the name of their rack, or empty to have it named by its place
   */
  record LeafSet(List<String> nodes, List<String> leaves, String rack) {}

  /** The cables between two switches. */
  record Trunk(String from, String to, int cables) {
    static Stream<Trunk> eachToEach(List<String> lower, List<String> upper, int cables) {
      return lower.stream().flatMap(from -> upper.stream().map(to -> new Trunk(from, to, cables)));
    }
  }
}
