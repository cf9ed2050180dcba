package dev.slurmloom.cluster.read;

import dev.slurmloom.cluster.topology.Blocks;
import dev.slurmloom.cluster.topology.Topology;
import dev.slurmloom.cluster.topology.TopologyBuilder;
import dev.slurmloom.cluster.topology.TopologyKind;
import dev.slurmloom.design.IncludeWalk;
import dev.slurmloom.syntax.ConfLine;
import dev.slurmloom.syntax.Pair;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** Reads topology.conf. */
final class ConfTopologyReader {
  private ConfTopologyReader() {}

  /** The plugin's kind, unless the file holds only another kind; empty if neither tells. */
  static Optional<TopologyKind> kindOf(IncludeWalk conf, Optional<TopologyKind> plugin) {
    List<TopologyKind> written =
        TopologyKind.inConf().stream()
            .filter(
                kind -> conf.lines().stream().anyMatch(line -> line.startsWith(kind.recordKey())))
            .toList();
    return plugin
        .filter(kind -> written.isEmpty() || written.contains(kind))
        .or(() -> written.stream().findFirst());
  }

  static TopologyBuilder read(IncludeWalk conf, TopologyKind kind, UnitReader units) {
    TopologyBuilder topology = new TopologyBuilder(Topology.DEFAULT_NAME, kind, null);
    for (ConfLine line : conf.records(kind.recordKey())) {
      units.read(topology, line, line.head(), "Nodes", "Switches");
    }
    topology.blockSizes.addAll(sizes(conf, "BlockSizes"));
    topology.blockLevels.addAll(sizes(conf, "BlockLevels"));
    return topology;
  }

  private static List<Blocks.Size> sizes(IncludeWalk conf, String key) {
    List<ConfLine> lines = conf.records(key);
    if (lines.isEmpty()) {
      return List.of();
    }
    Pair pair = lines.getLast().head();
    List<Blocks.Size> sizes =
        Arrays.stream(pair.value().split(","))
            .filter(size -> !size.isEmpty())
            .map(size -> new Blocks.Size(size, pair.valueSpan()))
            .toList();
    return sizes.isEmpty() ? List.of(new Blocks.Size("", pair.valueSpan())) : sizes;
  }
}
