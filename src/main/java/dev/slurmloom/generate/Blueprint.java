package dev.slurmloom.generate;

import dev.slurmloom.cluster.topology.TopologyKind;
import dev.slurmloom.edit.EditRefused;
import dev.slurmloom.generate.SwitchLayout.LeafSet;
import dev.slurmloom.importing.plan.PlanUnit;
import dev.slurmloom.importing.plan.TopologyPlan;
import dev.slurmloom.syntax.Limits;
import dev.slurmloom.text.Words;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A generated fabric.
 *
 * @param description the hardware that it takes, in one line
 */
record Blueprint(TopologyPlan plan, String description, SwitchLayout layout) {
  /** The most that Slurm has room for. */
  static final int MAX_NODES = 65_536;

  static Blueprint of(GeneratorValues values, NamePatterns namer) {
    return switch (values.kind()) {
      case FLAT -> flat(values, namer);
      case FAT_TREE -> FatTree.plain(values).build(namer, values.mergesSpines());
      case RAIL_OPTIMISED -> FatTree.railOptimised(values).build(namer, values.mergesSpines());
      case DRAGONFLY -> Dragonfly.of(values).build(namer);
      case NVLINK -> racks(values, namer);
    };
  }

  private static Blueprint flat(GeneratorValues values, NamePatterns namer) {
    int nodes = values.count(GeneratorParameter.NODES);
    PlanUnit leaf = leaves(namer.units(GeneratorParameter.LEAF_NAMES, 1), nodes, namer).getFirst();
    return new Blueprint(
        TopologyPlan.tree(List.of(leaf)),
        Words.count(nodes, "node") + " on one switch",
        new SwitchLayout(
            SwitchModel.withAtLeast(nodes),
            nodes,
            List.of(new LeafSet(leaf.nodes(), List.of(leaf.name()), "")),
            List.of(),
            Stream::empty));
  }

  private static Blueprint racks(GeneratorValues values, NamePatterns namer) {
    int racks = values.count(GeneratorParameter.RACKS);
    int each = values.count(GeneratorParameter.NODES_PER_RACK);
    int nodes = requireRoom((long) racks * each);
    requireSwitches(racks);
    // The last size must span all racks, or no job could.
    List<Integer> sizes =
        IntStream.iterate(1, span -> span < 2 * racks, span -> 2 * span)
            .mapToObj(span -> span * each)
            .toList();
    List<PlanUnit> blocks = leaves(namer.units(GeneratorParameter.BLOCK_NAMES, racks), each, namer);
    return new Blueprint(
        new TopologyPlan(TopologyKind.BLOCK, blocks, sizes),
        Words.count(nodes, "node") + " in " + Words.count(racks, "block"),
        FatTree.betweenRacks(blocks, values.count(GeneratorParameter.GPUS), namer));
  }

  static List<PlanUnit> leaves(List<String> names, int each, NamePatterns namer) {
    List<List<String>> nodes = namer.nodes(Collections.nCopies(names.size(), each));
    return IntStream.range(0, names.size())
        .mapToObj(leaf -> PlanUnit.leaf(names.get(leaf), nodes.get(leaf)))
        .toList();
  }

  static int requireRoom(long nodes) {
    if (nodes > MAX_NODES) {
      throw new EditRefused(
          "That is "
              + Words.count(nodes, "node")
              + ", and Slurm takes at most "
              + Words.number(MAX_NODES)
              + ".");
    }
    return (int) nodes;
  }

  static void requireSwitches(long count) {
    if (count > Limits.SWITCHES) {
      throw new EditRefused(
          "That is "
              + Words.count(count, "switch")
              + ", and a topology can have at most "
              + Words.number(Limits.SWITCHES)
              + ".");
    }
  }
}
