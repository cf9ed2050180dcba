package dev.slurmloom.edit.clipboard;

import dev.slurmloom.cluster.nodes.LineAttributes;
import dev.slurmloom.cluster.partitions.Partition;
import dev.slurmloom.cluster.topology.TopologyKind;
import dev.slurmloom.edit.EditRefused;
import dev.slurmloom.edit.splice.NewNames;
import dev.slurmloom.syntax.ConfLine;
import dev.slurmloom.syntax.Listing;
import dev.slurmloom.text.SourceText;
import dev.slurmloom.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * Lines of slurm.conf, gres.conf and topology.conf, in any order, sorted by what they define.
 *
 * @param nodes with what pasted DEFAULT lines hand down to them, as {@code partitions} are
 * @param others the lines that define none of these
 */
record PastedLines(
    List<LineAttributes> nodes,
    List<ConfLine> gres,
    List<ConfLine> units,
    List<LineAttributes> partitions,
    List<ConfLine> others) {
  /** Each line of nodes or partitions is an edit of its own, so more would take too long. */
  private static final int MOST_LINES = 1000;

  static PastedLines parse(String text) {
    List<ConfLine> nodes = new ArrayList<>();
    List<ConfLine> gres = new ArrayList<>();
    List<ConfLine> units = new ArrayList<>();
    List<ConfLine> partitions = new ArrayList<>();
    List<ConfLine> others = new ArrayList<>();
    for (ConfLine line : ConfLine.allIn(SourceText.ofText("clipboard", Listing.clean(text)))) {
      if (line.pairs().isEmpty() || !line.strays().isEmpty()) {
        others.add(line);
      } else if (line.startsWith("NodeName")) {
        boolean ofGres = line.pair("Name").isPresent() || line.pair("AutoDetect").isPresent();
        (ofGres ? gres : nodes).add(line);
      } else if (line.startsWith("PartitionName")) {
        partitions.add(line);
      } else if (TopologyKind.inConf().stream()
          .anyMatch(kind -> line.startsWith(kind.recordKey()))) {
        units.add(line);
      } else {
        others.add(line);
      }
    }
    if (nodes.size() + partitions.size() > MOST_LINES) {
      throw new EditRefused(
          "At most %s lines of nodes and partitions can be pasted here. Paste them in Source."
              .formatted(Words.number(MOST_LINES)));
    }
    PastedLines lines =
        new PastedLines(
            LineAttributes.of(nodes, Set.of()),
            gres,
            units,
            LineAttributes.of(partitions, Partition.NEVER_INHERITED),
            others);
    if (lines.nodes.isEmpty() && units.isEmpty() && lines.partitions.isEmpty()) {
      throw new EditRefused(
          "The clipboard has no NodeName=, PartitionName=, SwitchName=, BlockName= or RingName="
              + " line. Other text goes in Source, or through File > Import.");
    }
    return lines;
  }

  static List<String> names(ConfLine line, String key) {
    return line.pair(key).map(pair -> NewNames.expand(pair.value())).orElse(List.of());
  }
}
